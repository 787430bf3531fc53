import { join } from "node:path";
import { tutorialFiles, writePlugin } from "../support/plugins.ts";
import { expect, PASSWORD, test } from "./fixtures.ts";

test("the tutorial's game is played on a phone and the screen, from a frame that reaches only its own files", async ({
  site,
  browser,
}) => {
  const files = tutorialFiles();
  files["rules.js"] = files["rules.js"].replace(
    "  start:",
    "  attachment: ({ key, state }) => key === 'pick' && { step: 0, player: state.winner, make: ([act]) => act.value }, start:",
  );
  files["web.js"] = files["web.js"].replace(/(phone|screen)\(root.*\{/g, "$& window.tools = arguments[1];");
  await site.restart({ PLUGINS: writePlugin(join(site.storage.folder, "lowest"), files) });
  const post = async (path, data, token) => (await site.send("POST", path, data, token)).body;
  const { token } = await post("/auth/signup", { username: "host", password: PASSWORD });
  const party = await post("/api/parties", {}, token);
  // A context of its own, since the usual one takes each refusal by the policy for a fault.
  const context = await browser.newContext({ baseURL: site.url, reducedMotion: "reduce" });
  const [phone, screen] = [await context.newPage(), await context.newPage()];
  const asked = [];
  await context.route("**/api/user", (route) => {
    asked.push(route.request().url());
    return route.fulfill({ body: "" });
  });
  await context.request.post("/api/parties/join", { data: { code: party.code, nickname: "Ann" } });
  const { matchId } = await post(`/api/parties/${party.id}/rounds`, { format: "lowest" }, token);
  await site.advance(4000);
  await Promise.all([phone.goto(`/matches/${matchId}`), screen.goto(new URL(party.screenUrl).pathname)]);

  const pad = phone.frameLocator("iframe");
  await expect(pad.getByRole("button", { name: "3" })).toBeEnabled();
  const reach = await pad.locator("body").evaluate(async () => {
    const attempt = async (work) => {
      try {
        await work();
        return "allowed";
      } catch {
        return "refused";
      }
    };
    return {
      origin: self.origin,
      cookie: await attempt(() => document.cookie),
      storage: await attempt(() => localStorage.length),
      page: await attempt(() => parent.document.title),
      leave: await attempt(() => {
        top.location.href = "/";
      }),
      api: await attempt(() => fetch("/api/user", { mode: "no-cors" })),
      webrtc: await attempt(() => new RTCPeerConnection()),
      own: await attempt(() => fetch("./web.js")),
      fonts: (await document.fonts.load("1em 'Lilita One'")).length,
      accent: getComputedStyle(document.querySelector("button")).backgroundColor,
    };
  });
  expect(reach).toEqual({
    origin: "null",
    cookie: "refused",
    storage: "refused",
    page: "refused",
    leave: "refused",
    api: "refused",
    webrtc: "refused",
    own: "allowed",
    fonts: 1,
    accent: "rgb(236, 94, 4)",
  });

  // The reply's own headers would fail that fetch too, so this shows that none was sent.
  expect(asked).toEqual([]);

  await pad.getByRole("button", { name: "3" }).click();
  for (const page of [phone, screen]) {
    await expect(
      page.frameLocator("iframe").getByRole("heading", { name: "Ann wins with 3!" }),
    ).toBeVisible();
    await expect(page.getByRole("list", { name: "Top five" })).toContainText("Ann");
    const body = page.frameLocator("iframe").locator("body");
    expect(await body.evaluate(() => Promise.all(["pick", "other"].map(tools.attachment)))).toEqual([
      3,
      undefined,
    ]);
  }

  // The same server by another name is another site.
  const elsewhere = `${site.url.replace("127.0.0.1", "localhost")}/api/user`;
  const refusal = phone.waitForEvent("console", (message) =>
    /fram.*Content Security Policy/i.test(message.text()),
  );
  await pad.locator("body").evaluate((_, url) => void setTimeout(() => location.assign(url)), elsewhere);
  await refusal;
  expect(asked).toEqual([]);
});
