// Chromium stands in for the oldest browsers: what iOS 15 or Chrome 100 lacks is taken out of it.
import { readdirSync, readFileSync } from "node:fs";
import { button, expect, logIn, test } from "./fixtures.ts";

/** Runs in the page. */
function removeNewerApis() {
  const arrays = "at findLast findLastIndex toReversed toSorted toSpliced with";
  for (const [holder, names] of [
    [AbortSignal, "timeout any"],
    [AbortSignal.prototype, "reason throwIfAborted"],
    [Array, "fromAsync"],
    [Array.prototype, arrays],
    [Object.getPrototypeOf(Uint8Array.prototype), arrays],
    [Iterator.prototype, "map filter find some every reduce flatMap forEach take drop toArray"],
    [String.prototype, "at isWellFormed toWellFormed"],
    [Set.prototype, "union intersection difference isSubsetOf"],
    [Object, "hasOwn groupBy"],
    [Map, "groupBy"],
    [Promise, "withResolvers try"],
    [URL, "canParse parse"],
    [URLSearchParams.prototype, "size"],
    [Response, "json"],
    [Intl, "supportedValuesOf DurationFormat"],
    [Crypto.prototype, "randomUUID"],
    [Navigator.prototype, "locks wakeLock userActivation"],
    [HTMLElement.prototype, "inert showPopover"],
    [HTMLFormElement.prototype, "requestSubmit"],
    [CanvasRenderingContext2D.prototype, "roundRect reset filter letterSpacing"],
    [Path2D.prototype, "roundRect"],
    [
      window,
      "structuredClone BroadcastChannel OffscreenCanvas requestIdleCallback reportError CompressionStream",
    ],
  ])
    for (const name of names.split(" ")) delete holder[name];
  const { supports } = CSS;
  CSS.supports = (...condition) => !/translate|focus-visible/.test(condition) && supports(...condition);
}

/** Misspelt, they are as unknown to Chromium as to an older browser, in `@supports` too. */
const NEWER_CSS =
  /(?<=\d)(dvh|cq[wh]|lh)\b|(?<=:)(has\(|focus-visible|clip\b|anywhere)|(?<=@)container|color-mix|(?<=[{;(])(translate|rotate|scale|container-type):/g;

test.use({ viewport: { width: 375, height: 600 }, hasTouch: true });

test("a phone of iOS 15 joins a party, and plays a round of each game", async ({ page, browser, site }) => {
  await page.addInitScript(removeNewerApis);
  await page.route("**/*.css", async (route) => {
    const response = await route.fetch();
    await route.fulfill({ response, body: (await response.text()).replace(NEWER_CSS, "x$&") });
  });
  const host = await browser.newContext({ baseURL: site.url });
  await logIn(host, "teacher");
  const party = await (await host.request.post("/api/parties", { data: {} })).json();
  await page.goto(`/join/${party.code}`);
  await page.getByLabel("Nickname").fill("Ann");
  await button(page, "Join the party").tap();
  await expect(page.getByRole("heading", { name: "You are in!" })).toBeVisible();

  const distinct = (locator, read) => locator.evaluateAll(read).then((values) => new Set(values).size);
  const colours = () =>
    distinct(page.getByRole("img", { name: /^The (arena|track)$/ }), ([canvas]) =>
      canvas ? [...new Uint32Array(canvas.getContext("2d").getImageData(0, 0, 300, 400).data.buffer)] : [],
    );
  const isDrawn = () => expect.poll(colours, { timeout: 45_000 }).toBeGreaterThan(50);
  for (const [format, check] of Object.entries({
    async solitaire() {
      await expect(page.locator("[data-face]")).toHaveCount(7);
      const lefts = (cards) => cards.map((card) => card.getBoundingClientRect().left);
      await expect.poll(() => distinct(page.locator("[data-face]"), lefts)).toBe(7);
    },
    async "socket-says"() {
      const faces = page.getByRole("group", { name: "Pads" }).locator("[class*=face]");
      await expect
        .poll(() => distinct(faces, (all) => all.map((face) => getComputedStyle(face).fill)))
        .toBe(4);
    },
    chase: isDrawn,
    async "chase-survival"() {
      await isDrawn();
      await expect(page.getByTitle("Score")).toHaveCSS("font-size", "20px");
    },
    async "racer-time-trial"() {
      await isDrawn();
      await expect(page.getByRole("region", { name: "Before the start" })).toBeInViewport({ ratio: 1 });
    },
  }))
    await test.step(format, async () => {
      const rounds = `/api/parties/${party.id}/rounds`;
      await expect(await host.request.post(rounds, { data: { format } })).toBeOK();
      await check();
      if (process.env.SCREENSHOTS)
        await page.screenshot({ path: `${process.env.SCREENSHOTS}/old-${format}.png` });
      await host.request.post(`${rounds}/current/end`);
      await site.advance(10_000);
      await expect(page).toHaveURL(new RegExp(`/party/${party.id}`));
    });
});

test("without BroadcastChannel, a logout still reaches the other tabs", async ({ page, context }) => {
  await context.addInitScript(removeNewerApis);
  await logIn(page, "ann");
  await page.goto("/leaderboards");
  await expect(button(page, "Account of ann")).toBeVisible();
  await context.request.post("/auth/logout");
  await (await context.newPage()).goto("/leaderboards");
  await expect(button(page, "Account of ann")).toHaveCount(0);
});

test("an older browser is told that it is too old, and today's loads no polyfills", async ({
  page,
  browser,
  site,
}) => {
  const chrome99 = await browser.newPage({ userAgent: "Mozilla/5.0 (Linux; Android 9) Chrome/99.0.4844.88" });
  const safari14 = await browser.newPage();
  await safari14.addInitScript(() => Object.assign(CSS, { supports: () => false }));
  for (const old of [chrome99, safari14]) {
    await old.goto(`${site.url}/join`);
    await expect(old.getByRole("heading")).toHaveText("This browser is too old");
  }
  await page.goto("/join");
  await expect(page.getByLabel("Code")).toBeVisible();
  await expect(page.locator("script[type=module]")).toHaveCount(1);
});

test.describe("Safari reads this syntax only from 16.4 on, so the build holds", () => {
  for (const [name, ending, syntax] of [
    ["no lookbehind", ".js", /\(\?<[=!]/g],
    ["no static block", ".js", /\bstatic\{/g],
    ["no range, `or` or bare `not` in a media query", ".css", /@media[^{]*([<>]| or |not ?\()[^{]*/g],
  ])
    test(name, () => {
      const files = readdirSync("dist/web/assets").filter((file) => file.endsWith(ending));
      expect(files.length).toBeGreaterThan(10);
      expect(
        files.flatMap((file) => readFileSync(`dist/web/assets/${file}`, "utf8").match(syntax) ?? []),
      ).toEqual([]);
    });
});
