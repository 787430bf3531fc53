import { setImmediate as nextTurn } from "node:timers/promises";
import { msg } from "#kernel/messages.ts";
import { Refusal } from "#platform/public/http.ts";
import type { Services } from "#platform/public/server.ts";
import type { Reader, Transaction } from "#platform/public/store.ts";
import { requireAccount } from "#site/public/server.ts";
import type { UndoReport } from "../../import/contract.ts";
import { changeRatings, changeSomeRatings, loadCar } from "../cars.ts";
import { type Rating, ratings } from "../collections.ts";
import { discard, putIn } from "../rating.ts";
import { refusal } from "../refusals.ts";
import { comments } from "../talking/collections.ts";
import { type Import, type ImportStep, importSteps, imports, NO_CHANGE } from "./collections.ts";

const BATCH = 20;
const MOST_COMMENTS_COUNTED = 100_000;

type Outcome = keyof Import["undone"];

interface Undo {
  userId: string;
  id: string;
  /** Other people's comments may go. */
  isConfirmed: boolean;
}

async function loadOwnImport(tx: Transaction, { userId, id }: Undo): Promise<Import> {
  await requireAccount(tx, userId);
  const found = await tx.get(imports, id);
  if (!found) throw refusal("carcool/no-such-import");
  if (found.userId !== userId) throw refusal("carcool/not-importer");
  return found;
}

/** The next one first. */
async function stepsAfter(reader: Reader, { ratingId, order }: ImportStep): Promise<ImportStep[]> {
  const steps = await reader.find(importSteps, { where: { ratingId } });
  return steps.filter((step) => step.order > order).sort((one, other) => one.order - other.order);
}

async function othersComments(reader: Reader, { ratingId, userId }: ImportStep): Promise<number> {
  const all = await reader.count(comments, { ratingId }, MOST_COMMENTS_COUNTED);
  return all && all - (await reader.count(comments, { ratingId, userId }, all));
}

function refuseToRemove(count: number): void {
  if (count === 0) return;
  const sentence = msg(
    "Undoing this import also removes {count, plural, one {# comment that someone else} other {# comments that other people}} wrote. To go ahead, send confirm=true.",
    { count },
  );
  throw new Refusal(409, "carcool/undo-removes-comments", sentence, { extra: { comments: count } });
}

/** How many of other people's comments are on the ratings that an undo would remove. */
async function commentsAtStake(reader: Reader, importId: string): Promise<number> {
  let count = 0;
  for (const [at, step] of (await reader.find(importSteps, { where: { importId } })).entries()) {
    if (at % BATCH === 0) await nextTurn();
    if (step.before || step.isSuperseded) continue;
    const found = await othersComments(reader, step);
    if (found > 0 && (await stepsAfter(reader, step)).every((later) => later.importId === importId))
      count += found;
  }
  return count;
}

/** The next import of the rating counts as its creator from now on. Without one, the rating goes. */
async function undoCreation(
  tx: Transaction,
  rating: Rating,
  step: ImportStep,
  { isConfirmed }: Undo,
): Promise<Outcome> {
  const [heir] = await stepsAfter(tx, step);
  if (heir) {
    await tx.put(importSteps, { ...heir, before: undefined });
    await tx.update(imports, { id: heir.importId }, { increment: { created: 1, updated: -1 } });
    return "kept";
  }
  // A comment may have come since they were counted.
  if (!isConfirmed) refuseToRemove(await othersComments(tx, step));
  await discard(tx, rating);
  return "removed";
}

/** Each old part goes to the next import that overwrote it too, for that one's undo, or else back into the rating. */
async function undoOverwriting(tx: Transaction, rating: Rating, step: ImportStep): Promise<Outcome> {
  let left = Object.entries(step.before ?? {});
  for (const later of await stepsAfter(tx, step)) {
    const taken = left.filter(([part]) => part in (later.before ?? {}));
    if (taken.length === 0) continue;
    await tx.put(importSteps, { ...later, before: { ...later.before, ...Object.fromEntries(taken) } });
    left = left.filter((entry) => !taken.includes(entry));
  }
  if (left.length === 0) return "kept";
  await putIn(tx, await loadCar(tx, rating.carId), {
    ...rating,
    ...Object.fromEntries(left),
    version: rating.version + 1,
  });
  return "restored";
}

/** Gives whether more may be left. */
async function undoBatch(tx: Transaction, undo: Undo): Promise<boolean> {
  const past = await loadOwnImport(tx, undo);
  const found = await tx.find(importSteps, { where: { importId: past.id }, limit: BATCH });
  // An import that was finished later may have two steps of one rating, and undoing one changes the other.
  const steps = [...new Map(found.map((step) => [step.ratingId, step])).values()];
  const rated = await tx.getMany(
    ratings,
    steps.map(({ ratingId }) => ratingId),
  );
  const undone = { ...past.undone };
  for (const step of steps) {
    const rating = rated.get(step.ratingId);
    if (!rating) continue;
    if (step.isSuperseded) undone.kept++;
    else
      undone[
        await (step.before ? undoOverwriting(tx, rating, step) : undoCreation(tx, rating, step, undo))
      ]++;
  }
  await tx.deleteMany(
    importSteps,
    steps.map(({ id }) => id),
  );
  await tx.put(imports, { ...past, status: "partly-undone", awaits: undefined, undone });
  return found.length === BATCH || steps.length < found.length;
}

/** If it is cut short, the import stays listed, and another undo goes on with it. */
export async function undoImport({ store }: Services, undo: Undo): Promise<UndoReport> {
  const { id } = undo;
  if (id === NO_CHANGE) return { id, removed: 0, restored: 0, kept: 0 };
  if (!undo.isConfirmed && (await store.get(imports, id))?.userId === undo.userId)
    refuseToRemove(await commentsAtStake(store, id));
  while (await changeSomeRatings(store, (tx) => undoBatch(tx, undo))) await nextTurn();
  return changeRatings(store, async (tx) => {
    const { undone } = await loadOwnImport(tx, undo);
    await tx.delete(imports, { id });
    return { id, ...undone };
  });
}
