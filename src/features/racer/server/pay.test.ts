import { expect, test } from "vitest";
import { sum } from "#kernel/numbers.ts";
import { garagePath, lobby, owners, PIPIT } from "#tests/support/racer.ts";
import { body, startSite } from "#tests/support/site.ts";

const DAY = 24 * 3_600_000;

/** The prizes of a race at the Old Airfield, which lists 600, 420, 300, 210 and 150. */
async function run(drivers, ...before) {
  const race = await lobby(drivers);
  for (const action of before) body(await drivers[0].act(race, action));
  const { ranking } = body(await drivers[0].act(race, "start"));
  for (const driver of drivers) await driver.put(`${garagePath(PIPIT)}/repair`);
  return ranking;
}
const prizes = (ranking) => ranking.map(({ prize }) => prize);

test("three friendlies a day with one rival pay in full, and later ones a tenth for each other car", async () => {
  const site = await startSite();
  const [ann, bob] = await owners(site, "ann", "bob");
  const paid = [];
  for (let count = 0; count < 30; count++) paid.push(prizes(await run([ann, bob])));
  expect(paid).toEqual([...Array(3).fill([600, 420]), ...Array(27).fill([60, 42])]);

  const [first, second] = [await ann.profile(), await bob.profile()];
  expect(first.friendlies).toEqual(Array(3).fill([bob.user.id]));
  // Each had 800, and paid 30 repairs of 15.
  expect(first.money + second.money).toBe(2 * (800 - 450) + 3 * 1020 + 27 * 102);

  site.clock.advance(DAY / 2 - 1);
  expect((await ann.profile()).friendlies).toHaveLength(3);
  site.clock.advance(1);
  expect(body(await (await site.logIn("ann")).get("/profile")).friendlies).toEqual([]);
});

test("a new rival pays in full again, up to six friendlies a day", async () => {
  const [ann, bob, cat, dan] = await owners(await startSite(), "ann", "bob", "cat", "dan");
  for (const rival of [bob, bob, bob, cat, cat, cat])
    expect(prizes(await run([ann, rival]))).toEqual([600, 420]);
  const ranking = await run([ann, cat, dan]);
  const tenths = ranking.map(({ username, prize }, at) => [username, (10 * prize) / [600, 420, 300][at]]);
  expect(Object.fromEntries(tenths)).toEqual({ ann: 2, cat: 10, dan: 10 });
});

test("with house drivers on the grid, friends are always paid in full, and use up no friendly", async () => {
  const [ann, bob] = await owners(await startSite(), "ann", "bob");
  for (let count = 0; count < 3; count++) await run([ann, bob]);
  const people = (await run([ann, bob], "house-drivers")).filter(({ house }) => !house);
  expect(prizes(people)).toEqual(people.map(({ place }) => [600, 420, 300, 210, 150, 0][place - 1]));
  expect((await ann.profile()).friendlies).toHaveLength(3);
});

test("a rematch that leaves one person with one house driver pays a tenth", async () => {
  const drivers = await owners(await startSite(), "ann", "bob", "cat", "dan", "eve");
  const [ann] = drivers;
  const race = await lobby(drivers);
  for (const action of ["house-drivers", "start"]) body(await ann.act(race, action));
  const { ranking } = body(await ann.act(body(await ann.act(race, "rematch")), "start"));
  expect([60, 42]).toContain(sum(prizes(ranking)));
});

test("Quick Race draws from every map that ties for the highest level", async () => {
  const site = await startSite();
  const [[ann], moderator] = [await owners(site, "ann"), await site.staff("moderator")];
  const rewards = { prizes: [0, 0, 0, 0, 0], respectGiven: [0, 0, 0, 0, 0], damageToTake: 0, laps: 1 };
  body(await moderator.post("/maps/add", { name: "Car Park", ...rewards }));
  const seen = new Set();
  // Missing one of three in 60 draws has a chance below one in ten billion.
  for (let count = 0; count < 60 && seen.size < 3; count++) {
    seen.add(body(await ann.post("/races/quick")).map.name);
    await ann.put(`${garagePath(PIPIT)}/repair`);
  }
  expect([...seen].sort()).toEqual(["Car Park", "Old Airfield", "Orchard Lanes"]);
});
