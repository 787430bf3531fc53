// The processor time of one rank, in a table of 10,000 rows and in one of 100,000.
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { seededRandom } from "#kernel/random.ts";
import type { Services } from "#platform/services.ts";
import { allTime, type Best, ranking } from "#play/leaderboards/server/collections.ts";
import { resultKey, timedKey } from "#play/rankings/keys.ts";
import { rowId } from "#play/rankings/server/ranking.ts";
import { beginIndex, foldChanges } from "#play/rankings/server/table-index.ts";
import { inBatches, nextId, withServices } from "./store.ts";

const SCORES = 1_000_000;
const random = seededRandom(1);

async function microseconds(times: number, work: () => Promise<unknown>): Promise<number> {
  const before = process.cpuUsage();
  for (let done = 0; done < times; done++) await work();
  const { user, system } = process.cpuUsage(before);
  return Math.round((user + system) / times);
}

async function measure({ store }: Services, rows: number): Promise<object> {
  const board = `board${rows}`;
  const table = allTime(board);
  function newRow(): Best {
    const [userId, score] = [nextId(), random(SCORES)];
    const key = timedKey(resultKey(score, 0), 0, userId);
    return {
      id: rowId(table, userId),
      table,
      board,
      userId,
      score,
      key,
      postedAt: 0,
      day: "",
      week: "",
      link: "/",
      columns: {},
    };
  }
  const rank = (): Promise<number> => ranking.placeOf(store, table, resultKey(random(SCORES), 0));
  const fold = (): Promise<void> =>
    store.transaction(table, (tx) => foldChanges(tx, ranking.table(table), Date.now()));

  await inBatches(store, rows, (tx) => tx.insert(ranking.rows, newRow()));
  const counted = await microseconds(300, rank);
  await store.transaction(table, (tx) => beginIndex(tx, ranking.table(table), 0));
  const building = await microseconds(1, fold);
  await inBatches(store, 100, (tx) => ranking.put(tx, newRow()));
  await microseconds(2000, rank);
  const indexed = await microseconds(5000, rank);
  return { rows, counted, indexed, building, folding: await microseconds(1, fold) };
}

const DATA_DIR = mkdtempSync(join(tmpdir(), "pitstop-rank-"));
await withServices({ DATA_DIR }, async (services) => {
  console.log(
    "Microseconds: a rank counted, a rank with the index, building the index, folding 100 changes.",
  );
  console.table([await measure(services, 10_000), await measure(services, 100_000)]);
}).finally(() => rmSync(DATA_DIR, { recursive: true }));
