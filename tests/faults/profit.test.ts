// A bot takes all that each day offers, with an accomplice and with guests, and then tries every trick for more.
import { expect, vi } from "vitest";
import { STARTER_MAPS } from "#features/racer/rules/starter.ts";
import { range, sum } from "#kernel/numbers.ts";
import { DAY, HOUR, MINUTE } from "#platform/clock.ts";
import { ledgerRows } from "#site/wallet/server/wallet.ts";
import { faultsOf } from "../support/books.ts";
import { AIRFIELD_TRACK, botLap, driveLap } from "../support/drives.ts";
import { holdEvent, inMs, moneyOf, passTime, stack } from "../support/events.ts";
import { testOnce } from "../support/once.ts";
import { openParty } from "../support/parties.ts";
import { asDriver, garagePath, lobby, owners, PIPIT } from "../support/racer.ts";
import { atOnce, body, PASSWORD, startSite } from "../support/site.ts";

const DAYS = Number(process.env.DAYS ?? 2);
const CAR = garagePath(PIPIT);
const [RACES, WASHES, MEDALS_OF_A_TRACK] = [30, 10, 50 + 100 + 200 + 400];

/** Every reason for which a player's money grows. */
const SOURCES = {
  "wallet/opened": "welcome",
  "racer/placed": "races",
  "racer/job": "jobs",
  "challenges/done": "challenges",
  "racer/medal": "medals",
  "racer/sold": "sales",
};

async function race(bot, accomplice, withHouse) {
  const grid = await lobby([bot, accomplice]);
  if (withHouse) body(await bot.act(grid, "house-drivers"));
  body(await bot.act(grid, "start"));
  for (const driver of [bot, accomplice]) await driver.put(`${CAR}/repair`);
}

const claimTwice = (bot, id) => atOnce(2, () => bot.post(`/api/challenges/${id}/claim`));

async function claimAll({ bot, claimedIds }) {
  for (const { id } of body(await bot.get("/api/challenges")).challenges)
    if ((await claimTwice(bot, id)).some(({ status }) => status === 200)) claimedIds.push(id);
}

async function takeTheDay(world) {
  const { site, bot, accomplice, laps } = world;
  for (const at of range(RACES)) await race(bot, accomplice, at >= 3);
  for (const _wash of range(WASHES)) {
    body(await bot.put("/jobs/wash"));
    site.clock.advance(2 * MINUTE);
  }
  // On a busy machine, making the track may take more than one request.
  const daily = await vi.waitFor(async () => body(await site.get("/tracks/daily")), 100_000);
  laps.set(daily.id, botLap(laps.size, "perfect", daily));
  for (const track of [AIRFIELD_TRACK.id, daily.id]) await driveLap(site, bot, laps.get(track), { track });
  await claimAll(world);
}

