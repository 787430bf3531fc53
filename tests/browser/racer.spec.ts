import { COUNTDOWN_MS, showMs } from "#features/racer/rules/race.ts";
import { keepFirstTasks } from "../support/storage.ts";
import {
  button,
  expect,
  inspect,
  inspectInEachLook,
  link,
  logIn,
  logInAs,
  signUp,
  test,
  watch,
} from "./fixtures.ts";
import { holdTime, play, playUntil, skip } from "./game-time.ts";

const money = (page) => page.getByRole("link", { name: /^Your money/ });

async function buyFirst(page, username, model) {
  await logIn(page, username);
  await page.goto("/racer");
  await page.getByRole("listitem", { name: model }).getByRole("button", { name: /^Buy/ }).click();
  await expect(button(page, "Quick Race")).toBeVisible();
}

test("a newcomer is racing after five clicks and one form, and then tours the paddock", async ({
  page,
  site,
}) => {
  await holdTime(page);
  const see = (name) => inspectInEachLook(page, `racer-${name}`);
  await page.goto("/");
  await page.getByRole("link", { name: /To the grid/ }).click();
  await see("visitor");
  await link(page, "Sign up to race").click();
  await signUp(page, "ann");
  await expect(page.getByRole("heading", { name: "Buy your first car" })).toBeVisible();
  await see("first-car");
  await button(page, "Buy for $1,200").click();
  await expect(money(page)).toHaveText("$800");
  await see("hub");
  await button(page, "Let my driver race").click();

  await expect(page.getByRole("list", { name: "Running order" }).getByRole("listitem")).toHaveCount(6);
  await skip(COUNTDOWN_MS, site, page);
  await expect(page.getByText(/leads the pack|takes the lead|spins!/)).toBeVisible();
  await see("show");
  await button(page, "Skip").click();
  await expect(page.getByRole("table", { name: "Result" }).getByText("House")).toHaveCount(5);
  await see("result");

  await button(page, "Rematch").click();
  await expect(button(page, "Start the race")).toBeEnabled();
  await see("lobby");
  await button(page, "Cancel the race").click();
  await expect(page.getByRole("heading", { name: "Race cancelled" })).toBeVisible();

  await page.goto("/profile/cars");
  await link(page, "Upgrade or sell").click();
  await button(page, "Upgrade the engine to 2 for $144").dblclick({ delay: 200 });
  await expect(button(page, "Upgrade the engine to 3 for $240")).toBeVisible();
  await expect(button(page, "Upgrade the engine to 3 for $240")).toBeFocused();
  await see("car");
  await link(page, "Race this car").click();
  await expect(page.getByRole("combobox", { name: "Map" })).toBeVisible();
  await see("new-race");

  await link(page, "Garage").click();
  await link(page, "Shop").click();
  await expect(page.getByText(/more respect to level 2, which unlocks the .*Wren Sprint/)).toBeVisible();
  await see("shop");
  await link(page, "Wren Sprint").click();
  await expect(button(page, "Buy for $3,000")).toHaveAccessibleDescription("Unlocks at level 2.");
  await see("shop-car");

  await link(page, "Jobs").click();
  await page.getByRole("listitem", { name: "Wash the safety car" }).getByRole("button").click();
  await expect(page.getByRole("timer")).toHaveText(/^1:5\d$/);
  await see("jobs");
  await link(page, "Race").click();
  await link(page, "Career").click();
  await expect(page.getByRole("heading", { name: "Career" })).toBeVisible();
  await button(page, "Quit").click();
  await button(page, "Quit, unpaid").click();
  await expect(page.getByRole("timer")).toHaveCount(0);
  await see("driver");
  await link(page, "Ledger").click();
  await expect(page.getByRole("row", { name: /Bought the Pipit 600/ })).toContainText("−$1,200");
  await see("ledger");
  await page.goto("/");
  await see("home");
});

test("a Quick Race is driven, goes on after a reload, is proved by the server, and can be watched again", async ({
  page,
  site,
}) => {
  await holdTime(page);
  await buyFirst(page, "ann", "Pipit 600");
  await button(page, "Quick Race").click();
  await page.getByRole("switch", { name: /^Assists/ }).check({ force: true });
  await button(page, "Start the race").click();
  await page.keyboard.down("ArrowLeft");
  await play(page, 5000);
  await page.keyboard.up("ArrowLeft");
  await page.reload();
  await expect(page.getByText("The race goes on from where you left it.")).toBeVisible();
  await button(page, "Start the race").click();
  await site.advance(200_000);
  await playUntil(page, page.getByRole("region", { name: "Result" }), 10_000);
  await expect(button(page, "Race again")).toBeEnabled();
  const { ranking } = await (await page.request.get(page.url())).json();
  const { place, time, prize } = ranking.find(({ house }) => !house);
  expect(time).toBeGreaterThan(50);
  await expect(page.getByRole("heading", { name: `You came ${place}th` })).toBeVisible();
  const { inputs } = await (await page.request.get(`${page.url()}/inputs`)).json();
  expect(inputs.filter(([ticks]) => ticks > 200).map(([, ...held]) => held)).toEqual([
    [-100, 4],
    [0, 4],
  ]);
  await inspect(page, "racer-quick-finish");

  await button(page, "Full result").click();
  await expect(money(page)).toHaveText(`$${800 + prize}`);
  await button(page, "Watch again").click();
  await playUntil(page, page.getByText("ann: 6th, lap 1 of"), 500);
});

