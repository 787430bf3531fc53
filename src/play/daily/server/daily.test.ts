import { expect, test } from "vitest";
import { madeTracks } from "#features/racer/server/driving/collections.ts";
import { giveAnswer, quitGame, startDaily } from "#features/socket-says/server/play.ts";
import { latestGame } from "#features/socket-says/server/saving.ts";
import { DAY, HOUR } from "#platform/clock.ts";
import { playSurvival } from "#tests/support/chase.ts";
import { AIRFIELD_TRACK, botLap, driveLap } from "#tests/support/drives.ts";
import { body, PASSWORD, refused, startSite } from "#tests/support/site.ts";
import { newGame, playAll, secretWin } from "#tests/support/solitaire.ts";

const card = async (caller, date = "") => body(await caller.get(`/api/daily?date=${date}`));

async function playSequence(site, { user }, rounds) {
  const { services } = site.server;
  const { id } = await startDaily(services, user.id);
  const shown = async () => (await latestGame(services.store, user.id)).sequence;
  site.clock.advance(3000);
  for (let round = 1; round <= rounds; round++) {
    site.clock.advance(1500 + 400 * round);
    await giveAnswer(services, user.id, { round, text: (await shown()).join() });
  }
  await quitGame(services, user.id);
  return { path: `/api/socket-says/games/${id}`, sequence: await shown() };
}

test("one card has the day's four games, a combined place, and the past days", async () => {
  const site = await startSite();
  const [ann, bob] = [await site.signUp("ann"), await site.signUp("bob")];
  const { store, calendar } = site.server.services;
  // Making a track takes seconds.
  const { name, design, medals } = AIRFIELD_TRACK;
  const [track, endsAt] = ["daily-2026-03-11", calendar.dayEnd(site.clock.now())];
  await store.transaction(track, (tx) =>
    tx.put(madeTracks, { id: track, name, design, medals, physics: 1, endsAt }),
  );
  expect(await card(site)).toMatchObject({
    date: "2026-03-11",
    games: ["deal", "lap", "sequence", "survival"].map((key) => ({ key, played: false, result: null })),
    streak: 0,
    place: null,
  });

  const deal = await newGame(ann, 3, "daily");
  await playAll(ann, deal, (await secretWin(site, deal)).slice(0, 1));
  const lap = botLap(99);
  await driveLap(site, ann, lap, { track: "daily" });
  const { result } = await playSurvival(site, ann, { daily: true }, 10);
  const [anns, bobs] = [await playSequence(site, ann, 2), await playSequence(site, bob, 8)];
  expect(bobs.sequence.slice(0, 3)).toEqual(anns.sequence);
  expect(await ann.get(bobs.path)).toMatchObject(refused(403, "socket-says/secret-today"));
  await expect(playSequence(site, ann, 8)).rejects.toMatchObject({ code: "socket-says/daily-played" });
  const played = {
    games: [
      { played: true, result: null, points: 0 },
      { played: true, result: lap.timeMs, place: 1, points: 100 },
      { played: true, result: 2, place: 2, players: 2, points: 50 },
      { played: true, result: result.score, place: 1, points: 100 },
    ],
    streak: 1,
    points: 250,
    place: 1,
    players: 2,
  };
  expect(await card(ann)).toMatchObject(played);
  expect(await card(bob)).toMatchObject({
    points: 100,
    place: 2,
    leaders: [{ user: { username: "ann" } }, {}],
  });

  site.clock.advance(DAY);
  const [annLater, bobLater] = [await site.logIn("ann"), await site.logIn("bob")];
  expect(body(await annLater.get(bobs.path)).sequence).toEqual(bobs.sequence);
  await driveLap(site, bobLater, botLap(7), { track });
  expect(await driveLap(site, annLater, botLap(1, "perfect"), { track })).toMatchObject({ improved: true });
  expect(await card(annLater, "2026-03-11")).toMatchObject(played);
  expect(await card(annLater)).toMatchObject({ date: "2026-03-12", streak: 1, place: null });
  expect((await card(bobLater)).days).toEqual([{ date: "2026-03-11", games: ["sequence"] }]);
  expect(await site.get("/api/daily?date=2026-03-13")).toMatchObject(refused(404, "daily/not-yet"));
});

test("a streak follows the site's days, comes along with a guest, and ends with a day left out", async () => {
  const site = await startSite({ TIME_ZONE: "Asia/Tokyo", FEATURES: "chase" });
  await playSurvival(site, await site.signUp("ann"), { daily: true }, 1);
  site.clock.advance(3 * HOUR);
  const guest = await site.guest();
  await playSurvival(site, guest, {}, 1);
  expect(await card(guest)).toMatchObject({ date: "2026-03-12", games: [{ key: "survival" }], streak: 0 });
  await playSurvival(site, guest, { daily: true }, 1);
  body(await guest.post("/auth/login", { username: "ann", password: PASSWORD, keepGuestGames: true }));
  const streaks = [];
  while (streaks.length < 3) {
    streaks.push((await card(await site.logIn("ann"))).streak);
    site.clock.advance(DAY);
  }
  expect(streaks).toEqual([2, 2, 0]);
});
