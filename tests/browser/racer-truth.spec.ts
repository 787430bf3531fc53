// Racer's pages when a reply is lost, when what they show is out of date, and while a race is still on show.
import { keepFirstTasks } from "../support/storage.ts";
import { button, expect, inspect, link, logIn, PASSWORD, test } from "./fixtures.ts";
import { holdTime } from "./game-time.ts";

const money = (page) => page.getByRole("link", { name: /^Your money/ });
const figure = (page, name) => page.locator("dl > div", { hasText: name }).getByRole("definition");
const read = async (reply) => (await reply).json();
const PIPIT = "/profile/cars/Pipit%20600";

async function buyPipit(send) {
  const [{ id }] = (await send("GET", "/shop/cars/all?q=pipit")).items;
  await send("POST", `/shop/cars/${id}/buy`);
}

/** Acts as another device would, for a new account. */
async function elsewhere(site, username) {
  const { token } = (await site.send("POST", "/auth/signup", { username, password: PASSWORD })).body;
  return async (method, path, data) => (await site.send(method, path, data, token)).body;
}

test("a Quick Race is run once however many replies are lost, and is not given away before its end", async ({
  page,
}) => {
  await holdTime(page);
  await logIn(page, "ann");
  await page.goto("/racer");
  await button(page, "Buy for $1,200").press("Enter");
  await expect(page.getByText("let your driver race for half")).toBeVisible();
  await expect(page.locator("main :focus")).toHaveCount(1);

  // All three tries of the first tap are lost, and the first of the second.
  let lost = 0;
  await page.route("**/races/quick", async (route) => {
    if (lost++ >= 4) return route.continue();
    await route.fetch();
    await route.abort();
  });
  await button(page, "Let my driver race").click();
  await expect(page.getByRole("alert")).toContainText("cannot be reached");
  await button(page, "Let my driver race").click();
  await expect(button(page, "Skip")).toBeVisible();
  const { items, total } = await read(page.request.get("/races/all"));
  expect([total, new URL(page.url()).pathname]).toEqual([1, items[0].link]);

  // The server's clock cannot be held, so the show is made to outlast a slow machine.
  const show = { id: items[0].id, raceId: items[0].id, link: items[0].link, leftMs: 600_000 };
  const held = {
    ...show,
    secret: "how your race ends",
    money: 0,
    prize: 0,
    respect: 0,
    boards: ["racer-respect", "championship"],
  };
  await page.route("**/api/shows", (route) => route.fulfill({ json: { shows: [held] } }));
  const driver = await read(page.request.get("/api/racer/driver"));
  await page.route("**/api/racer/driver", (route) => route.fulfill({ json: { ...driver, onShow: [held] } }));
  await page.goto("/profile");
  await expect(figure(page, "Rank")).toHaveText("Racing");
  await link(page, "Leaderboards").click();
  await expect(page.getByText("would give away how your race ends")).toHaveCount(2);
  await expect(link(page, "ann")).toHaveCount(0);
});

test("a price that has changed is asked again, and a rematch that cannot be run says why", async ({
  page,
  site,
}) => {
  const ann = await elsewhere(site, "ann");
  await buyPipit(ann);
  const race = await ann("POST", "/races/quick");
  await logIn(page, "ann");
  // Without news from the server, as on a phone that was asleep.
  await page.route("**/socket.io/**", (route) => route.abort());
  await page.routeWebSocket(/socket\.io/, () => {});
  await page.goto(race.link);
  const { place, prize } = race.ranking.find(({ house }) => !house);
  await page.evaluate((id) => sessionStorage.setItem("shows-seen", JSON.stringify([id])), race.id);
  await page.reload();
  await expect(page.getByText(/The map lists .* it paid half/)).toHaveCount(place <= 5 ? 1 : 0);
  const repair = button(page, `Repair for $${(await ann("GET", PIPIT)).repairCost}`);
  await expect(repair).toBeVisible();

  const second = (await ann("POST", "/races/quick")).ranking.find(({ house }) => !house);
  const { repairCost } = await ann("GET", PIPIT);
  await repair.click();
  const question = page.getByRole("dialog", { name: "The price has changed" });
  await expect(question).toBeVisible();
  expect((await ann("GET", "/api/wallet")).balance).toBe(800 + prize + second.prize);
  await button(question, `Repair for $${repairCost}`).click();
  await expect(button(page, /^Repair/)).toHaveCount(0);
  expect((await ann("GET", "/api/wallet")).balance).toBe(800 + prize + second.prize - repairCost);

  await ann("PUT", `${PIPIT}/sell`);
  await page.reload();
  await expect(button(page, "Rematch")).toHaveAccessibleDescription("You no longer have the Pipit 600.");
});

