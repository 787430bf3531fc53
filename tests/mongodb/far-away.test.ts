import { join } from "node:path";
import { expect, test } from "vitest";
import { range } from "#kernel/numbers.ts";
import { createCalendar } from "#platform/calendar.ts";
import { ownershipsOf } from "#platform/ownership.ts";
import { deleteAll, inspectEach, updateSome } from "#platform/store/batches.ts";
import { entries } from "#play/leaderboards/server/collections.ts";
import { leaderboardsPart } from "#play/leaderboards/server/part.ts";
import { postScore } from "#play/leaderboards/server/scores.ts";
import { FILES } from "../../scripts/release-fixture/format.ts";
import { testForRelease } from "../support/once.ts";
import { pitstop } from "../support/process.ts";
import { delayingProxy } from "../support/proxies.ts";
import { withStore } from "../support/storage.ts";
import { workplace } from "../support/workplace.ts";

/** One new database, as reached directly and at a round trip of 50 ms. */
async function nearAndFar() {
  const near = workplace().storage;
  const { port, pathname } = new URL(near.env.DB_URL);
  const DB_URL = `mongodb://${await delayingProxy(port, 50)}${pathname}?directConnection=true`;
  return { near, far: { ...near, env: { ...near.env, DB_URL } } };
}

testForRelease("restore and check work at a round trip of 50 ms", async () => {
  const { far } = await nearAndFar();
  const file = join(import.meta.dirname, "../releases/format-1", FILES.backup);
  expect(await pitstop(far, ["restore", file])).toMatchObject({ code: 0, stderr: "" });
  expect(await pitstop(far, ["check"])).toMatchObject({ code: 0, stdout: expect.stringContaining("add up") });
});

test("so does work in batches, and a merge whose round trips add up to more than the time limit", async () => {
  const { near, far } = await nearAndFar();
  const calendar = createCalendar("UTC");
  await withStore(near, (store) =>
    store.transaction("test", async (tx) => {
      for (const score of range(130)) {
        // A board each, so that every entry is a best.
        const entry = { board: `board${score}`, reference: "game", userId: "guest", score, tieBreak: 0 };
        await postScore(tx, calendar, { ...entry, postedAt: 0, link: "/", columns: {} });
      }
    }),
  );
  await withStore(far, async (store) => {
    const count = (userId) => store.count(entries, { userId }, 1000);
    const { mergeSome } = ownershipsOf(leaderboardsPart([], [])).find((each) => each.mergeSome);
    await store.transaction("test", (tx) => mergeSome(tx, "guest", "ann"));
    expect(await count("ann")).toBe(15);
    await store.transaction("test", (tx) =>
      updateSome(tx, entries, { userId: "guest" }, { set: { userId: "ann" } }),
    );
    expect(await count("ann")).toBe(115);

    const seen = [];
    const look = async (reader, { id, score }) => (score < 60 ? (await reader.get(entries, id)).id : id);
    for await (const id of inspectEach(store, entries, look)) seen.push(id);
    expect([seen.length, new Set(seen).size]).toEqual([130, 130]);

    await deleteAll(store, "test", entries, { userId: "ann" });
    expect([await count("ann"), await count("guest")]).toEqual([0, 15]);
  });
});
