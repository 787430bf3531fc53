import { expect, test } from "vitest";
import { range } from "#kernel/numbers.ts";
import { seededRandom } from "#kernel/random.ts";
import { MINUTE } from "#platform/clock.ts";
import { collection } from "#platform/store/store.ts";
import { users } from "#site/accounts/server/collections.ts";
import { faultsOf } from "#tests/support/books.ts";
import { body, PASSWORD, startSite } from "#tests/support/site.ts";
import { resultKey, timedKey } from "../keys.ts";
import { Ranking, rowId } from "./ranking.ts";
import { changes, checkpoints, indexes, MOST_COUNTED } from "./table-index.ts";

const PLAYERS = 3000;

/** A table of 3,000 players, which a reader has found large and the sweep has begun to index. */
async function largeTable(keyOf) {
  const rows = collection("throws", { fields: ["table", "key"] }, { fields: ["userId"] });
  const ranking = new Ranking(rows, { table: "table", key: "key" });
  const collections = [ranking.owned({ owner: "userId" })];
  const site = await startSite(
    {},
    { features: [{ collections, rankings: [ranking], onSuspension: ranking.onSuspension }] },
  );
  const { store } = site.server.services;
  const write = (work) => store.transaction("test", work);
  const ann = await site.signUp("ann");
  const model = await store.get(users, ann.user.id);
  const random = seededRandom(1);
  const rowOf = (userId, score) => ({
    id: rowId("darts", userId),
    table: "darts",
    userId,
    score,
    key: keyOf(resultKey(score, 0), random(1000), userId),
  });
  const ids = range(PLAYERS).map((at) => `player${at}`);
  // More than a third are tied on one score.
  await write((tx) =>
    tx.putMany(
      rows,
      ids.map((id, at) => rowOf(id, at < 1200 ? 250 : random(500))),
    ),
  );
  expect(await ranking.size(store, "darts")).toBe(PLAYERS);
  await site.server.sweep();

  /** Every player exists, and each count reports how many rows it passed. */
  const counted = [];
  const reader = {
    ...store,
    getMany: async (from, some) =>
      from === users ? new Map(some.map((id) => [id, { ...model, id }])) : store.getMany(from, some),
    async count(...query) {
      const count = await store.count(...query);
      counted.push(count);
      return count;
    },
  };

  async function expectTruePlaces() {
    const all = (await store.find(rows, {}))
      .filter(({ table, key }) => table === "darts" && key)
      .sort((a, b) => (`${a.key} ${a.id}` < `${b.key} ${b.id}` ? -1 : 1));
    const placeOf = (score) => 1 + all.filter((row) => row.score > score).length;
    const lines = all.map(({ userId, score }, at) => [userId, score, at + 1]);
    for (const score of [0, 249, 250, 251, 600, random(500), random(500)])
      expect(await ranking.placeOf(reader, "darts", resultKey(score, 0))).toBe(placeOf(score));
    for (const sort of ["asc", "desc"]) {
      const [page, size] = [1 + random(Math.ceil(all.length / 70) + 1), 70];
      const { items, total } = await ranking.page(reader, "darts", { page, size, sort });
      expect(total).toBe(all.length);
      expect(items.map(({ user, place, position }) => [user.id, place, position])).toEqual(
        (sort === "asc" ? lines : lines.toReversed())
          .slice((page - 1) * size, page * size)
          .map(([userId, score, position]) => [userId, placeOf(score), position]),
      );
      const { userId } = all[random(all.length)];
      const around = await ranking.page(reader, "darts", { page, size, sort }, userId);
      expect(around.items.map(({ user }) => user.id)).toContain(userId);
    }
  }

  async function finishIndex() {
    site.clock.advance(2 * MINUTE);
    await site.server.sweep();
  }
  return {
    site,
    store,
    ranking,
    write,
    ann,
    ids,
    random,
    rowOf,
    reader,
    counted,
    expectTruePlaces,
    finishIndex,
  };
}

test.each([
  ["equal results have equal keys", (result) => result],
  ["equal results are listed by time", timedKey],
])("places and pages stay true through any changes to a large table, where %s", async (_, keyOf) => {
  const { site, store, ranking, write, ids, random, rowOf, counted, expectTruePlaces, finishIndex } =
    await largeTable(keyOf);
  async function change(tx, userId) {
    const [before, row] = [
      await tx.get(ranking.rows, rowId("darts", userId)),
      rowOf(userId, 300 + random(200)),
    ];
    const ways = [
      () => ranking.put(tx, row),
      () => ranking.post(tx, [row]),
      () => ranking.postBest(tx, [row]),
      () => ranking.put(tx, { ...row, key: undefined }),
      () => ranking.remove(tx, before ? [before] : []),
      () => ranking.onSuspension(tx, userId, random(3) > 0),
    ];
    await ways[random(ways.length)]();
  }
  for (const round of range(5)) {
    await write(async (tx) => {
      for (const _change of range(90)) await change(tx, ids[random(PLAYERS)]);
    });
    await expectTruePlaces();
    await (round === 0 ? finishIndex() : site.server.sweep());
    counted.length = 0;
    await expectTruePlaces();
    expect(Math.max(...counted)).toBeLessThanOrEqual(MOST_COUNTED);
    expect(await store.count(changes, {}, 1000)).toBeLessThanOrEqual(100);
  }
  expect(await faultsOf(site)).toEqual([]);
});

test("results that arrive together are all counted, while the log is being folded", async () => {
  const { site, store, ranking, ids, rowOf, reader, expectTruePlaces, finishIndex } =
    await largeTable(timedKey);
  await finishIndex();
  const post = (id) => store.transaction(id, (tx) => ranking.put(tx, rowOf(id, 600)), "small");
  await Promise.all(ids.slice(0, 150).map(post));
  await Promise.all([site.server.sweep(), ...ids.slice(150, 300).map(post), site.server.sweep()]);
  expect(await ranking.placeOf(reader, "darts", resultKey(599, 0))).toBe(301);
  await expectTruePlaces();
});

test("an index follows a deleted account, keeps no id, is checked, and goes with the rows", async () => {
  const { site, store, ranking, write, ann, rowOf, finishIndex } = await largeTable(timedKey);
  await finishIndex();
  await write((tx) => ranking.post(tx, [rowOf(ann.user.id, 700)]));
  expect(await ranking.size(store, "darts")).toBe(PLAYERS + 1);
  body(await ann.delete("/api/user/delete", { password: PASSWORD }));
  expect(await ranking.size(store, "darts")).toBe(PLAYERS);
  const kept = JSON.stringify([await store.find(checkpoints, {}), await store.find(changes, {})]);
  expect(kept).not.toMatch(new RegExp(`player|${ann.user.id}`));

  const stray = rowOf("stray", 700);
  await write((tx) => tx.put(ranking.rows, stray));
  expect(await faultsOf(site)).toEqual(["The index of the ranking throws/darts miscounts its rows."]);
  await write((tx) => tx.delete(ranking.rows, { id: stray.id }));

  await write(async (tx) => ranking.remove(tx, await tx.find(ranking.rows, {})));
  await site.server.sweep();
  for (const each of [indexes, checkpoints, changes]) expect(await store.find(each, {})).toEqual([]);
});
