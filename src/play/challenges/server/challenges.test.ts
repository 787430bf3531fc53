import { expect, test } from "vitest";
import { giveAnswer, quitGame, startGame } from "#features/socket-says/server/play.ts";
import { latestGame } from "#features/socket-says/server/saving.ts";
import { HOUR } from "#platform/clock.ts";
import { ratingOf } from "#tests/support/carcool.ts";
import { playChase, playSurvival } from "#tests/support/chase.ts";
import { botLap, driveLap } from "#tests/support/drives.ts";
import { arrange, owners } from "#tests/support/racer.ts";
import { atOnce, body, PASSWORD, refused, startSite, statusCounts } from "#tests/support/site.ts";
import { luckyGame, newGame, winEasyGame } from "#tests/support/solitaire.ts";
import { keepFirstTasks } from "#tests/support/storage.ts";

const today = async (caller) =>
  Object.fromEntries(body(await caller.get("/api/challenges")).challenges.map((each) => [each.key, each]));
const LAP = botLap(1, "perfect");
const champions = async (site, period = "all") =>
  body(await site.get(`/api/leaderboards/championship?period=${period}`)).top.map(
    ({ user, score }) => `${user.username} ${score}`,
  );

async function repeatSymbols(site, { user }, rounds) {
  const { services } = site.server;
  await startGame(services, user.id, { set: "classic", goal: "endless" });
  for (let round = 1; round <= rounds; round++) {
    site.clock.advance(1500 + 400 * round);
    await giveAnswer(services, user.id, {
      round,
      text: (await latestGame(services.store, user.id)).sequence.join(),
    });
  }
  await quitGame(services, user.id);
}

test("each feature's challenge is done by playing it, and not by less", async () => {
  const site = await startSite();
  const [ann] = await owners(site, "ann");
  body(await ann.post(`${await newGame(ann)}/give-up`));
  await repeatSymbols(site, ann, 7);
  await repeatSymbols(site, ann, 2);
  await playChase(site, ann, "easy", 8);
  await playSurvival(site, ann, {}, 5);
  body(await ann.post("/api/newrating", ratingOf("Mazda", "MX-5")));
  expect(await today(ann)).toMatchObject({
    solitaire: { progress: 0 },
    "socket-says": { progress: 7, goal: 8 },
    chase: { done: false },
    survival: { progress: 0 },
    driving: { done: false },
  });
  expect(await champions(site)).toEqual([]);

  await winEasyGame(site, ann, await luckyGame(site, ann));
  await repeatSymbols(site, ann, 9);
  await driveLap(site, ann, LAP);
  while ((await playSurvival(site, ann, {}, 120)).result.duration < 120);
  while ((await playChase(site, ann, "easy", 120)).result.level < 4);
  for (let place = 9; place > 3; ) {
    expect((await today(ann)).racer.done).toBe(false);
    await arrange(site, ann, { damage: 1 });
    place = body(await ann.post("/races/quick")).ranking.find(({ seat }) => seat === 0).place;
  }
  expect(
    Object.values(await today(ann)).map(({ done, progress, goal }) => done && progress === goal),
  ).toEqual(Array(6).fill(true));
  expect(await champions(site)).toEqual(["ann 6"]);
});

test("a challenge pays once, however many claims arrive at once, and gives no respect", async () => {
  const site = await startSite();
  const [ann] = await owners(site, "ann");
  const { id, reward } = (await today(ann))["socket-says"];
  const claim = () => ann.post(`/api/challenges/${id}/claim`);
  expect(await claim()).toMatchObject(refused(409, "challenges/not-done"));
  await repeatSymbols(site, ann, 8);
  expect(statusCounts(await atOnce(20, claim))).toEqual({ 200: 1, 409: 19 });

  await repeatSymbols(site, ann, 8);
  expect(await claim()).toMatchObject(refused(409, "challenges/already-claimed"));
  expect(await ann.profile()).toMatchObject({ money: 800 + reward, respect: 0 });
  expect(await champions(site)).toEqual(["ann 1"]);
  expect(await ann.post("/api/challenges/2026-03-11-chess/claim")).toMatchObject(
    refused(404, "challenges/not-found"),
  );
});

test("a new day in the site's time zone brings new ones, and yesterday's can still be claimed", async () => {
  const site = await startSite({ TIME_ZONE: "Asia/Tokyo" });
  await keepFirstTasks(site.storage);
  const ann = await site.signUp("ann");
  await repeatSymbols(site, ann, 8);
  const { id } = (await today(ann))["socket-says"];
  site.clock.advance(3 * HOUR);
  expect((await today(ann))["socket-says"]).toMatchObject({ id: "2026-03-12-socket-says", done: false });
  await repeatSymbols(site, ann, 8);
  body(await ann.post(`/api/challenges/${id}/claim`));
  expect([await champions(site), await champions(site, "day")]).toEqual([["ann 2"], ["ann 1"]]);
});

test("clearing the championship begins a new season", async () => {
  const site = await startSite();
  const ann = await site.staff("admin", "ann");
  await repeatSymbols(site, ann, 8);
  body(await ann.delete("/api/leaderboards/championship"));
  await winEasyGame(site, ann, await luckyGame(site, ann));
  expect(await champions(site)).toEqual(["ann 1"]);
});

test.each([
  ["/auth/signup", "bob"],
  ["/auth/login", "ann"],
])("what a guest did today counts after %s, and yesterday's does not", async (path, username) => {
  const site = await startSite();
  await keepFirstTasks(site.storage);
  await site.signUp("ann");
  const { deviceToken } = await site.guest();
  const renew = async () => site.loggedIn(await site.post("/auth/refresh", { deviceToken }));
  await repeatSymbols(site, await renew(), 8);
  site.clock.advance(24 * HOUR);
  const guest = await renew();
  await winEasyGame(site, guest, await luckyGame(site, guest));
  await repeatSymbols(site, guest, 5);
  expect(await champions(site)).toEqual([]);

  const member = site.loggedIn(
    await guest.post(path, { username, password: PASSWORD, keepGuestGames: true }),
  );
  const challenges = await today(member);
  expect(challenges).toMatchObject({ solitaire: { done: true }, "socket-says": { progress: 5 } });
  expect(body(await member.post(`/api/challenges/${challenges.solitaire.id}/claim`)).money).toBe(2300);
  expect((await member.post("/api/challenges/2026-03-11-socket-says/claim")).status).toBe(404);
  expect([await champions(site), await champions(site, "day")]).toEqual([
    [`${username} 1`],
    [`${username} 1`],
  ]);
});

test("a challenge that a member has claimed is not earned again as a guest", async () => {
  const site = await startSite();
  const [ann, guest] = [await site.signUp("ann"), await site.guest()];
  for (const player of [ann, guest]) await repeatSymbols(site, player, 8);
  const claim = async () => (await ann.post("/api/challenges/2026-03-11-socket-says/claim")).status;
  expect(await claim()).toBe(200);
  body(await guest.post("/auth/login", { username: "ann", password: PASSWORD, keepGuestGames: true }));
  expect([await claim(), await champions(site)]).toEqual([409, ["ann 1"]]);
});

test("visitors and guests see those of the served features, and take no part", async () => {
  const site = await startSite({ FEATURES: "solitaire" });
  const guest = await site.guest();
  await winEasyGame(site, guest, await luckyGame(site, guest));
  expect(await today(guest)).toEqual({ solitaire: expect.objectContaining({ done: false }) });
  expect(await today(site)).toEqual(await today(guest));
});
