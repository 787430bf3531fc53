import { expect, test } from "vitest";
import { DAY } from "#platform/clock.ts";
import { body, startSite } from "#tests/support/site.ts";
import { addMonths } from "./add-months.ts";
import { bests } from "./collections.ts";
import { postScore, postTotal } from "./scores.ts";

async function playedSite() {
  const site = await startSite();
  const { store, calendar } = site.server.services;
  const [ann, bob] = [(await site.signUp("ann")).user.id, (await site.signUp("-bob")).user.id];
  let total = 0;
  for (const [userId, daysAgo, score] of [
    [ann, 20, 900],
    [ann, 9, 500],
    [ann, 8, 300],
    [bob, 1, 500],
  ]) {
    const entry = {
      userId,
      postedAt: site.clock.now() - daysAgo * DAY,
      link: "/chase",
      columns: { duration: 7, difficulty: "easy" },
    };
    await store.transaction(userId, async (tx) => {
      await postScore(tx, calendar, {
        ...entry,
        board: "chase",
        reference: `game${daysAgo}`,
        score,
        tieBreak: 0,
      });
      total += score;
      await postTotal(tx, calendar, { ...entry, board: "championship", score: total }, score);
    });
  }
  const read = async (board, query) =>
    body(await site.get(`/api/leaderboards/${board}/entries?${query}`)).items.map(
      ({ place, user, score }) => `${place} ${user.username} ${score}`,
    );
  return { site, store, read, ann };
}

test("a month has each player's best or total, follows a strike, and opens in Excel", async () => {
  const { site, read, ann } = await playedSite();
  expect(await read("chase", "period=month")).toEqual(["1 ann 500", "1 -bob 500"]);
  for (const date of ["2026-02-01", "2026-02"])
    expect(await read("chase", `period=month&date=${date}`)).toEqual(["1 ann 900"]);
  expect(await read("championship", "period=month")).toEqual(["1 ann 800", "2 -bob 500"]);
  expect((await site.get("/api/leaderboards/chase/entries.csv?period=month")).bytes.toString()).toBe(
    "\ufeffPlace,Player,Score,Time (s),Difficulty,Date,Link\r\n" +
      "1,ann,500,7,easy,2026-03-02,http://localhost/chase\r\n1,'-bob,500,7,easy,2026-03-10,http://localhost/chase\r\n",
  );

  const moderator = await site.staff("moderator");
  body(await moderator.delete("/api/leaderboards/chase/entries/game9"));
  body(await moderator.delete(`/api/leaderboards/championship/entries/${ann}?period=day&date=2026-03-02`));
  for (const board of ["chase", "championship"])
    expect(await read(board, "period=month")).toEqual(["1 -bob 500", "2 ann 300"]);
});

test("the migration builds from the days just the months that play would have", async () => {
  const { store } = await playedSite();
  const all = () => store.find(bests, { by: "id" });
  const played = await all();
  const months = played.filter(({ table }) => table.includes("/month/")).map(({ id }) => id);
  expect(months).toHaveLength(6);
  await store.transaction("test", (tx) => tx.deleteMany(bests, months));
  for (let place = ""; place !== undefined; )
    place = await store.transaction("test", (tx) => addMonths.step(tx, place));
  expect(await all()).toEqual(played);
});
