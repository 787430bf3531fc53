import { pseudoTranslate, TRANSLATED } from "../../scripts/languages/catalogues.ts";
import { botLap } from "../support/drives.ts";
import { AS_TEXT } from "../support/hostile.ts";
import { FOR_VISITORS, leaveMarkup } from "../support/page-addresses.ts";
import { contentOf, keepFirstTasks } from "../support/storage.ts";
import {
  button,
  changeLook,
  expect,
  inspect,
  inspectInEachLook,
  link,
  logIn,
  logInAs,
  PASSWORD,
  settle,
  test,
  testDemo,
} from "./fixtures.ts";
import { checkTranslations, findBrokenWords } from "./translation.ts";

test.use({ reducedMotion: "reduce" });

const DEAD_ENDS = ["Wrong turn", "A breakdown", "Nothing here"].flatMap((title) => [
  title,
  pseudoTranslate(title),
]);

const lookOf = (width, colorScheme) => ({
  viewport: { width, height: 800 },
  colorScheme,
  hasTouch: width < 500,
});

/** Gives a function that inspects the open page in each look. It goes to and fro, so pages open in the first and the last by turns. */
async function startTour(page, looks, moreFaults = async () => []) {
  await changeLook(page, looks[0]);
  return async (name) => {
    for (const [at, look] of looks.entries()) {
      if (at > 0) await changeLook(page, look);
      const label = `${look.viewport.width} ${name} ${look.colorScheme}`;
      const coloursOnly = looks[at - 1]?.viewport.width === look.viewport.width;
      await inspect(page, label.replace(/\W+/g, "-"), { coloursOnly });
      if (coloursOnly) continue;
      await expect
        .soft(page.locator("h1"), label)
        .toHaveText([new RegExp(`^(?!.*(${DEAD_ENDS.join("|")}))`)]);
      expect.soft(await moreFaults(page), label).toEqual([]);
      await expect.soft(page.locator("img[src=x], [role=alert]:not(:empty)"), label).toHaveCount(0);
    }
    looks.reverse();
  };
}

/** As a link does. Loading the site and axe afresh would take longer than inspecting the page. */
function goWithoutLoad(page, path) {
  return page.evaluate((to) => {
    history.pushState(null, "", to);
    dispatchEvent(new PopStateEvent("popstate"));
  }, path);
}

// In the pseudo-language, whose longer words are also the harder test of the layout.
testDemo(
  "every page fits, is accessible, is translated, and shows users' text as text",
  async ({ page, site }) => {
    test.setTimeout(900_000);
    const setup = site.output().match(/\/setup\?token=[\w-]+/)[0];
    await page.context().addCookies([{ name: "pitstop_language", value: "en-XA", url: site.url }]);
    await page.goto("/");
    let findUntranslated = await checkTranslations(await contentOf(site.storage));
    // The empty site's tour has the other two looks.
    const inspectAs = await startTour(
      page,
      process.env.ALL_TESTS
        ? [lookOf(1280, "light"), lookOf(1280, "dark"), lookOf(390, "dark"), lookOf(390, "light")]
        : [lookOf(1280, "dark"), lookOf(390, "light")],
      () => findUntranslated(page),
    );
    await inspectAs("visitor /");
    for (const path of [...FOR_VISITORS, setup]) {
      await page.goto(path);
      await inspectAs(`visitor ${path.slice(0, 8)}`);
    }
    await logInAs(page, site, "ann", "admin");
    const addresses = await leaveMarkup(page.request, { username: "ann", password: PASSWORD });
    // Tracks' names stay English, and the day's is made up when it is first asked for.
    const tracks = await Promise.all(
      ["/tracks", "/tracks/daily"].map(async (path) => (await page.request.get(path)).text()),
    );
    findUntranslated = await checkTranslations([
      await contentOf(site.storage),
      String(tracks).match(/"name":"[^"]*"/g),
    ]);
    await page.goto("/");
    let withMarkup = 0;
    for (const pattern of site.pages.filter((each) => !FOR_VISITORS.includes(each))) {
      const paths = pattern.includes(":") ? addresses[pattern] : [pattern];
      expect(paths, `addresses for ${pattern}, from its feature's testing/pages.ts`).toBeDefined();
      for (const [count, path] of paths.entries()) {
        // Such a page has to work from a link that was sent, and the others from inside the site.
        await (pattern.includes(":") ? page.goto(path) : goWithoutLoad(page, path));
        await inspectAs(`full ${pattern} ${count}`);
        if (await page.getByText(AS_TEXT).count()) withMarkup++;
      }
    }
    expect(withMarkup).toBeGreaterThan(18);
  },
);

test("so does every page of an empty site, reached without a load", async ({ page, site }) => {
  test.setTimeout(600_000);
  await page.goto("/nowhere");
  await inspectInEachLook(page, "empty-nowhere");
  await logInAs(page, site, "ann", "admin");
  const inspectAs = await startTour(page, [lookOf(1280, "light"), lookOf(390, "dark")]);
  await page.reload();
  for (const path of site.pages.filter((each) => !each.includes(":") && !FOR_VISITORS.includes(each))) {
    await goWithoutLoad(page, path);
    await inspectAs(`empty ${path}`);
  }
});

/** Those with the narrowest cells and buttons. Before a release, every page is read in every language. */
const TIGHT = {
  de: ["/party", "/party/:id", "/privacy", "/cartable", "/rating/:id"],
  es: ["/", "/solitaire", "/socket-says", "/socket-says/games/:id", "/duels/new", "/admin/users"],
  "pt-BR": ["/races/add"],
};

testDemo("no word is broken across two lines on a narrow phone", async ({ page, context, site }) => {
  test.setTimeout(900_000);
  await page.setViewportSize({ width: 360, height: 700 });
  await logInAs(page, site, "ann", "admin");
  const addresses = await leaveMarkup(page.request, { username: "ann", password: PASSWORD });
  const all = site.pages.filter((each) => !FOR_VISITORS.includes(each));
  const tours = process.env.ALL_TESTS
    ? ["en", ...TRANSLATED].map((each) => [each, all])
    : Object.entries(TIGHT);
  for (const [value, patterns] of tours) {
    await context.addCookies([{ name: "pitstop_language", value, url: site.url }]);
    await page.goto("/nowhere");
    for (const pattern of patterns) {
      await goWithoutLoad(page, pattern.includes(":") ? addresses[pattern][0] : pattern);
      await settle(page);
      expect.soft(await page.evaluate(findBrokenWords), `${value} ${pattern}`).toEqual([]);
      expect
        .soft(await page.evaluate(() => document.documentElement.scrollWidth), `${value} ${pattern}`)
        .toBe(360);
    }
  }
});

test("a challenge that is done shows in the header, and its reward goes into the wallet", async ({
  page,
  site,
}) => {
  await keepFirstTasks(site.storage);
  await logIn(page, "ann");
  const { inputs, timeMs } = botLap(99);
  const { id } = await (await page.request.post("/racer/drives", { data: { track: "old-airfield" } })).json();
  await site.advance(timeMs);
  const { reward } = await (await page.request.put(`/racer/drives/${id}`, { data: { inputs } })).json();
  await page.goto("/solitaire");
  await link(page, "1 reward to claim").click();
  await button(page, "Claim $200").press("Enter");
  await expect(link(page, `Your money: $${(2200 + reward).toLocaleString("en")}`)).toBeVisible();
  await expect(link(page, "1 reward to claim")).toHaveCount(0);
  await expect(page.getByRole("row", { name: /ann/ })).toContainText("1");
});
