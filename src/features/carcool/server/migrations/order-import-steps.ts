import { hash } from "node:crypto";
import { collection, type Migration, type Transaction } from "#platform/public/store.ts";
import { CATEGORIES, type Marks } from "../../rules/marks.ts";

const BATCH = 100;
const MOST_REORDERED = 8;

interface Verdict {
  title: string;
  description: string;
  marks: Marks;
}

interface Rating extends Verdict {
  id: string;
  carId: string;
  year: number;
  trim?: string;
  imageIds: string[];
}

interface OldStep {
  id: string;
  importId: string;
  userId: string;
  ratingId: string;
  carId: string;
  before?: Verdict;
  /** The digest of the rating as the import left it. A converted step has none. */
  after?: string;
}

interface NewStep extends Omit<OldStep, "carId" | "before" | "after"> {
  order: number;
  before?: Partial<Verdict>;
  isSuperseded?: true;
}

const oldSteps = collection<OldStep>("ratingImportSteps", { fields: ["ratingId"] });
const newSteps = collection<NewStep>("ratingImportSteps");
const imports = collection<{ id: string; createdAt: number }>("ratingImports");
const ratings = collection<Rating>("ratings");
const mergedCars = collection<{ id: string; carId: string }>("mergedCars");

function digestOf({ year, trim, title, description, marks, imageIds }: Rating): string {
  const parts = [year, trim, title, description, CATEGORIES.map((category) => marks[category]), imageIds];
  return hash("sha256", JSON.stringify(parts), "base64url");
}

/** Steps, newest first, with the parts that each overwrote. */
type Chain = [step: OldStep, before: NewStep["before"]][];

/** The longest way back from the rating as it is, through steps that left it so. */
function trace(rating: Rating, steps: OldStep[], isInOrder: boolean): Chain {
  const digest = digestOf(rating);
  function through(step: OldStep): Chain {
    if (!step.before) return [[step, undefined]];
    const { title, description, marks } = step.before;
    const overwritten = {
      marks,
      ...(title !== rating.title && { title }),
      ...(description !== rating.description && { description }),
    };
    const rest = steps.filter((other) => other !== step);
    return [[step, overwritten], ...trace({ ...rating, ...step.before }, rest, isInOrder)];
  }
  const chains = (isInOrder ? steps.slice(0, 1) : steps).filter(({ after }) => after === digest).map(through);
  return chains.sort((one, other) => other.length - one.length)[0] ?? [];
}

async function stepsInForce(tx: Transaction, rating: Rating, steps: OldStep[]): Promise<Chain> {
  const made = await tx.getMany(
    imports,
    steps.map(({ importId }) => importId),
  );
  const merged = await tx.getMany(
    mergedCars,
    steps.map(({ carId }) => carId),
  );
  const timeOf = ({ importId }: OldStep): number => made.get(importId)?.createdAt ?? 0;
  const newestFirst = steps
    .filter(({ carId }) => carId === rating.carId || merged.get(carId)?.carId === rating.carId)
    .sort((one, other) => timeOf(other) - timeOf(one));
  // An import that was finished later has the time of its first try, so another order wins if it explains every step.
  const inAnyOrder = trace(rating, newestFirst, steps.length > MOST_REORDERED);
  return inAnyOrder.length === newestFirst.length ? inAnyOrder : trace(rating, newestFirst, true);
}

async function convert(tx: Transaction, ratingId: string): Promise<void> {
  const steps = await tx.find(oldSteps, { where: { ratingId } });
  if (!steps.some(({ after }) => after)) return;
  const rating = await tx.get(ratings, ratingId);
  const inForce = new Map(rating && (await stepsInForce(tx, rating, steps)));
  const newestFirst = [...inForce.keys()];
  await tx.putMany(
    newSteps,
    steps.map((step): NewStep => {
      const { carId, before, after, ...kept } = step;
      return inForce.has(step)
        ? { ...kept, order: -1 - newestFirst.indexOf(step), before: inForce.get(step) }
        : { ...kept, order: -1 - steps.length, isSuperseded: true };
    }),
  );
}

/** Puts each rating's import steps in order, and marks those that its author has edited over. */
export const orderImportSteps: Migration = {
  needs: [oldSteps],
  async step(tx, place = "") {
    const batch = await tx.find(oldSteps, { where: { id: { gt: place } }, by: "id", limit: BATCH });
    for (const { ratingId, after } of batch) if (after) await convert(tx, ratingId);
    return batch.at(-1)?.id;
  },
};