test("on a narrow phone, a driver sees the maps, their money, and what a lobby pays or why it is shut", async ({
  page,
  site,
}) => {
  await keepFirstTasks(site.storage);
  await page.setViewportSize({ width: 320, height: 640 });
  const [ann, bob] = [await elsewhere(site, "ann"), await elsewhere(site, "bob")];
  await site.setRole("bob", "admin");
  const rewards = { prizes: [20_000, 20_000, 0, 0, 0], respectGiven: [0, 0, 0, 0, 0], damageToTake: 0 };
  await bob("POST", "/maps/add", { name: "Bank", ...rewards });
  await bob("POST", "/maps/add", { name: "School", ...rewards, respectGiven: Array(5).fill(5000) });
  for (const driver of [ann, bob]) await buyPipit(driver);
  const host = (map) => bob("POST", "/races/add", { map, car: "Pipit 600" });
  await logIn(page, "ann");
  await page.goto("/challenges");
  await expect(page.getByText("Nobody is on this board yet")).toBeVisible();

  const seen = [];
  for (let count = 0; count < 3; count++) {
    const { id, link } = await host("Bank");
    await ann("PUT", link, { car: "Pipit 600" });
    await bob("POST", `${link}/start`);
    seen.push(id);
  }
  // As if this tab had watched them.
  await page.evaluate((ids) => {
    sessionStorage.setItem("shows-seen", JSON.stringify(ids));
    dispatchEvent(new CustomEvent("mantine-session-storage", { detail: { key: "shows-seen", value: ids } }));
  }, seen);
  await expect(page.getByRole("row", { name: /ann/ })).toBeVisible();
  await expect(money(page)).toHaveText("$60,800");
  expect(await money(page).evaluate((chip) => chip.scrollWidth - chip.clientWidth)).toBe(0);
  await money(page).click();
  await expect(page.getByRole("row").nth(2)).toContainText("+$20,000$40,800");
  await inspect(page, "wallet-320");

  const fourth = await host("Bank");
  await page.goto(fourth.link);
  await expect(page.getByRole("note")).toContainText(
    "3 friendlies with this rival, so this one pays you 10%",
  );
  await expect(page.getByRole("row", { name: /^Prize/ })).toContainText("$2,000");
  await inspect(page, "racer-friendly-320");
  await bob("POST", `${fourth.link}/leave`);

  // Sixth place earns nothing, so this goes on until bob is past level 3.
  while ((await bob("GET", "/profile")).level < 3) {
    const { link } = await host("School");
    for (const action of ["house-drivers", "start"]) await bob("POST", `${link}/${action}`);
  }
  await page.goto((await host("Salt Flats")).link);
  await expect(page.getByText("You cannot join: this map opens at level 3")).toBeVisible();

  await link(page, "Maps").click();
  await expect(page.getByText("Opens at level 3")).toHaveCount(2);
  await inspect(page, "racer-tracks-320");
  await link(page, "Race here: Old Airfield").click();
  await expect(page.getByRole("combobox", { name: "Map" })).toHaveValue("Old Airfield");
  await link(page, "Garage").click();
  await link(page, "Shop").click();
  await page.getByLabel("Show").selectOption("Unlocked");
  await expect(page.getByRole("listitem")).toHaveCount(3);
});

test("a board marks the places that it skips, and a moderator can page to its end", async ({
  page,
  site,
}) => {
  await page.setViewportSize({ width: 1000, height: 800 });
  await logIn(page, "ann");
  const { user } = await read(page.request.post("/auth/resume"));
  const entry = (rank) => ({
    id: `game${rank}`,
    place: rank,
    position: rank,
    user: { ...user, id: `user${rank}`, username: `a-very-long-username-${rank}` },
    score: 1_234_567 - rank,
    date: "2026-03-11T12:00:00Z",
    link: "/",
  });
  const entries = (from, to) => Array.from({ length: to - from + 1 }, (_, at) => entry(from + at));
  const me = { ...entry(19), user, above: entries(17, 18), below: [] };
  await page.route("**/leaderboards/championship?*", (route) =>
    route.fulfill({ json: { top: entries(1, 10), me } }),
  );
  await page.goto("/challenges");
  await expect(page.getByRole("row").nth(11)).toHaveText("6 more players");
  await inspect(page, "board-gap");

  expect((await link(page, "1,234,566").boundingBox()).height).toBeLessThan(38);

  await site.setRole("ann", "moderator");
  await page.route("**/entries?*", (route) => {
    const at = Number(new URL(route.request().url()).searchParams.get("page"));
    return route.fulfill({
      json: { items: at === 1 ? entries(1, 25) : [entry(26)], page: at, size: 25, total: 26 },
    });
  });
  await page.goto("/admin/boards?period=day");
  await button(page, "Next").click();
  await button(page, "Strike a-very-long-username-26").click();
  const struck = page.waitForRequest((request) => request.method() === "DELETE");
  await button(page, "Strike it").click();
  expect((await struck).url()).toContain("/championship/entries/game26?period=day");
});
