import { expect, test } from "vitest";
import { DAY, HOUR, MINUTE, SECOND } from "#platform/clock.ts";
import { faultsOf } from "../support/books.ts";
import { botLap, driveLap } from "../support/drives.ts";
import { holdEvent, passTime, stack, trophiesOf } from "../support/events.ts";
import { testOnce } from "../support/once.ts";
import { openParty } from "../support/parties.ts";
import { arrange, asDriver, lobby, owners } from "../support/racer.ts";
import { body, refused, startSite } from "../support/site.ts";
import { luckyGame, winEasyGame } from "../support/solitaire.ts";
import { keepFirstTasks } from "../support/storage.ts";

const TRIAL = { format: "racer-time-trial", repeat: "daily", prizes: [500] };

async function siteAt(time, env = {}) {
  const site = await startSite({ RATE_LIMIT_SCALE: "100", ...env });
  site.clock.advance(Date.parse(time) - site.clock.now());
  await keepFirstTasks(site.storage);
  const [admin, [ann, bob]] = [await site.staff("admin"), await owners(site, "ann", "bob")];
  return { site, admin, ann, bob };
}

/** In a race of two, both are on the podium. Gives the status of Ann's claim. */
async function doChallenge(ann, bob) {
  for (const driver of [ann, bob]) await driver.put("/profile/cars/Pipit%20600/repair");
  body(await ann.act(await lobby([ann, bob]), "start"));
  return (await ann.post(`/api/challenges/${body(await ann.get("/api/challenges")).day}-racer/claim`)).status;
}

async function enterTrial(site, player, { id }, lap = botLap(1)) {
  const { gameId } = body(await player.post(`/api/events/${id}/attempts`));
  await driveLap(site, player, lap, { attempt: gameId });
}

const paidFor = async (driver, words) =>
  (await driver.ledger()).filter(({ reason }) => reason.includes(words));
const eventsOf = async (site, status) => body(await site.get(`/api/events?status=${status}&sort=asc`)).items;

test("a clock that jumps an hour over midnight, and back, and on, gives each day's pay once", async () => {
  const { site, ann, bob } = await siteAt("2026-03-11T23:30Z");
  await arrange(site, ann, { money: 5000 });
  const visits = [];
  for (const jump of [0, HOUR, -HOUR, HOUR]) {
    await passTime(site, jump);
    const claim = await doChallenge(ann, bob);
    const { ranked } = body(await ann.post("/v1/game", { draw: 3, deal: "daily" }));
    const { racesLeftToday, friendlies } = await ann.profile();
    visits.push([claim, ranked, racesLeftToday, friendlies.length]);
  }
  // A race on a day that has come back counts for the later one.
  expect(visits).toEqual([
    [200, true, 29, 1],
    [200, true, 29, 1],
    [409, false, 28, 2],
    [409, false, 27, 3],
  ]);
  expect(await faultsOf(site)).toEqual([]);
});

test("a clock that was a year ahead takes no day's races or daily deal from anyone", async () => {
  const { site } = await siteAt("2027-03-11T12:00Z");
  for (const jump of [0, -365 * DAY, DAY]) {
    await passTime(site, jump);
    const ann = asDriver(await site.logIn("ann"));
    body(await ann.post("/races/quick"));
    expect((await ann.profile()).racesLeftToday).toBe(29);
    expect(body(await ann.post("/v1/game", { draw: 3, deal: "daily" })).ranked).toBe(true);
  }
});

test("what a jump ahead has ended stays ended, and is paid once, when the clock comes back", async () => {
  const { site, admin, ann, bob } = await siteAt("2026-03-11T12:00Z");
  const event = await holdEvent(site, admin, { ...TRIAL, closesAt: "2026-03-11T12:30:00Z" });
  await enterTrial(site, ann, event);
  for (const [at, rival] of (await owners(site, "eve", "flo")).entries())
    await enterTrial(site, rival, event, botLap(at + 2, "beginner"));
  body(await ann.put("/jobs/tyres"));
  const party = await openParty(site, ["Cy", "Di"], {}, admin);
  await party.startRound();
  const game = await party.stack(party.players[0], 1, { givesUp: false });

  for (const jump of [HOUR, -HOUR, HOUR]) {
    await passTime(site, jump);
    expect(await bob.post(`${event.path}/attempts`)).toMatchObject(refused(409, "contests/closed"));
    expect((await party.attempt(party.players[1])).status).toBe(409);
    expect(body(await party.players[0].get(game)).status).not.toBe("playing");
    expect(await party.table()).toEqual(["1 Cy 1000", "2 Di 0"]);
    expect([await paidFor(ann, "in Cup"), await paidFor(ann, "Job")]).toMatchObject([
      [{ amount: 500 }],
      [{ amount: 350 }],
    ]);
    expect(body(await site.get("/api/events")).total).toBe(2);
    expect(await trophiesOf(site, "ann")).toEqual(["1 Cup"]);
  }
  expect(await faultsOf(site)).toEqual([]);
});

