import { setTimeout as sleep } from "node:timers/promises";
import { chunk } from "es-toolkit";
import { sum } from "#kernel/numbers.ts";
import type { Services } from "#platform/public/server.ts";
import type { Translator } from "#platform/public/shared.ts";
import { findOne, newId, type Reader, type Store, type Transaction } from "#platform/public/store.ts";
import { requireAccount, type UploadedSheet } from "#site/public/server.ts";
import type { ImportReport } from "../../import/contract.ts";
import { changeRatings, changeSomeRatings } from "../cars.ts";
import { cars, ratingQuota, ratings } from "../collections.ts";
import { refusal } from "../refusals.ts";
import {
  IMPORT_LIMITS,
  type Import,
  type ImportStep,
  importSteps,
  imports,
  NO_CHANGE,
} from "./collections.ts";
import type { Field } from "./fields.ts";
import { type Change, type ImportPlan, planBatch } from "./plan.ts";
import { type ImportedRating, readEntries } from "./rows.ts";

/** Others' changes wait for one batch at most. In process, so does every request, and a row takes about 0.3 ms. */
const BATCH = { inProcess: 10, remote: 50 };
/** A request needs several turns of the event loop, so one turn between batches would still hold it up for many. */
const REST_MS = 4;
const PREVIEWED = 8;
/** More than a rating, its car and its step take besides the row's own text. */
const BYTES_AROUND_A_ROW = 2000;

type Sheet = UploadedSheet<Field>;

async function* batchesOf(
  { isInProcess }: Store,
  entries: ImportedRating[],
): AsyncIterable<ImportedRating[]> {
  for (const batch of chunk(entries, isInProcess ? BATCH.inProcess : BATCH.remote)) {
    yield batch;
    await sleep(REST_MS);
  }
}

function bytesOf({ changes, cars }: ImportPlan): number {
  return Buffer.byteLength(
    JSON.stringify([cars, changes.map((change) => [change.after, stepOf("", change)])]),
  );
}

/** What the member's imports may still store. `openId` is the one that is under way. */
async function bytesLeft(reader: Reader, userId: string, openId?: string): Promise<number> {
  const past = await reader.find(imports, { where: { userId, listedAt: { gte: 0 } } });
  if (past.filter(({ id }) => id !== openId).length >= IMPORT_LIMITS.imports) return 0;
  return IMPORT_LIMITS.bytes - sum(past.map(({ bytes = 0 }) => bytes));
}

async function requireRoom(
  reader: Reader,
  userId: string,
  changes: Change[],
  bytes: number,
  openId?: string,
): Promise<void> {
  if (changes.length === 0) return;
  await ratingQuota.require(reader, userId, changes.filter(({ before }) => !before).length);
  if (bytes > (await bytesLeft(reader, userId, openId))) throw refusal("carcool/imports-full");
}

/** All that the entries would change, if the member has room for it. */
async function planAll(
  { store, clock }: Services,
  userId: string,
  entries: ImportedRating[],
): Promise<Change[]> {
  const changes: Change[] = [];
  let bytes = 0;
  for await (const batch of batchesOf(store, entries)) {
    const plan = await planBatch(store, userId, batch, clock.now());
    changes.push(...plan.changes);
    bytes += bytesOf(plan);
  }
  await requireRoom(store, userId, changes, bytes);
  return changes;
}

async function isRoomy(reader: Reader, userId: string, entries: ImportedRating[]): Promise<boolean> {
  // What a row replaces is kept too, and may be as long.
  const bytes = sum(
    entries.map((entry) => 2 * Buffer.byteLength(JSON.stringify(entry)) + BYTES_AROUND_A_ROW),
  );
  return (
    entries.length <= (await ratingQuota.roomFor(reader, userId)) &&
    bytes <= (await bytesLeft(reader, userId))
  );
}

export async function previewImport(
  services: Services,
  userId: string,
  sheet: Sheet,
  translator: Translator,
): Promise<ImportReport> {
  const { entries, problems } = await readEntries(services.store, sheet, translator);
  const changes = await planAll(services, userId, entries);
  changes.sort((one, other) => one.row - other.row);
  const [updates, additions] = [
    changes.filter(({ before }) => before),
    changes.filter(({ before }) => !before),
  ];
  const shown = [...updates, ...additions].slice(0, PREVIEWED).map(({ row, name, before, after }) => ({
    row,
    name,
    totalScore: after.score,
    was: before?.score ?? null,
  }));
  return {
    id: null,
    created: additions.length,
    updated: updates.length,
    skipped: sheet.rows.length - changes.length,
    problems,
    preview: { sheet: sheet.view, ratings: shown },
  };
}

/** An import of this file that was cut short, so that one undo covers both tries, or else a new one. */
async function openImport(
  tx: Transaction,
  userId: string,
  { fingerprint, fileName }: Sheet,
  now: number,
): Promise<Import> {
  await requireAccount(tx, userId);
  return (
    (await findOne(tx, imports, { where: { userId, awaits: fingerprint } })) ?? {
      id: newId(),
      userId,
      fileName,
      createdAt: now,
      status: "unfinished",
      awaits: fingerprint,
      created: 0,
      updated: 0,
      undone: { removed: 0, restored: 0, kept: 0 },
    }
  );
}

function stepOf(importId: string, { after, replaced }: Change): ImportStep {
  return {
    id: newId(),
    importId,
    userId: after.userId,
    ratingId: after.id,
    order: after.version,
    before: replaced,
  };
}

async function saveBatch(
  tx: Transaction,
  open: Import,
  entries: ImportedRating[],
  now: number,
): Promise<void> {
  const plan = await planBatch(tx, open.userId, entries, now);
  const { changes } = plan;
  if (changes.length === 0) return;
  const bytes = bytesOf(plan);
  await requireRoom(tx, open.userId, changes, bytes, open.id);
  const updated = changes.filter(({ before }) => before).length;
  await tx.putMany(
    ratings,
    changes.map(({ after }) => after),
  );
  await tx.putMany(cars, plan.cars);
  await tx.insertMany(
    importSteps,
    changes.map((change) => stepOf(open.id, change)),
  );
  await tx.put(imports, {
    ...open,
    listedAt: open.createdAt,
    bytes: (open.bytes ?? 0) + bytes,
    created: open.created + changes.length - updated,
    updated: open.updated + updated,
  });
}

/** Saves a batch at a time, each with what undoes it. It announces no ending. */
export async function runImport(
  services: Services,
  userId: string,
  sheet: Sheet,
  translator: Translator,
): Promise<ImportReport> {
  const { store, clock } = services;
  const { entries, problems } = await readEntries(store, sheet, translator);
  // A file that does not fit is refused before its first batch.
  if (!(await isRoomy(store, userId, entries))) await planAll(services, userId, entries);
  const now = clock.now();
  for await (const batch of batchesOf(store, entries)) {
    await changeSomeRatings(store, async (tx) =>
      saveBatch(tx, await openImport(tx, userId, sheet, now), batch, now),
    );
  }
  return changeRatings(store, async (tx) => {
    const open = await openImport(tx, userId, sheet, now);
    const isChange = open.listedAt !== undefined;
    if (isChange) await tx.put(imports, { ...open, status: "done", awaits: undefined });
    const { created, updated } = open;
    return {
      id: isChange ? open.id : NO_CHANGE,
      created,
      updated,
      skipped: Math.max(0, sheet.rows.length - created - updated),
      problems,
      ...sheet.decoding,
    };
  });
}