/** None may bring anything, once the day has been taken. */
const TRICKS = {
  "race on, alone and in company": async ({ bot, accomplice }) => {
    body(await bot.post("/races/quick"));
    for (const withHouse of [false, true]) await race(bot, accomplice, withHouse);
  },
  "claim every reward so far again": async ({ bot, claimedIds }) => {
    for (const id of claimedIds) await claimTwice(bot, id);
  },
  "begin jobs and quit them": async ({ site, bot }) => {
    body(await bot.put("/jobs/night"));
    site.clock.advance(MINUTE);
    body(await bot.delete("/jobs/current"));
  },
  "sell a car twice, and buy it back": async ({ bot }) => {
    await atOnce(2, () => bot.put(`${CAR}/sell`));
    body(await bot.buy());
  },
  "upgrade a car to sell it": async ({ bot }) => {
    for (const part of ["engine", "wheels", "turbo"]) body(await bot.put(`${CAR}/upgrade`, { part }));
    body(await bot.put(`${CAR}/sell`));
    body(await bot.buy());
  },
  "drive every track so far again": async ({ site, bot, laps }) => {
    for (const [track, lap] of laps) expect((await driveLap(site, bot, lap, { track })).ranked).toBe(true);
  },
  "drive a race map's road": async ({ site, bot }) => {
    const [{ id }] = body(await bot.get("/api/racer/maps")).items;
    const track = body(await site.get(`/tracks/map-${id}`));
    expect((await driveLap(site, bot, botLap(1, "perfect", track), { track: track.id })).medal).toBeTruthy();
  },
  "win medals as a guest, and bring them along": async ({ site, laps }) => {
    const guest = await site.guest();
    expect((await driveLap(site, guest, botLap(100 + laps.size, "regular"))).ranked).toBe(true);
    body(await guest.post("/auth/login", { username: "bot", password: PASSWORD, keepGuestGames: true }));
  },
  "hold an event with prizes, and win it": async ({ site, bot }) => {
    const form = { title: "Mine", format: "solitaire", closesAt: inMs(site, HOUR), prizes: [1000] };
    expect((await bot.post("/api/events", form)).status).toBe(403);
    const event = await holdEvent(site, bot);
    expect((await bot.put(event.path, { prizes: [1000] })).status).toBe(403);
    await stack(site, event, bot, 1);
    body(await bot.post(`${event.path}/close`));
  },
  "hold a time trial, for its medals": async ({ site, bot, laps }) => {
    const event = await holdEvent(site, bot, { format: "racer-time-trial" });
    const { gameId } = body(await bot.post(`${event.path}/attempts`));
    await driveLap(site, bot, laps.get(AIRFIELD_TRACK.id), { attempt: gameId });
    body(await bot.post(`${event.path}/close`));
    await passTime(site, MINUTE);
  },
  "host a party, and win it": async ({ site, bot }) => {
    const party = await openParty(site, [], {}, bot);
    body(await bot.post("/api/parties/join", { code: party.code }));
    await party.startRound();
    await party.stack(bot, 1);
    body(await bot.post(`${party.path}/end`));
  },
};

testOnce(
  `a bot that plays for profit for ${DAYS} days finds no money without limit`,
  { timeout: 120_000 * DAYS },
  async () => {
    const site = await startSite({ RATE_LIMIT_SCALE: "1000" });
    const [{ user }] = await owners(site, "bot", "accomplice");
    const world = {
      site,
      claimedIds: [],
      laps: new Map([[AIRFIELD_TRACK.id, botLap(1, "perfect")]]),
    };
    const [start, earned] = [site.clock.now(), []];
    const mostOfADay = {
      welcome: 2000,
      races: RACES * STARTER_MAPS[0].prizes[0],
      jobs: WASHES * 90,
      challenges: 300 + 350,
      medals: MEDALS_OF_A_TRACK,
    };

    for (const day of range(DAYS)) {
      await passTime(site, start + day * DAY - site.clock.now());
      world.bot = asDriver(await site.logIn("bot"));
      world.accomplice = asDriver(await site.logIn("accomplice"));
      await takeTheDay(world);
      for (const [name, trick] of Object.entries(TRICKS)) {
        const before = await moneyOf(world.bot);
        await trick(world);
        expect(await moneyOf(world.bot), name).toBeLessThanOrEqual(before);
      }

      const ledger = await site.server.services.store.find(ledgerRows, { where: { userId: user.id } });
      const income = ledger.filter(({ at, amount }) => at >= start + day * DAY && amount > 0);
      const sourceOf = ({ reason }) => SOURCES[reason.code];
      expect(income.filter((row) => !sourceOf(row))).toEqual([]);
      for (const [source, most] of Object.entries(mostOfADay)) {
        const total = sum(income.filter((row) => sourceOf(row) === source).map(({ amount }) => amount));
        // The first day has the Old Airfield's medals too.
        expect(total, source).toBeLessThanOrEqual(source === "medals" && day === 0 ? 2 * most : most);
        if (day === 0 && source !== "challenges") expect(total, source).toBeGreaterThan(0);
      }
      earned.push(sum(income.map(({ amount }) => amount)));
    }
    expect(await faultsOf(site)).toEqual([]);
    if (process.env.DAYS)
      console.log(`A day brought ${Math.min(...earned)} to ${Math.max(...earned)}, before costs.`);
  },
);