test("games go on through a jump back, and none ends with less than no time", async () => {
  const { site, admin, ann, bob } = await siteAt("2026-03-11T12:00Z");
  const event = await holdEvent(site, admin, { opensAt: "2026-03-11T10:00:00Z" });
  await stack(site, event, bob, 1, { ms: -HOUR });
  const { seconds } = await winEasyGame(site, ann, await luckyGame(site, ann), -HOUR / SECOND);
  const [{ result }] = body(await site.get(`${event.path}/standings`)).items;
  expect(result).toEqual({ cards: 1, seconds: 0 });
  expect(seconds).toBeGreaterThanOrEqual(0);
  expect(await faultsOf(site)).toEqual([]);
});

// Santiago changes its clocks at midnight, so that one day has no 00:00 and another has 23:00 twice.
testOnce.for([
  ["Europe/Berlin", "2026-03-27T23:00Z", ["03-28 24", "03-29 23", "03-30 24"]],
  ["Europe/Berlin", "2026-10-23T22:00Z", ["10-24 24", "10-25 25", "10-26 24"]],
  ["America/Santiago", "2026-04-03T03:00Z", ["04-03 24", "04-04 25", "04-05 24"]],
  ["America/Santiago", "2026-09-05T04:00Z", ["09-05 24", "09-06 23", "09-07 24"]],
])(
  "in %s from %s, each day has one challenge and one daily event",
  async ([TIME_ZONE, midnight, expected]) => {
    const { site, admin } = await siteAt(midnight, { TIME_ZONE });
    await holdEvent(site, admin, { ...TRIAL, closesAt: new Date(Date.parse(midnight) + 21 * HOUR) });
    const days = [];
    for (let now = Date.parse(midnight); days.length < 3; ) {
      const { day, endsAt } = body(await site.get("/api/challenges"));
      const claims = [];
      // Its first moment, and its last hour but one, which the clocks may bring back, and its last second.
      for (const time of [now, Date.parse(endsAt) - 90 * MINUTE, Date.parse(endsAt) - SECOND]) {
        await passTime(site, time - site.clock.now());
        const ann = asDriver(await site.logIn("ann"));
        claims.push(await doChallenge(ann, asDriver(await site.logIn("bob"))));
        if (time !== now) continue;
        await passTime(site, 2 * HOUR);
        await enterTrial(site, ann, (await eventsOf(site, "open"))[0]);
      }
      expect(claims).toEqual([200, 409, 409]);
      days.push(`${day.slice(5)} ${(Date.parse(endsAt) - now) / HOUR}`);
      now = Date.parse(endsAt);
      await passTime(site, SECOND);
    }
    expect(days).toEqual(expected);
    const ann = asDriver(await site.logIn("ann"));
    const local = new Intl.DateTimeFormat("sv-SE", {
      timeZone: TIME_ZONE,
      dateStyle: "short",
      timeStyle: "short",
    });
    expect((await eventsOf(site, "closed")).map(({ closesAt }) => local.format(new Date(closesAt)))).toEqual(
      expected.map((day) => `2026-${day.slice(0, 5)} 21:00`),
    );
    expect([(await paidFor(ann, "Challenge")).length, (await paidFor(ann, "in Cup")).length]).toEqual([3, 3]);
    expect(await faultsOf(site)).toEqual([]);
  },
);

test("a server that was off for a week settles what fell due, once, and goes on with today", async () => {
  const { site, admin, ...before } = await siteAt("2026-03-11T12:00Z");
  await enterTrial(
    site,
    before.ann,
    await holdEvent(site, admin, { ...TRIAL, closesAt: "2026-03-11T20:00:00Z" }),
  );
  expect(await doChallenge(before.ann, before.bob)).toBe(200);
  body(await before.ann.put("/jobs/night"));
  await lobby([before.bob]);
  const party = await openParty(site, ["Cy"], {}, admin);
  await party.startRound();
  await party.stack(party.players[0], 1, { givesUp: false });

  site.clock.advance(7 * DAY);
  await site.restart();
  await site.restart();
  const [ann, bob] = [asDriver(await site.logIn("ann")), asDriver(await site.logIn("bob"))];
  expect([await paidFor(ann, "in Cup"), await paidFor(ann, "Job")]).toMatchObject([
    [{ amount: 500 }],
    [{ amount: 3200 }],
  ]);
  expect(await eventsOf(site, "closed")).toMatchObject([{ final: true }]);
  expect(await eventsOf(site, "open")).toMatchObject([{ closesAt: "2026-03-18T20:00:00.000Z" }]);
  expect((await party.read(await site.logIn("admin"))).players).toMatchObject([{ points: 1000 }]);
  expect(await bob.profile()).toMatchObject({ waitingIn: null, racesLeftToday: 30 });
  expect((await bob.post("/api/challenges/2026-03-11-racer/claim")).status).toBe(200);
  expect(await doChallenge(ann, bob)).toBe(200);
  expect(await faultsOf(site)).toEqual([]);
});
