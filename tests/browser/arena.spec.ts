import { button, expect, inspect, link, logIn, test } from "./fixtures.ts";

test("the arena on a phone: a network without WebSockets, the keys, the end and the replay", async ({
  page,
  browser,
  site,
}) => {
  const { request } = await browser.newContext({ baseURL: site.url });
  await logIn({ request }, "teacher");
  const party = await (await request.post("/api/parties", { data: {} })).json();
  const sent = [];
  let isBlocked = true;
  await page.routeWebSocket(/socket\.io/, (socket) => {
    if (isBlocked) return socket.close();
    const server = socket.connectToServer();
    socket.onMessage((message) => {
      if (String(message).startsWith('42["live:input"'))
        sent.push(JSON.parse(String(message).slice(2))[1].slice(1, 4).join());
      server.send(message);
    });
  });
  await page.setViewportSize({ width: 360, height: 480 });
  await page.goto(`/join/${party.code}`);
  await page.getByLabel("Nickname").fill("Ann");
  await button(page, "Join the party").click();
  await expect(page).toHaveURL(/\/party\//);
  const rounds = `/api/parties/${party.id}/rounds`;
  await request.post(rounds, { data: { format: "chase-arena" } });

  await expect(page.getByText("Live play needs WebSockets")).toBeVisible();
  isBlocked = false;
  await expect(page.getByRole("img", { name: "The arena" })).toBeVisible();
  await expect(page.getByText("Live play needs WebSockets")).toHaveCount(0);
  await site.advance(4000);
  await page.keyboard.down("ArrowLeft");
  await expect.poll(() => sent).toContain("-8,0,0");
  await expect(page.getByRole("timer", { name: "Time left" })).toHaveText(/^1:\d\d$/);

  await site.advance(125_000);
  await link(page, "Round 1: The replay").click();
  await button(page, "Pause").click();
  await expect(page.getByRole("list", { name: "The leaders" }).getByRole("listitem")).toHaveCount(5);
  await inspect(page, "arena-replay");
});
