import { setTimeout as sleep } from "node:timers/promises";
import type { Services } from "#platform/public/server.ts";
import { findOne, newId, type Transaction } from "#platform/public/store.ts";
import { requireAccount, type UploadedSheet } from "#site/public/server.ts";
import type { ImportReport } from "../../import/contract.ts";
import { changeRatings, changeSomeRatings } from "../cars.ts";
import { cars, ratings } from "../collections.ts";
import { type Import, type ImportStep, importSteps, imports } from "./collections.ts";
import type { Field } from "./fields.ts";
import { type Change, planBatch } from "./plan.ts";
import { type ImportedRating, readEntries } from "./rows.ts";

/** Others' changes wait for one batch at most. */
const BATCH = 50;
/** A request needs several turns of the event loop, so one turn between batches would still hold it up for many. */
const REST_MS = 15;
const PREVIEWED = 8;

type Sheet = UploadedSheet<Field>;

async function* batchesOf(entries: readonly ImportedRating[]): AsyncIterable<ImportedRating[]> {
  for (let at = 0; at < entries.length; at += BATCH) {
    yield entries.slice(at, at + BATCH);
    await sleep(REST_MS);
  }
}

export async function previewImport(
  { store, clock }: Services,
  userId: string,
  sheet: Sheet,
): Promise<ImportReport> {
  const { entries, problems } = await readEntries(sheet);
  const changes: Change[] = [];
  for await (const batch of batchesOf(entries)) {
    changes.push(...(await planBatch(store, userId, batch, clock.now())).changes);
  }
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
    created: open.created + changes.length - updated,
    updated: open.updated + updated,
  });
}

/** Saves a batch at a time, each with what undoes it. It announces no ending, so no challenge hears of it. */
export async function runImport(
  { store, clock }: Services,
  userId: string,
  sheet: Sheet,
): Promise<ImportReport> {
  const { entries, problems } = await readEntries(sheet);
  const now = clock.now();
  for await (const batch of batchesOf(entries)) {
    await changeSomeRatings(store, async (tx) =>
      saveBatch(tx, await openImport(tx, userId, sheet, now), batch, now),
    );
  }
  return changeRatings(store, async (tx) => {
    const open = await openImport(tx, userId, sheet, now);
    await tx.put(imports, { ...open, status: "done", awaits: undefined });
    const { id, created, updated } = open;
    return {
      id,
      created,
      updated,
      skipped: Math.max(0, sheet.rows.length - created - updated),
      problems,
      ...sheet.decoding,
    };
  });
}