test("a live race is driven from its lobby, goes on after a reload, and pays at its end", async ({
  page,
  site,
}) => {
  await page.setViewportSize({ width: 360, height: 560 });
  await buyFirst(page, "ann", "Pipit 600");
  await page.goto("/races/add");
  await page.getByRole("switch", { name: /^Live race/ }).check({ force: true });
  await button(page, "Open the grid").click();
  await expect(page.getByText("This race is live")).toBeVisible();
  await button(page, "Add house drivers").click();
  await button(page, "Start the race").click();
  const place = page.getByRole("img", { name: /^Place \d of 6$/ });
  await expect(place).toBeVisible();
  await site.advance(15_000);
  await page.reload();
  await expect(place).toBeVisible();
  await expect(page.getByRole("timer", { name: "Race time" })).not.toHaveText(/^0?0?:?0?0\.0*$/);

  await site.advance(300_000);
  await button(page, "Full result").click();
  const { ranking } = await (await page.request.get(page.url())).json();
  const { prize } = ranking.find(({ house }) => !house);
  expect(ranking).toHaveLength(6);
  await expect(money(page)).toHaveText(`$${(800 + prize).toLocaleString("en")}`);
});

test("two players meet in a lobby, watch one race, are paid, repair and have a rematch", async ({
  page: ann,
  browser,
  site,
}) => {
  await keepFirstTasks(site.storage);
  const other = await browser.newContext({ baseURL: site.url });
  const faults = watch(other, site.url);
  const bob = await other.newPage();
  for (const page of [ann, bob]) await holdTime(page);
  await buyFirst(ann, "ann", "Pipit 600");
  await logIn(bob, "bob");

  await link(ann, "Set up a race").first().click();
  await ann.getByRole("combobox", { name: "Map" }).selectOption("Orchard Lanes");
  await ann.getByRole("radio", { name: /Careful/ }).check();
  await button(ann, "Open the grid").click();
  await expect(button(ann, "Start the race")).toHaveAccessibleDescription("A race needs two cars.");

  await expect(ann.getByRole("row", { name: /^Prize/ })).toContainText("$320");

  await bob.goto("/races/all");
  await bob.getByRole("link", { name: /Orchard Lanes/ }).click();
  await button(bob, "Buy for $1,400").click();
  await button(bob, "Join the race").click();
  await expect(ann.getByRole("list", { name: "Entrants" })).toContainText("bob");
  // The news must reach one who is between two pages.
  const held = [];
  await bob.route("**/*.js", (route) => held.push(route));
  await link(bob, "Solitaire").click();
  await button(ann, "Start the race").click();
  await expect(link(bob, "Watch it")).toBeVisible();
  for (let route = held.pop(); route; route = held.pop()) await route.continue();
  await bob.unroute("**/*.js");
  await money(bob).click();
  await expect(bob.getByRole("row")).toHaveText([/Amount/, /Bought/, /2,000/]);
  await link(bob, "Watch it").click();
  await expect(button(bob, "Skip")).toBeVisible();

  // The picture follows the date, and the end of the show a timer. So the last lap lasts, also on a slow machine.
  const show = showMs({ laps: 2 });
  for (const page of [ann, bob]) await page.clock.setSystemTime(Date.now() + show * 0.6);
  for (const [page, before] of [
    [ann, "$800"],
    [bob, "$600"],
  ]) {
    await expect(page.getByText("Lap 2 of 2")).toBeVisible();
    await expect(money(page)).toHaveText(before, { timeout: 100 });
    await expect(page.getByRole("table")).toHaveCount(0);
    await expect(link(page, "1 reward to claim")).toHaveCount(0, { timeout: 100 });
  }
  const { ranking } = await (await ann.request.get(ann.url())).json();
  expect(ranking.map(({ prize }) => prize)).toEqual([640, 450]);
  for (const page of [ann, bob]) await page.clock.setSystemTime(Date.now());
  await skip(show, site, ann, bob);

  // Half of the map's 7 damage and all of it, at 0.2% of 1,200 and of 1,400 a point.
  for (const [page, name, before, bill] of [
    [ann, "ann", 800, 10],
    [bob, "bob", 600, 20],
  ]) {
    await expect(page.getByRole("row").nth(1)).toContainText(ranking[0].username);
    const paid = before + ranking.find(({ username }) => username === name).prize;
    await expect(money(page)).toHaveText(`$${paid.toLocaleString("en")}`);
    await expect(link(page, "1 reward to claim")).toBeVisible();
    await button(page, `Repair for $${bill}`).click();
    await expect(money(page)).toHaveText(`$${(paid - bill).toLocaleString("en")}`);
  }

  await button(ann, "Watch again").click();
  await expect(ann.getByText("Lap 1 of 2")).toBeVisible();
  await button(ann, "Skip").click();
  await button(bob, "Rematch").click();
  await expect(button(ann, "Join the rematch")).toBeVisible();
  await ann.reload();
  await button(ann, "Join the rematch").click();
  await expect(bob.getByRole("list", { name: "Entrants" }).getByRole("listitem")).toHaveCount(2);
  await link(bob, "Solitaire").click();
  await button(ann, "Leave").click();
  await button(ann, "Join the race").click();
  await expect(link(bob, "To the lobby")).toBeVisible();
  await button(ann, "Leave").click();
  await expect(link(bob, "To the lobby")).toHaveCount(0);
  expect(faults).toEqual([]);
  await other.close();
});

