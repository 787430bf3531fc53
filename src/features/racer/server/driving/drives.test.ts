import { expect, test } from "vitest";
import { range } from "#kernel/numbers.ts";
import { seededRandom } from "#kernel/random.ts";
import { DAY } from "#platform/clock.ts";
import { AIRFIELD_TRACK, botLap, driveLap, startDrive } from "#tests/support/drives.ts";
import { members, moneyOf, passTime } from "#tests/support/events.ts";
import { arrange, garagePath, lobby, owners, PIPIT } from "#tests/support/racer.ts";
import { atOnce, body, PASSWORD, refused, startSite } from "#tests/support/site.ts";
import { medalLap } from "../../rules/driving/medal-laps.ts";
import { MEDALS } from "../../rules/driving/medals.ts";
import { drive } from "../../rules/simulation.ts";
import { races } from "../collections.ts";
import { checkDriving } from "./check.ts";
import { drives, LIMITS, trackMedals } from "./collections.ts";

const TRACK = "/tracks/old-airfield";
const [BRONZE, GOLD] = [botLap(1, "beginner"), botLap(1, "perfect")];

async function boardOf(site, query = "", track = TRACK) {
  const { items } = body(await site.get(`${track}/times?${query}`));
  return items.map(({ place, user, timeMs }) => [place, user.username, timeMs]);
}

async function faultsOf(site) {
  const faults = [];
  for await (const fault of checkDriving(site.server.services.store)) faults.push(fault);
  return faults;
}

test("a lap is timed by replay, pays each medal once, opens tracks, and has a ghost with no inputs", async () => {
  const site = await startSite();
  const ann = await site.signUp("ann");
  const start = await moneyOf(ann);
  const first = await startDrive(ann);
  site.clock.advance(BRONZE.timeMs);
  const send = () => ann.put(first.path, { inputs: BRONZE.inputs });
  const replies = [...(await atOnce(2, send)), await send()].map(body);
  const bronze = { finished: true, timeMs: BRONZE.timeMs, medal: "bronze", reward: 50, ranked: true };
  for (const reply of replies) expect(reply).toMatchObject(bronze);
  expect(await ann.put(first.path, { inputs: GOLD.inputs })).toMatchObject(
    refused(409, "racer/other-inputs"),
  );

  const best = await driveLap(site, ann, GOLD);
  expect(best).toMatchObject({
    newMedals: ["silver", "gold"],
    reward: 300,
    opened: ["harbour-lights", "switchback-hill"],
    improved: true,
  });
  expect(await driveLap(site, ann, BRONZE)).toMatchObject({ ranked: true, reward: 0, improved: false });
  expect(await moneyOf(ann)).toBe(start + 350);
  expect(await boardOf(site)).toEqual([[1, "ann", GOLD.timeMs]]);
  expect(await boardOf(site, "version=2")).toEqual([]);
  expect(body(await ann.get("/api/leaderboards/racer-respect")).top).toEqual([]);
  expect(body(await ann.get("/api/challenges")).challenges.filter(({ done }) => done)).toMatchObject([
    { key: "driving" },
  ]);

  const { items, medalsWon } = body(await ann.get("/tracks"));
  expect([items.length, medalsWon, items.filter(({ locked }) => !locked).length]).toEqual([12, 3, 5]);
  expect(items[0]).toMatchObject({ medal: "gold", best: { house: { driveId: best.id }, garage: null } });
  const ghost = await site.get(`${best.path}/ghost`);
  expect(ghost.body).toMatchObject({ timeMs: GOLD.timeMs, splits: best.splits, user: { username: "ann" } });
  expect(ghost.body.positions.length).toBeGreaterThan(GOLD.timeMs / 100);
  expect(ghost.text).not.toContain("inputs");
  expect(body(await site.get(`${TRACK}/ghosts/author`)).timeMs).toBe(items[0].medals.author);
});

