import { describe, expect, test } from "vitest";
import { arrange, asDriver, garagePath, lobby, owners, PIPIT } from "#tests/support/racer.ts";
import { atOnce, body, PASSWORD, refused, startSite, statusCounts } from "#tests/support/site.ts";
import { next, openSocket } from "#tests/support/sockets.ts";

const HOUR = 3_600_000;
const names = (race) => race.users.map(({ username }) => username);
const placeOf = (race, name) => race.ranking.find(({ username }) => username === name);

describe("a lobby", () => {
  test("refuses an entry that breaks a rule", async () => {
    const site = await startSite();
    const [ann, bob] = await owners(site, "ann", "bob");
    expect(await ann.host({ map: "Salt Flats" })).toMatchObject(refused(409, "racer/map-locked"));
    expect(await ann.host({ car: "Tansy GL" })).toMatchObject(refused(409, "racer/car-not-owned"));
    expect(await ann.host({ style: "reckless" })).toMatchObject(refused(400, "http/bad-input"));
    const created = await ann.host({ map: " old airfield ", car: "PIPIT 600", style: "Careful" });
    expect(created).toMatchObject({
      status: 201,
      body: { status: "waiting", creator: "ann", ranking: [], users: [{ style: "careful" }] },
    });
    const race = created.body;
    expect(await ann.host()).toMatchObject(refused(409, "racer/already-waiting"));
    expect(await ann.join(race)).toMatchObject(refused(409, "racer/already-waiting"));
    expect(await ann.act(race, "start")).toMatchObject(refused(409, "racer/too-few-cars"));
    expect(await ann.put(`${garagePath(PIPIT)}/sell`)).toMatchObject(refused(409, "racer/car-entered"));
    await arrange(site, bob, { damage: 100 });
    expect(await bob.join(race)).toMatchObject(refused(409, "racer/car-broken"));
    expect(await bob.act(race, "leave")).toMatchObject(refused(409, "racer/not-entered"));
    for (const action of ["start", "house-drivers"])
      expect(await bob.act(race, action)).toMatchObject(refused(403, "racer/not-creator"));
  });

  test("seats ten of twelve who come at once, house drivers making way", async () => {
    const [host, ...others] = await owners(
      await startSite(),
      ...Array.from({ length: 12 }, (_, at) => `driver${at}`),
    );
    const race = await lobby([host]);
    expect(body(await host.act(race, "house-drivers")).users).toHaveLength(6);
    expect(statusCounts(await Promise.all(others.map((other) => other.join(race))))).toEqual({
      200: 9,
      409: 2,
    });
    expect(body(await host.act(race, "start")).ranking.map(({ prize }) => prize)).toEqual([
      600, 420, 300, 210, 150, 0, 0, 0, 0, 0,
    ]);
  });

  test("can be left, and the creator's leaving cancels it", async () => {
    const [ann, bob] = await owners(await startSite(), "ann", "bob");
    const race = await lobby([ann, bob]);
    expect(names(body(await bob.act(race, "leave")))).toEqual(["ann"]);
    body(await bob.join(race));
    expect(body(await ann.act(race, "leave")).status).toBe("cancelled");
    expect(await bob.join(race)).toMatchObject(refused(409, "racer/race-cancelled"));
    expect((await bob.host()).status).toBe(201);
  });

  test("is cancelled after a day", async () => {
    const site = await startSite();
    await lobby(await owners(site, "ann"));
    site.clock.advance(24 * HOUR - 1);
    expect(body(await site.get("/races/all?status=waiting")).total).toBe(1);
    site.clock.advance(1);
    expect((await asDriver(await site.logIn("ann")).host()).status).toBe(201);
    expect(body(await site.get("/races/all")).items.map(({ status }) => status)).toEqual([
      "waiting",
      "cancelled",
    ]);
  });

  test("is live for its entrants and for those who watch", async () => {
    const site = await startSite();
    const [ann, bob, cat] = await owners(site, "ann", "bob", "cat");
    const url = await site.listen();
    const race = await lobby([ann]);
    const [entrant, watcher, guest] = await Promise.all(
      [ann, cat, await site.guest()].map(({ token }) => openSocket(url, { auth: { token } })),
    );
    expect(await watcher.emitWithAck("race:watch", { id: race.id })).toEqual({ ok: true, race });
    expect(await guest.emitWithAck("race:watch", { id: race.id })).toMatchObject({
      ok: false,
      code: "auth/members-only",
    });
    expect(await entrant.emitWithAck("race:watch", 7)).toMatchObject({ ok: false, code: "http/bad-input" });
    for (const act of [() => bob.join(race), () => ann.act(race, "start")]) {
      const heard = [next(entrant, "race:changed"), next(watcher, "race:changed")];
      const changed = body(await act());
      expect(await Promise.all(heard)).toEqual([changed, changed]);
    }
  });
});

