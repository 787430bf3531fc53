import { button, expect, logIn, test, watch } from "./fixtures.ts";

test.use({ viewport: { width: 320, height: 480 }, hasTouch: true, isMobile: true });

test("a phone races a Grand Prix with no pedals, and the big screen shows the order", async ({
  page,
  request,
  browser,
  site,
}) => {
  await logIn({ request }, "teacher");
  const party = await (await request.post("/api/parties", { data: {} })).json();
  await page.goto(`/join/${party.code}`);
  await page.getByLabel("Nickname").fill("Ann");
  await button(page, "Join the party").click();
  await expect(page.getByRole("heading", { name: "You are in!" })).toBeVisible();
  await request.post(`/api/parties/${party.id}/rounds`, {
    data: { format: "racer-grand-prix", options: { laps: 1 } },
  });
  await site.advance(7000);
  await expect(page.getByRole("img", { name: /^Place \d of 6$/ })).toBeVisible();
  await expect(page.getByText("gas")).toHaveCount(0);
  await expect
    .poll(async () => Number.parseInt(await page.getByText("km/h").textContent(), 10))
    .toBeGreaterThan(20);

  const context = await browser.newContext({ viewport: { width: 640, height: 360 }, baseURL: site.url });
  const faults = watch(context, site.url);
  const screen = await context.newPage();
  await screen.goto(new URL(party.screenUrl).pathname);
  const order = screen.getByRole("region", { name: "The order" });
  await expect(order).toContainText("Old Airfield Lap 1 of 1");
  await expect(order.getByRole("listitem").filter({ hasText: "Ann" })).toHaveCount(1);
  await context.close();

  await site.advance(90_000);
  await expect
    .poll(async () => (await (await request.get(`/api/parties/${party.id}`)).json()).rounds[0])
    .toMatchObject({ final: true, standings: [{ place: 1, result: { timeMs: expect.any(Number) } }] });
  expect(faults).toEqual([]);
});