test("a lap that is early, unfinished or someone else's is not ranked, and bad inputs lose nothing", async () => {
  const site = await startSite();
  const [ann, bob] = await members(site, "ann", "bob");
  const nothing = (reason) => ({ ranked: false, reason, reward: 0, medal: null });
  expect(await driveLap(site, bob, { ...GOLD, timeMs: GOLD.timeMs - 1 })).toMatchObject(nothing("too-early"));
  const kept = await driveLap(site, ann, GOLD);
  const disguised = [
    ...GOLD.inputs.flatMap(([ticks, ...rest]) => Array(ticks).fill([1, ...rest])),
    [9, 5, 2],
  ];
  for (const inputs of [disguised, medalLap("old-airfield", "gold")])
    expect(await driveLap(site, bob, { inputs, timeMs: 60_000 })).toMatchObject(nothing("copied"));

  const { path } = await startDrive(bob);
  for (const inputs of [[[18_001, 0, 1]], [[1, 101, 0]], [[0, 0, 0]], "left"])
    expect(await bob.put(path, { inputs })).toMatchObject(refused(400, "http/bad-input"));
  expect(await ann.put(path, { inputs: [] })).toMatchObject(refused(403, "racer/not-your-drive"));
  expect(body(await bob.put(path, { inputs: [[60, 0, 1]] }))).toMatchObject({
    ...nothing("unfinished"),
    finished: false,
    timeMs: null,
  });
  expect(body(await site.get(`${path}/ghost`)).positions).toHaveLength(11);
  expect(await boardOf(site)).toEqual([[1, "ann", GOLD.timeMs]]);

  await startDrive(bob);
  await passTime(site, 7 * DAY);
  expect((await site.server.services.store.find(drives, {})).map(({ id }) => id)).toEqual([kept.id]);
  expect((await site.dump()).match(/"drive\//g)).toHaveLength(1);
});

test("a garage car drives as it was at the start, on its own board, and rivals are the neighbours there", async () => {
  const site = await startSite();
  const [ann] = await owners(site, "ann");
  await arrange(site, ann, { damage: 40 });
  const { path, car } = await startDrive(ann, { track: AIRFIELD_TRACK.id, car: PIPIT });
  body(await ann.put(`${garagePath(PIPIT)}/repair`));
  const { inputs, timeMs } = botLap(1, "regular", AIRFIELD_TRACK, car);
  site.clock.advance(timeMs);
  expect([car.damage, body(await ann.put(path, { inputs })).timeMs]).toEqual([40, timeMs]);
  expect(await boardOf(site, "class=garage")).toEqual([[1, "ann", timeMs]]);
  // Its handling counts, so the time is not ranked among those from before it had any.
  expect(car.handling).toBe("grip");
  expect(botLap(1, "regular", AIRFIELD_TRACK, { ...car, handling: undefined }).timeMs).not.toBe(timeMs);
  expect(await boardOf(site, "class=garage&physics=2")).toEqual([[1, "ann", timeMs]]);
  expect(await boardOf(site, "class=garage&physics=1")).toEqual([]);

  const [bob, cy] = await members(site, "bob", "cy");
  const middle = botLap(1);
  for (const [player, lap] of [
    [ann, BRONZE],
    [bob, middle],
    [cy, GOLD],
  ])
    await driveLap(site, player, lap);
  expect(await boardOf(site, "size=2&page=2")).toEqual([[3, "ann", BRONZE.timeMs]]);
  expect((await boardOf(site, "size=2&sort=desc")).map(([place]) => place)).toEqual([3, 2]);
  expect(body(await ann.get(`${TRACK}/rivals`))).toMatchObject({
    best: { place: 3 },
    above: { place: 2, timeMs: middle.timeMs },
    record: { user: { username: "cy" } },
  });
});

test("staff strike a time, and the player's next best that was not struck takes its place", async () => {
  const site = await startSite();
  const [ann, moderator] = [await site.signUp("ann"), await site.staff("moderator")];
  const laps = [await driveLap(site, ann, GOLD), await driveLap(site, ann, BRONZE)];
  await driveLap(site, ann, { ...botLap(1), timeMs: 0 });
  const strike = ({ id }, track = TRACK) => moderator.delete(`${track}/times/${id}`);
  const missing = refused(404, "racer/no-such-time");
  expect(await strike(laps[1])).toMatchObject(missing);
  expect(await strike(laps[0], "/tracks/harbour-lights")).toMatchObject(missing);

  body(await strike(laps[0]));
  body(await ann.put(laps[0].path, { inputs: GOLD.inputs }));
  expect(await boardOf(site)).toEqual([[1, "ann", BRONZE.timeMs]]);
  body(await strike(laps[1]));
  expect(await boardOf(site)).toEqual([]);
  expect(body(await ann.get(TRACK)).medal).toBe("gold");
  expect(await faultsOf(site)).toEqual([]);

  expect(await site.dump()).toContain('"player":"ann"');
  body(await ann.delete("/api/user/delete", { password: PASSWORD }));
  expect(await site.dump()).not.toContain('"ann"');
});

test("a suspended driver's time leaves the track's board, and comes back", async () => {
  const site = await startSite();
  const [ann, bob, admin] = [await site.signUp("ann"), await site.signUp("bob"), await site.staff("admin")];
  await driveLap(site, ann, GOLD);
  await driveLap(site, bob, BRONZE);
  const before = await boardOf(site);
  body(await admin.put(`/api/admin/users/${ann.user.id}`, { suspended: true }));
  expect(await boardOf(site)).toEqual([[1, "bob", BRONZE.timeMs]]);
  expect(await faultsOf(site)).toEqual([]);
  body(await admin.put(`/api/admin/users/${ann.user.id}`, { suspended: false }));
  expect(await boardOf(site)).toEqual(before);
});

test("a guest's medals are paid on signing up, or on logging in unless the account had them", async () => {
  const site = await startSite();
  const [first, second] = [await site.guest(), await site.guest()];
  const start = await moneyOf(await site.signUp("bob"));
  expect(await driveLap(site, first, BRONZE)).toMatchObject({
    medal: "bronze",
    reward: 0,
    rewardWaiting: 50,
  });
  await driveLap(site, second, GOLD);
  expect(await faultsOf(site)).toEqual([]);

  const login = { username: "ann", password: PASSWORD };
  const ann = site.loggedIn(await first.post("/auth/signup", login));
  expect(await moneyOf(ann)).toBe(start + 50);
  body(await second.post("/auth/login", { ...login, keepGuestGames: true }));
  expect(await moneyOf(ann)).toBe(start + 350);
  expect(await boardOf(site)).toEqual([[1, "ann", GOLD.timeMs]]);
  expect(await driveLap(site, ann, GOLD)).toMatchObject({ ranked: true, reward: 0 });
  expect(await faultsOf(site)).toEqual([]);

  const { store } = site.server.services;
  await store.transaction("harm", (tx) =>
    tx.update(trackMedals, { userId: ann.user.id }, { set: { paid: 4 } }),
  );
  expect(await faultsOf(site)).toEqual([
    expect.stringContaining("4 payments, where 3"),
    expect.stringContaining("is due one payment, but was paid []"),
  ]);
});

test("a guest is told all that waits, and gets that much", async () => {
  const site = await startSite();
  const guest = await site.guest();
  const start = await moneyOf(await site.signUp("bob"));
  await driveLap(site, guest, BRONZE);
  expect(await driveLap(site, guest, GOLD)).toMatchObject({
    newMedals: ["silver", "gold"],
    rewardWaiting: 350,
  });
  const ann = site.loggedIn(await guest.post("/auth/signup", { username: "ann", password: PASSWORD }));
  expect(await moneyOf(ann)).toBe(start + 350);
});

test("the day's track is made once, can be driven, and keeps its board when the next day comes", async () => {
  const site = await startSite();
  const ann = await site.signUp("ann");
  const [daily, twin] = (await atOnce(2, () => site.get("/tracks/daily"))).map(body);
  expect(twin).toEqual(daily);
  const lap = botLap(99, "regular", daily);
  expect(await driveLap(site, ann, lap, { track: "daily" })).toMatchObject({
    track: "daily-2026-03-11",
    ranked: true,
  });
  expect(await site.get("/tracks/daily-2026-03-12")).toMatchObject(refused(404, "racer/no-such-track"));
  site.clock.advance(DAY);
  await site.restart();
  expect(body(await site.get(`/tracks/${daily.id}`))).toEqual(daily);
  expect(await boardOf(site, "", `/tracks/${daily.id}`)).toEqual([[1, "ann", lap.timeMs]]);
});

test("a qualifying lap adds its pace to that seat alone, until the race is run", async () => {
  const site = await startSite();
  const [ann, bob, cy] = await owners(site, "ann", "bob", "cy");
  const race = await lobby([ann, bob]);
  const form = { race: race.id };
  expect(await cy.post("/racer/drives", form)).toMatchObject(refused(409, "racer/not-entered"));
  const late = await startDrive(bob, form);
  const track = body(await site.get(`/tracks/${late.track}`));
  const lap = botLap(1, "perfect", track);
  expect(await driveLap(site, ann, lap, form)).toMatchObject({ pace: 0.02, reward: 0, improved: true });
  const slow = await driveLap(site, ann, botLap(99, "beginner", track), form);
  expect([slow.improved, slow.pace > 0 && slow.pace < 0.02]).toEqual([false, true]);

  const { users, replay } = body(await ann.act(race, "start"));
  expect(users.map(({ qualifying }) => qualifying)).toEqual([{ timeMs: lap.timeMs, pace: 0.02 }, undefined]);
  const { seed, map } = await site.server.services.store.get(races, race.id);
  const random = seededRandom(seed);
  const [anns, bobs] = users.map(({ car }) => drive(car, "normal", map, random).splits);
  expect(anns.at(-1) / replay[0].splits.at(-1)).toBeCloseTo(1.02, 3);
  expect(replay[1].splits).toEqual(bobs);
  const { inputs } = botLap(98, "regular", track);
  expect(body(await bob.put(late.path, { inputs }))).toMatchObject({ ranked: false, reason: "too-late" });
});

test("a lap with one input changed is a copy of a medal's or another player's, and not of one's own", async () => {
  const site = await startSite();
  const [ann, bob] = await members(site, "ann", "bob");
  function changed(inputs, column) {
    const copy = structuredClone(inputs);
    const turn = copy.findLast(([, steer]) => steer !== 0);
    turn[column] += column === 0 || turn[1] < 0 ? 1 : -1;
    return { inputs: [...copy, [60, 0, 1]], timeMs: 90_000 };
  }
  await driveLap(site, ann, GOLD);
  for (const inputs of [GOLD.inputs, ...MEDALS.map((medal) => medalLap("old-airfield", medal))])
    for (const column of [0, 1])
      expect(await driveLap(site, bob, changed(inputs, column))).toMatchObject({
        reason: "copied",
        reward: 0,
      });
  expect(await driveLap(site, ann, changed(GOLD.inputs, 1))).toMatchObject({ ranked: true });
});

test("a player keeps a limited number of drives, but for bests and medals", async () => {
  const site = await startSite();
  const ann = await site.signUp("ann");
  const { store } = site.server.services;
  const first = await driveLap(site, ann, botLap(1));
  const oldest = await driveLap(site, ann, { inputs: [[60, 0, 1]], timeMs: 1000 });
  const [kept, unranked] = [await store.get(drives, first.id), await store.get(drives, oldest.id)];
  const copies = (count, drive) =>
    range(count).map((at) => ({ ...drive, id: `${drive.id}-${at}`, createdAt: drive.createdAt + 1 }));
  await store.transaction("test", (tx) =>
    tx.insertMany(drives, [
      ...copies(LIMITS.keptDrives, kept),
      ...copies(LIMITS.expiringDrives - 1, unranked),
    ]),
  );
  const [slower, quicker] = [
    await driveLap(site, ann, botLap(1, "beginner")),
    await driveLap(site, ann, GOLD),
  ];
  expect([slower.ranked, quicker.ranked]).toEqual([true, true]);
  expect(await site.get(`${oldest.path}/ghost`)).toMatchObject(refused(404, "racer/no-such-drive"));
  expect(await store.getBlob(`drive/${oldest.id}`)).toBeUndefined();
  await passTime(site, 7 * DAY);
  const statuses = [first, slower, quicker].map(async ({ path }) => (await site.get(`${path}/ghost`)).status);
  expect(await Promise.all(statuses)).toEqual([200, 404, 200]);
});
