import { newId, type Reader } from "#platform/public/store.ts";
import { MAX_TITLE, totalOf } from "../../rules/marks.ts";
import { carKey, versionName } from "../../rules/names.ts";
import { countedOf, retally, slotOf, tallyOf } from "../../rules/tally.ts";
import { createSpeller, figuresOf, keysOf, underCurrentNames } from "../cars.ts";
import type { Car, Rating } from "../collections.ts";
import { isUnchanged } from "../rating.ts";
import type { ImportStep } from "./collections.ts";
import { findCars, findOwnRatings } from "./lookups.ts";
import type { ImportedRating } from "./rows.ts";

export interface Change {
  row: number;
  name: string;
  before?: Rating;
  after: Rating;
  replaced: ImportStep["before"];
}

export interface ImportPlan {
  changes: Change[];
  /** Those that the changes touch, with their new figures. */
  cars: Car[];
}

/** A sheet with no title or text for a rating leaves those that it has. */
function overwritten(
  before: Rating,
  { marks, title = before.title, description = before.description }: ImportedRating,
): Rating {
  return { ...before, version: before.version + 1, title, description, marks, score: totalOf(marks) };
}

function replacedBy(entry: ImportedRating, { title, description, marks }: Rating): ImportStep["before"] {
  return {
    marks,
    ...(entry.title !== undefined && { title }),
    ...(entry.description !== undefined && { description }),
  };
}

function created(userId: string, car: Car, entry: ImportedRating, now: number): Rating {
  const { year, trim, marks, ratedAt = now } = entry;
  return {
    id: newId(),
    version: 1,
    userId,
    carId: car.id,
    year,
    trim,
    title: entry.title ?? versionName(car, entry).slice(0, MAX_TITLE).toWellFormed().trim(),
    description: entry.description ?? entry.defaultDescription,
    imageIds: [],
    marks,
    score: totalOf(marks),
    createdAt: ratedAt > 0 ? Math.min(ratedAt, now) : now,
    isImported: true,
  };
}

/** What these entries would change. It writes nothing, so a preview and an import agree. */
export async function planBatch(
  reader: Reader,
  userId: string,
  batch: readonly ImportedRating[],
  now: number,
): Promise<ImportPlan> {
  // A car may have been renamed since the sheet was read.
  const entries = await underCurrentNames(reader, batch);
  const spell = createSpeller(reader);
  const stored = await findCars(reader, entries.map(carKey));
  const rated = await findOwnRatings(reader, userId, [...stored.values()]);
  async function open(entry: ImportedRating): Promise<{ car: Car; own: Rating[] }> {
    const found = stored.get(carKey(entry));
    if (found) return { car: found, own: rated.filter(({ carId }) => carId === found.id) };
    const [name, tally] = [await spell(entry), tallyOf([])];
    const car = {
      id: newId(),
      ...name,
      ...keysOf(name),
      tally,
      ...figuresOf(tally),
      imageIds: [],
      ratedAt: 0,
    };
    return { car, own: [] };
  }

  const changes: Change[] = [];
  const touched = new Map<string, { car: Car; own: Rating[] }>();
  for (const entry of entries) {
    const { car, own } = touched.get(carKey(entry)) ?? (await open(entry));
    const counted = countedOf(own).find((each) => slotOf(each) === slotOf({ ...entry, userId }));
    const before = own.find(({ id }) => id === counted?.id);
    const after = before ? overwritten(before, entry) : created(userId, car, entry, now);
    if (before && isUnchanged(before, after)) continue;
    const next = [...own.filter((each) => each !== before), after];
    const tally = retally(car.tally, own, next);
    const importedAt = car.ratedAt > 0 ? undefined : Math.max(car.importedAt ?? 0, after.createdAt);
    touched.set(carKey(entry), {
      car: { ...car, tally, ...keysOf(car, tally.trims), ...figuresOf(tally), importedAt },
      own: next,
    });
    const replaced = before && replacedBy(entry, before);
    changes.push({ row: entry.row, name: versionName(car, after), before, after, replaced });
  }
  return { changes, cars: [...touched.values()].map(({ car }) => car) };
}
