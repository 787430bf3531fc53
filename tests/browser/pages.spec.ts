import { createServer } from "#app/server.ts";
import { parseSettings } from "#platform/settings.ts";
import { ratingOf } from "../support/carcool.ts";
import { AS_TEXT, MARKUP } from "../support/hostile.ts";
import { discover } from "../support/kits.ts";
import { pitstop } from "../support/process.ts";
import { keepFirstTasks } from "../support/storage.ts";
import { button, expect, inspect, link, logIn, PASSWORD, test } from "./fixtures.ts";

const COLOUR_RULES = ["color-contrast", "link-in-text-block"];
const FOR_VISITORS = ["/login", "/signup", "/recover", "/welcome", "/setup"];

async function listPages(site) {
  const server = await createServer(parseSettings({ ...site.storage.env, LOG_LEVEL: "error" }));
  await server.close();
  return server.pages;
}

async function becomeAdmin(page, site) {
  await pitstop(site.storage, ["user", "add", "ann", "--role", "admin", "--password-stdin"], {
    input: PASSWORD,
  });
  await logIn(page, "ann");
}

/** Puts markup in every text field that there is, and gives an address for each page that shows one thing. */
async function leaveMarkup(page) {
  async function send(method, path, data = undefined, headers = {}) {
    const reply = await page.request.fetch(path, { method, data, headers });
    await expect(reply).toBeOK();
    return reply.json();
  }
  const leader = async (...boards) =>
    (await Promise.all(boards.map((board) => send("GET", `/api/leaderboards/${board}`)))).flatMap(
      ({ top }) => top,
    )[0].link;

  await send("POST", "/auth/login", { username: "ann", password: PASSWORD }, { "user-agent": AS_TEXT });
  const user = await send("PUT", "/api/user/edit", { name: MARKUP });
  const addresses = {
    "/players/:username": ["/players/ann", "/players/demo-otter"],
    "/admin/users/:id": [`/admin/users/${user.id}`],
  };
  const [played] = (await send("GET", "/api/events?status=closed")).items;
  const event = await send("POST", "/api/events", {
    title: MARKUP,
    format: played.format,
    closesAt: new Date(Date.now() + 3_600_000),
    official: true,
  });
  const season = await send("POST", "/api/seasons", { title: MARKUP, eventIds: [played.id, event.id] });
  const party = await send("POST", "/api/parties", {});
  await send("POST", "/api/parties/join", { code: party.code, nickname: "<img src=x>" });
  Object.assign(addresses, {
    "/party/:id": [`/party/${party.id}`],
    "/join/:code": ["/join/BDHJMN"],
    "/screen/:token": [new URL(party.screenUrl).pathname],
    "/events/:id": [event.link, played.link],
    "/events/:id/edit": [`${event.link}/edit`],
    "/seasons/:id": [season.link],
    "/leaderboards/:board": ["/leaderboards/championship?period=month"],
  });
  for (const kit of Object.values(await discover("pages.ts")))
    Object.assign(addresses, await kit({ send, leader }));
  return addresses;
}

async function visit(page, path, name, themes = ["light", "dark"]) {
  await page.goto(path);
  for (const [at, colorScheme] of themes.entries()) {
    await page.emulateMedia({ colorScheme });
    await expect(page.locator("html")).toHaveAttribute("data-mantine-color-scheme", colorScheme);
    // A theme changes nothing but colours.
    await inspect(page, `${name} ${colorScheme}`.replace(/\W+/g, "-"), at > 0 ? COLOUR_RULES : undefined);
  }
  await expect.soft(page.locator("h1"), path).toHaveCount(1);
  await expect.soft(page.locator("h1"), path).not.toHaveText(/Wrong turn|A breakdown|Nothing here/);
  await expect.soft(page.locator("img[src=x], [role=alert]:not(:empty)"), path).toHaveCount(0);
}

for (const width of [1280, 390]) {
  test.describe(`at ${width} px`, () => {
    test.use({ viewport: { width, height: 800 }, hasTouch: width < 500, reducedMotion: "reduce" });

    test("every page fits, is accessible, and shows users' text as text", async ({ page, site }) => {
      test.setTimeout(900_000);
      expect(await pitstop(site.storage, ["demo"])).toMatchObject({ code: 0, stderr: "" });
      const setup = site.output().match(/\/setup\?token=[\w-]+/)[0];
      for (const path of ["/", ...FOR_VISITORS, setup])
        await visit(page, path, `${width} visitor ${path.slice(0, 8)}`);
      await becomeAdmin(page, site);
      const addresses = await leaveMarkup(page);
      let withMarkup = 0;
      for (const pattern of (await listPages(site)).filter((each) => !FOR_VISITORS.includes(each))) {
        const paths = pattern.includes(":") ? addresses[pattern] : [pattern];
        expect(paths, `addresses for ${pattern}, from its feature's testing/pages.ts`).toBeDefined();
        for (const [count, path] of paths.entries()) {
          await visit(page, path, `${width} full ${pattern} ${count}`);
          if (await page.getByText(AS_TEXT).count()) withMarkup++;
        }
      }
      expect(withMarkup).toBeGreaterThan(18);
    });

    test("so does every page of an empty site", async ({ page, site }) => {
      test.setTimeout(600_000);
      await page.goto("/nowhere");
      await inspect(page, `${width}-empty-nowhere`);
      await becomeAdmin(page, site);
      for (const path of await listPages(site))
        if (!path.includes(":") && !FOR_VISITORS.includes(path))
          await visit(page, path, `${width} empty ${path}`, [width < 500 ? "dark" : "light"]);
    });
  });
}

test("a challenge that is done shows in the header, and its reward goes into the wallet", async ({
  page,
  site,
}) => {
  await keepFirstTasks(site.storage);
  await logIn(page, "ann");
  await page.request.post("/api/newrating", { data: ratingOf("Mazda", "MX-5") });
  await page.goto("/solitaire");
  await link(page, "1 reward to claim").click();
  await button(page, "Claim $150").press("Enter");
  await expect(link(page, "Your money: $2,150")).toBeVisible();
  await expect(link(page, "1 reward to claim")).toHaveCount(0);
  await expect(page.getByRole("row", { name: /ann/ })).toContainText("1");
});
