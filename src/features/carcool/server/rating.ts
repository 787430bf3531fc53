import { must } from "#kernel/must.ts";
import { type Caller, hasRole } from "#platform/public/http.ts";
import {
  audit,
  type ChallengeRule,
  replaceImages,
  requireAccount,
  type Services,
} from "#platform/public/server.ts";
import { findOne, newId, type Reader, type Transaction } from "#platform/public/store.ts";
import type { NewRating, RatingEdit, RatingWithCar } from "../contract.ts";
import { PAGES } from "../pages.ts";
import { marksFrom, totalOf } from "../rules/marks.ts";
import { fullName } from "../rules/names.ts";
import { NO_YEAR, retally } from "../rules/tally.ts";
import { changeRatings, chosenCar, loadCar, saveCar, type Tallied } from "./cars.ts";
import { type Rating, ratings } from "./collections.ts";
import { refusal } from "./refusals.ts";
import { withCars } from "./views.ts";

export async function loadRating(reader: Reader, id: string): Promise<Rating> {
  const rating = await reader.get(ratings, id);
  if (!rating) throw refusal("carcool/no-such-rating");
  return rating;
}

export async function loadOwnRating(reader: Reader, userId: string, id: string): Promise<Rating> {
  const rating = await loadRating(reader, id);
  if (rating.userId !== userId) throw refusal("carcool/not-author");
  return rating;
}

function membersRatings(tx: Transaction, { userId, carId }: Rating): Promise<Rating[]> {
  return tx.find(ratings, { where: { userId, carId }, by: "year" });
}

async function putIn(
  tx: Transaction,
  car: Tallied,
  draft: Omit<Rating, "carId" | "score">,
): Promise<RatingWithCar> {
  const picturedAt = draft.imageIds.length > 0 ? draft.createdAt : undefined;
  const rating = { ...draft, carId: car.id, score: totalOf(draft.marks), picturedAt };
  const own = await membersRatings(tx, rating);
  const others = own.filter(({ id }) => id !== rating.id);
  const first = others.find(({ year }) => year === rating.year);
  if (first) throw refusal("carcool/already-rated", { extra: { id: first.id } });
  await tx.put(ratings, rating);
  await saveCar(tx, car, retally(car.tally, own, [...others, rating]));
  return must((await withCars(tx, [rating]))[0]);
}

async function takeOut(tx: Transaction, rating: Rating): Promise<Tallied> {
  const car = await loadCar(tx, rating.carId);
  const own = await membersRatings(tx, rating);
  await tx.delete(ratings, { id: rating.id });
  await saveCar(
    tx,
    car,
    retally(
      car.tally,
      own,
      own.filter(({ id }) => id !== rating.id),
    ),
  );
  return car;
}

export const challenge: ChallengeRule = {
  key: "carcool",
  game: "Carcool",
  title: "Rate a car",
  link: PAGES.newRating,
  goal: 1,
  reward: 150,
  progressOf: () => 1,
};

export function addRating(
  { store, clock, endings }: Services,
  userId: string,
  form: NewRating,
): Promise<RatingWithCar> {
  const { title, description, year = NO_YEAR } = form;
  const imageIds = [...new Set(form.imageIds)];
  const marks = { ...form.ratings.weekend, ...form.ratings.daily };
  return changeRatings(store, async (tx) => {
    const [id, now] = [newId(), clock.now()];
    await requireAccount(tx, userId);
    await replaceImages(tx, { ownerId: userId, before: [], after: imageIds, now });
    const result = { mode: "rating", won: false, score: totalOf(marks), tieBreak: 0, figures: {} };
    await endings.announce(tx, {
      game: "carcool",
      id,
      userId,
      at: now,
      link: `/rating/${id}`,
      assisted: false,
      result,
    });
    return putIn(tx, await chosenCar(tx, form), {
      id,
      userId,
      year,
      title,
      description,
      imageIds,
      marks,
      createdAt: now,
    });
  });
}

export function editRating(
  { store, clock }: Services,
  userId: string,
  id: string,
  edit: RatingEdit,
): Promise<RatingWithCar> {
  const marks = { ...edit.ratings?.weekend, ...edit.ratings?.daily };
  return changeRatings(store, async (tx) => {
    await requireAccount(tx, userId);
    const before = await loadOwnRating(tx, userId, id);
    const was = await loadCar(tx, before.carId);
    const car = await chosenCar(tx, {
      // A rating that is sent back whole still has its old carId beside a new name.
      carId: edit.carId === was.id ? undefined : edit.carId,
      brand: edit.brand ?? was.brand,
      model: edit.model ?? was.model,
    });
    const imageIds = [...new Set(edit.imageIds ?? before.imageIds)];
    await replaceImages(tx, { ownerId: userId, before: before.imageIds, after: imageIds, now: clock.now() });
    if (car.id !== was.id) await takeOut(tx, before);
    return putIn(tx, car, {
      ...before,
      year: edit.year === undefined ? before.year : (edit.year ?? NO_YEAR),
      title: edit.title ?? before.title,
      description: edit.description ?? before.description,
      marks: marksFrom((category) => marks[category] ?? before.marks[category]),
      imageIds,
    });
  });
}

export function deleteRating(
  { store, clock }: Services,
  caller: Caller,
  id: string,
): Promise<{ id: string }> {
  return changeRatings(store, async (tx) => {
    const rating = await loadRating(tx, id);
    const isOwn = rating.userId === caller.id;
    if (!isOwn && !hasRole(caller, "moderator")) throw refusal("carcool/not-author");
    const car = await takeOut(tx, rating);
    await replaceImages(tx, { ownerId: rating.userId, before: rating.imageIds, after: [], now: clock.now() });
    if (!isOwn)
      await audit(tx, caller, clock.now(), {
        action: "carcool/rating-deleted",
        summary: `Deleted a rating of the ${fullName(car)}`,
      });
    return { id };
  });
}

export async function deleteAccount({ store }: Services, userId: string): Promise<void> {
  async function takeOneOut(tx: Transaction): Promise<unknown> {
    const rating = await findOne(tx, ratings, { where: { userId }, by: "createdAt" });
    return rating && takeOut(tx, rating);
  }
  while (await changeRatings(store, takeOneOut));
}
