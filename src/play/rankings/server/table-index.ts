// Counting the rows ahead of a key takes as long as there are rows. So a large table gets an index: a checkpoint every
// few hundred rows, which knows how many lie ahead of it. A count then begins at the nearest checkpoint.
//
// A result must not write a document that others share, so it only appends a change to a log. Counts allow for the
// changes that wait there, and a tick folds them into the checkpoints.
import { MINUTE } from "#platform/public/shared.ts";
import { collection, findOne, type Reader, type Transaction } from "#platform/public/store.ts";
import { END, withoutId } from "../keys.ts";

/** Rows from one checkpoint to the next, when they are laid down. */
const SPACING = 500;
/** The most rows that are simply counted: a whole table's, or those between two checkpoints. */
export const MOST_COUNTED = 2 * SPACING;
const CHANGES_AT_ONCE = 5000;
/** A transaction that began before an index did has logged nothing. MongoDB ends one after a minute. */
const LONGER_THAN_A_TRANSACTION = 2 * MINUTE;
export const UNCAPPED = 2 ** 31 - 1;

/** While it exists, every change to its table is logged. */
interface TableIndex {
  id: string;
  /** Until its first checkpoints are laid down: when they may be. */
  dueAt?: number;
  /** Rises whenever its checkpoints change. */
  revision: number;
}

interface Checkpoint {
  id: string;
  indexId: string;
  key: string;
  /** The rows with a lower key, before the changes that are still in the log. */
  ahead: number;
}

/** One row's move, arrival or departure. */
export interface LoggedChange {
  id: string;
  indexId: string;
  oldKey?: string;
  newKey?: string;
}

export const indexes = collection<TableIndex>("rankIndexes", { fields: ["dueAt"] });
export const checkpoints = collection<Checkpoint>(
  "rankCheckpoints",
  { fields: ["indexId", "key"] },
  { fields: ["indexId", "ahead"] },
);
export const changes = collection<LoggedChange>(
  "rankChanges",
  { fields: ["indexId", "oldKey"] },
  { fields: ["indexId", "newKey"] },
);

/** What an index needs to know of its table. */
export interface Table {
  indexId: string;
  /** The rows from the key `gte` to just before `lt`, one by one. */
  count(reader: Reader, gte: string, lt: string, cap?: number): Promise<number>;
  /** The key of the row that comes `skip` rows after the first from `gte` on. */
  keyAfter(reader: Reader, gte: string, skip: number): Promise<string | undefined>;
}

/** A key, and the number of rows that lie ahead of it. */
type Point = Pick<Checkpoint, "key" | "ahead">;

const START: Point = { key: "", ahead: 0 };

async function withLogged(reader: Reader, { indexId, key, ahead }: Checkpoint): Promise<Point> {
  const arrived = await reader.count(changes, { indexId, newKey: { lt: key } }, UNCAPPED);
  const left = await reader.count(changes, { indexId, oldKey: { lt: key } }, UNCAPPED);
  return { key, ahead: ahead + arrived - left };
}

/** Outside a transaction a fold may come between two reads, and then they are made again. */
async function findPoint(
  reader: Reader,
  indexId: string,
  find: () => Promise<Point | undefined>,
): Promise<Point> {
  let index = await reader.get(indexes, indexId);
  while (index) {
    const [point, { revision }] = [await find(), index];
    if (!point) break;
    index = await reader.get(indexes, indexId);
    if (index?.revision === revision) return point;
  }
  return START;
}

export async function countAhead(reader: Reader, table: Table, key: string): Promise<number> {
  const { indexId } = table;
  const from = await findPoint(reader, indexId, async () => {
    const where = { indexId, key: { lte: key } };
    const nearest = await findOne(reader, checkpoints, { where, by: "key", sort: "desc" });
    return nearest && withLogged(reader, nearest);
  });
  return from.ahead + (await table.count(reader, from.key, key));
}

/** A point that has at most this many rows ahead of it, and not many fewer. */
export function pointBefore(reader: Reader, { indexId }: Table, rows: number): Promise<Point> {
  return findPoint(reader, indexId, async () => {
    const where = { indexId, ahead: { lte: rows } };
    for (const each of await reader.find(checkpoints, { where, by: "ahead", sort: "desc", limit: 3 })) {
      const point = await withLogged(reader, each);
      if (point.ahead <= rows) return point;
    }
    return undefined;
  });
}