describe("a start", () => {
  test("sent ten times at once pays once", async () => {
    const site = await startSite();
    const drivers = await owners(site, "ann", "bob");
    await arrange(site, drivers[0], { respect: 90, damage: 97 });
    const { id } = await lobby(drivers);
    expect(statusCounts(await atOnce(10, () => drivers[0].act({ id }, "start")))).toEqual({ 200: 1, 409: 9 });
    const race = body(await drivers[1].get(`/races/${id}`));
    expect(race.ranking).toMatchObject([
      { place: 1, username: "bob", model: PIPIT, prize: 600, respect: 32, damage: 6 },
      { place: 2, prize: 420, respect: 28, damage: 3 },
    ]);
    expect(race.replay[1].splits.at(-1)).toBe(Math.round(race.ranking[0].time * 1000));
    expect(await drivers[0].profile()).toMatchObject({
      money: 1220,
      respect: 118,
      level: 2,
      nextLevelAt: 300,
      rank: 1,
      recentRaces: [{ id }],
    });
    expect(await drivers[1].profile()).toMatchObject({
      money: 1400,
      rank: 2,
      onShow: [{ raceId: id, prize: 600 }],
    });
    expect((await drivers[0].car()).damage).toBe(100);
    expect(body(await site.get("/api/leaderboards/racer-respect")).top.map(({ score }) => score)).toEqual([
      118, 32,
    ]);
  });

  test("with one person pays half, and house drivers nothing", async () => {
    const [ann] = await owners(await startSite(), "ann");
    const reply = await ann.post("/races/quick");
    const { place, prize } = placeOf(reply.body, "ann");
    expect([reply.status, prize]).toEqual([201, (reply.body.map.prizes[place - 1] ?? 0) / 2]);
    expect(reply.body.ranking.filter(({ house }) => house).map((row) => row.prize + row.respect)).toEqual([
      0, 0, 0, 0, 0,
    ]);
  });

  test("counts thirty times a day, by the site's time zone", async () => {
    const site = await startSite({ TIME_ZONE: "Asia/Tokyo" });
    const [ann, bob] = await owners(site, "ann", "bob");
    const run = async () => placeOf(body(await ann.act(await lobby([ann, bob]), "start")), "ann");
    for (let count = 0; count < 30; count++) {
      expect((await run()).prize).toBeGreaterThan(0);
      if (count % 10 === 9) for (const driver of [ann, bob]) await arrange(site, driver, { damage: 1 });
    }
    expect((await ann.profile()).racesLeftToday).toBe(0);
    expect(await run()).toMatchObject({ prize: 0, respect: 0, damage: 0 });
    site.clock.advance(3 * HOUR);
    expect(await run()).toMatchObject({ damage: 6 });
  });

  test("is followed by one rematch, however many ask", async () => {
    const [ann, bob, cat] = await owners(await startSite(), "ann", "bob", "cat");
    const race = await lobby([ann, bob]);
    for (const action of ["house-drivers", "start"]) body(await ann.act(race, action));
    expect(await cat.act(race, "rematch")).toMatchObject(refused(409, "racer/not-entered"));
    const ids = (await Promise.all([ann, bob, ann].map((driver) => driver.act(race, "rematch")))).map(
      (reply) => body(reply).id,
    );
    expect(new Set(ids).size).toBe(1);
    const { users } = body(await cat.get(`/races/${ids[0]}`));
    expect(users.map(({ house }) => house).sort()).toEqual([false, false, true, true, true, true]);
  });
});

test("a deleted account leaves its lobby, and is a deleted player in others' races", async () => {
  const site = await startSite();
  const [ann, bob] = await owners(site, "ann", "bobby");
  const finished = await lobby([bob, ann]);
  body(await bob.act(finished, "start"));
  body(await bob.post("/races/quick"));
  const open = await lobby([ann, bob]);
  body(await bob.delete("/api/user/delete", { password: PASSWORD }));

  const race = body(await ann.get(`/races/${finished.id}`));
  expect([race.creator, ...names(race)]).toEqual(["deleted player", "deleted player", "ann"]);
  expect(names(body(await ann.get(`/races/${open.id}`)))).toEqual(["ann"]);
  expect(body(await site.get("/races/all")).total).toBe(2);
  expect(await site.dump()).not.toMatch(new RegExp(`${bob.user.id}|bobby`));
});
