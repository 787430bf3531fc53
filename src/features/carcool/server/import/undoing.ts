import { setImmediate as nextTurn } from "node:timers/promises";
import { requireAccount, type Services } from "#platform/public/server.ts";
import type { Transaction } from "#platform/public/store.ts";
import type { UndoReport } from "../../import/contract.ts";
import { changeRatings, changeSomeRatings, loadCar } from "../cars.ts";
import { mergedCars, type Rating, ratings } from "../collections.ts";
import { discard, putIn } from "../rating.ts";
import { refusal } from "../refusals.ts";
import { type Import, type ImportStep, importSteps, imports } from "./collections.ts";
import { digestOf } from "./plan.ts";

const BATCH = 20;

async function loadOwnImport(tx: Transaction, userId: string, id: string): Promise<Import> {
  await requireAccount(tx, userId);
  const found = await tx.get(imports, id);
  if (!found) throw refusal("carcool/no-such-import");
  if (found.userId !== userId) throw refusal("carcool/not-importer");
  return found;
}

async function isAsLeft(tx: Transaction, rating: Rating, { carId, after }: ImportStep): Promise<boolean> {
  if (digestOf(rating) !== after) return false;
  return rating.carId === carId || (await tx.get(mergedCars, carId))?.carId === rating.carId;
}

async function undoStep(tx: Transaction, rating: Rating, step: ImportStep): Promise<keyof Import["undone"]> {
  if (!(await isAsLeft(tx, rating, step))) return "kept";
  if (!step.before) {
    await discard(tx, rating);
    return "removed";
  }
  await putIn(tx, await loadCar(tx, rating.carId), {
    ...rating,
    ...step.before,
    version: rating.version + 1,
  });
  return "restored";
}

/** Gives whether more may be left. */
async function undoBatch(tx: Transaction, past: Import): Promise<boolean> {
  const steps = await tx.find(importSteps, { where: { importId: past.id }, limit: BATCH });
  const found = await tx.getMany(
    ratings,
    steps.map(({ ratingId }) => ratingId),
  );
  const undone = { ...past.undone };
  for (const step of steps) {
    const rating = found.get(step.ratingId);
    if (rating) undone[await undoStep(tx, rating, step)]++;
  }
  await tx.deleteMany(
    importSteps,
    steps.map(({ id }) => id),
  );
  await tx.put(imports, { ...past, status: "partly-undone", awaits: undefined, undone });
  return steps.length === BATCH;
}

/** If it is cut short, the import stays listed, and another undo goes on with it. */
export async function undoImport({ store }: Services, userId: string, id: string): Promise<UndoReport> {
  while (await changeSomeRatings(store, async (tx) => undoBatch(tx, await loadOwnImport(tx, userId, id))))
    await nextTurn();
  return changeRatings(store, async (tx) => {
    const { undone } = await loadOwnImport(tx, userId, id);
    await tx.delete(imports, { id });
    return { id, ...undone };
  });
}