/** Does nothing for a table that has an index, or is too small to need one. */
export async function beginIndex(tx: Transaction, table: Table, now: number): Promise<void> {
  const id = table.indexId;
  if (!(await tx.get(indexes, id)) && (await table.count(tx, "", END, MOST_COUNTED + 1)) > MOST_COUNTED)
    await tx.put(indexes, { id, dueAt: now + LONGER_THAN_A_TRANSACTION, revision: 0 });
}

/** `points` are in the order of their keys. */
function applied(points: Point[], logged: LoggedChange[]): Point[] {
  const steps = logged
    .flatMap(({ oldKey = END, newKey = END }) => [
      { key: oldKey, rows: -1 },
      { key: newKey, rows: 1 },
    ])
    .sort((a, b) => Number(a.key < b.key) - Number(a.key > b.key));
  let gained = 0;
  return points.map(({ key, ahead }) => {
    while ((steps.at(-1)?.key ?? END) < key) gained += steps.pop()?.rows ?? 0;
    return { key, ahead: ahead + gained };
  });
}

/** Drops the points that have come close to the one before, and adds some where too many rows lie between two. */
async function respaced(reader: Reader, table: Table, points: Point[]): Promise<Point[]> {
  const final = points.at(-1) ?? START;
  const end = { key: END, ahead: final.ahead + (await table.count(reader, final.key, END)) };
  const spaced: Point[] = [];
  let last = START;
  for (const next of [...points, end]) {
    while (next.ahead - last.ahead > MOST_COUNTED) {
      // Just behind a row and all its equals, so that no count has to pass through a large tie.
      const key = withoutId((await table.keyAfter(reader, last.key, SPACING - 1)) ?? "") + END;
      if (key >= next.key || key <= last.key) break;
      last = { key, ahead: last.ahead + (await table.count(reader, last.key, key)) };
      spaced.push(last);
    }
    if (next === end || next.ahead - last.ahead < SPACING / 2) continue;
    last = next;
    spaced.push(next);
  }
  return spaced;
}

function checkpointsOf(reader: Reader, indexId: string): Promise<Checkpoint[]> {
  return reader.find(checkpoints, { where: { indexId }, by: "key" });
}

/** Takes the log into the checkpoints. A table that has no checkpoint left loses its index. */
export async function foldChanges(tx: Transaction, table: Table, now: number): Promise<void> {
  const { indexId } = table;
  const logged = await tx.find(changes, { where: { indexId }, limit: CHANGES_AT_ONCE });
  await tx.deleteMany(
    changes,
    logged.map(({ id }) => id),
  );
  const index = await tx.get(indexes, indexId);
  const isWhole = logged.length < CHANGES_AT_ONCE;
  if (!index || (index.dueAt !== undefined && (index.dueAt > now || !isWhole))) return;

  const before = await checkpointsOf(tx, indexId);
  const moved = applied(before, logged);
  // Only once the log is empty do the checkpoints agree with the rows.
  const after = isWhole ? await respaced(tx, table, moved) : moved;
  const [was, kept] = [
    new Map(before.map(({ key, ahead }) => [key, ahead])),
    new Set(after.map(({ key }) => key)),
  ];
  await tx.deleteMany(
    checkpoints,
    before.flatMap(({ id, key }) => (kept.has(key) ? [] : id)),
  );
  await tx.putMany(
    checkpoints,
    after.flatMap(({ key, ahead }) =>
      was.get(key) === ahead ? [] : { id: `${indexId}/${key}`, indexId, key, ahead },
    ),
  );
  if (after.length > 0) await tx.put(indexes, { id: indexId, revision: index.revision + 1 });
  else await tx.delete(indexes, { id: indexId });
}

/** Whether each checkpoint has as many rows ahead of it as it says. */
export async function isIndexSound(reader: Reader, table: Table): Promise<boolean> {
  const { indexId } = table;
  const logged = await reader.find(changes, { where: { indexId } });
  let last = START;
  for (const point of applied(await checkpointsOf(reader, indexId), logged)) {
    if (point.ahead !== last.ahead + (await table.count(reader, last.key, point.key))) return false;
    last = point;
  }
  return true;
}