test("a lobby catches up after the server was away", async ({ page, site }) => {
  await buyFirst(page, "ann", "Pipit 600");
  const race = await (
    await page.request.post("/races/add", { data: { map: "Old Airfield", car: "Pipit 600" } })
  ).json();
  await page.goto(race.link);
  await expect(button(page, "Add house drivers")).toBeVisible();
  await site.restart();
  await page.request.post(`${race.link}/house-drivers`);
  await expect(page.getByText("On the grid: 6 of 10")).toBeVisible();
});

test("staff add a map and a car with an odd name, and others are kept out", async ({ page, site }) => {
  const model = "Citroën 2/CV 50%2F <b>#1?";
  await page.request.post("/auth/guest");
  await page.goto("/jobs/all");
  await expect(page.getByRole("heading", { name: "Members only" })).toBeVisible();
  await page.context().clearCookies();
  await logIn(page, "ann");
  await page.goto("/maps/all");
  await expect(page.getByRole("heading", { name: "Staff only" })).toBeVisible();
  await logInAs(page, site, "boss", "admin");

  await page.goto("/maps/all");
  await inspect(page, "racer-maps");
  await link(page, "Add a map").click();
  await expect(page.getByRole("heading", { name: "Add a map" })).toBeVisible();
  const preview = page.getByRole("img", { name: /^The track of/ });
  const unnamed = await preview.innerHTML();
  await page.getByLabel("Name").fill("Car Park");
  await expect.poll(() => preview.innerHTML()).not.toBe(unnamed);
  await page.getByLabel("Prize for 1st").fill("lots");
  await page.getByLabel("Laps").fill("11");
  await button(page, "Add the map").click();
  await expect(page.getByText("A prize must be a whole number from 0 to")).toBeVisible();
  await expect(page.getByText("The laps must be a whole number from 1 to 10.")).toBeVisible();
  await page.getByLabel("Laps").fill("3");
  await inspect(page, "racer-new-map");
  const previewed = await preview.innerHTML();
  await page.getByLabel("Prize for 1st").fill(" 1,500 ");
  await button(page, "Add the map").click();
  await expect(page.getByRole("row", { name: /^Prize/ })).toContainText("$1,500");
  expect(await preview.innerHTML()).toBe(previewed);
  await button(page, "Remove this map").click();
  await button(page, "Remove it").click();
  await expect(link(page, "Old Airfield")).toBeVisible();
  await expect(link(page, "Car Park")).toHaveCount(0);

  await page.goto("/shop/cars/add");
  for (const [label, text] of Object.entries({
    Model: model,
    Price: "500",
    "Level (": "1",
    Engine: "2",
    Wheels: "2",
    Turbo: "101",
  })) {
    await page.getByLabel(label).fill(text);
  }
  const file = page.locator("input[type=file]");
  await file.setInputFiles({ name: "car.png", mimeType: "image/png", buffer: Buffer.from("not a picture") });
  await expect(page.getByRole("alert")).toContainText("JPEG");
  await file.setInputFiles({ name: "car.png", mimeType: "image/png", buffer: await page.screenshot() });
  await expect(button(page, "Draw it instead")).toBeVisible();
  await button(page, "Add the car").click();
  await expect(page.getByLabel("Turbo")).toHaveAccessibleDescription(/100/);
  await inspect(page, "racer-new-car");
  await page.getByLabel("Turbo").fill("0");
  await button(page, "Add the car").click();
  await link(page, "Edit this car").click();
  await page.getByLabel("Wheels").fill("3");
  await inspect(page, "racer-edit-car");
  await button(page, "Save").click();
  await expect(page.locator("[data-kind=wheels]")).toContainText("3");
  await button(page, "Buy for $500").press("Enter");
  await expect(link(page, "In your garage")).toBeFocused();
  await link(page, "In your garage").click();
  await page.reload();
  await expect(page.getByRole("heading", { name: model })).toBeVisible();
  await expect(page.locator("main img")).toHaveAttribute("src", /^\/api\/images\//);
  await button(page, "Sell for $300").click();
  await button(page, "Sell it").click();
  await expect(money(page)).toHaveText("$1,800");

  await page.goto("/user/edit");
  await file.setInputFiles({ name: "me.png", mimeType: "image/png", buffer: await page.screenshot() });
  await expect(page.locator("header button img")).toHaveAttribute("src", /^\/api\/images\//);
  await button(page, "Remove it").click();
  await expect(page.locator("header button img")).toHaveAttribute("src", /^\/api\/avatars\//);
});
