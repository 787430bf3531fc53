import { isDeepStrictEqual } from "node:util";
import { msg } from "#kernel/messages.ts";
import { must } from "#kernel/must.ts";
import { type Caller, hasRole } from "#platform/public/http.ts";
import { defineFacts, type Services } from "#platform/public/server.ts";
import { newId, type Reader, type Transaction } from "#platform/public/store.ts";
import type { ChallengeRule } from "#play/public/server.ts";
import { audit, replaceImages, requireAccount, withdrawNotices } from "#site/public/server.ts";
import type { NewRating, RatingEdit, RatingWithCar } from "../contract.ts";
import { PAGES } from "../pages.ts";
import { marksFrom, totalOf } from "../rules/marks.ts";
import { carKey, fullName } from "../rules/names.ts";
import { countedOf, NO_YEAR, retally, slotOf } from "../rules/tally.ts";
import { changeRatings, chosenCar, loadCar, respelt, saveCar, type Tallied } from "./cars.ts";
import { type Car, type Rating, ratingQuota, ratings } from "./collections.ts";
import { importSteps } from "./import/collections.ts";
import { refusal } from "./refusals.ts";
import { comments, commentsSubject } from "./talking/collections.ts";
import { withCars } from "./views.ts";

const act = defineFacts({
  "carcool/rating-deleted": "Deleted a rating of the {car}",
});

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

const EDITABLE = ["carId", "year", "trim", "title", "description", "marks", "imageIds"] as const;
type Editable = Pick<Rating, (typeof EDITABLE)[number]>;

export function isUnchanged(before: Editable, after: Editable): boolean {
  return EDITABLE.every((part) => isDeepStrictEqual(before[part], after[part]));
}

function membersRatings(tx: Transaction, { userId, carId }: Rating): Promise<Rating[]> {
  return tx.find(ratings, { where: { userId, carId }, by: "year" });
}

export async function putIn(
  tx: Transaction,
  car: Tallied,
  draft: Omit<Rating, "carId" | "score">,
): Promise<RatingWithCar> {
  const picturedAt = draft.imageIds.length > 0 ? draft.createdAt : undefined;
  const rating = { ...draft, carId: car.id, score: totalOf(draft.marks), picturedAt };
  const own = await membersRatings(tx, rating);
  const others = own.filter(({ id }) => id !== rating.id);
  const isInPlace = own.some((each) => each.id === rating.id && slotOf(each) === slotOf(rating));
  const first = countedOf(others).find((each) => slotOf(each) === slotOf(rating));
  if (first && !isInPlace) throw refusal("carcool/already-rated", { extra: { id: first.id } });
  await tx.put(ratings, rating);
  await saveCar(tx, car, retally(car.tally, own, [...others, rating]));
  return must((await withCars(tx, [rating]))[0]);
}

/** It may have been deleted already, in this transaction. */
async function takeOut(tx: Transaction, rating: Rating): Promise<Tallied> {
  const car = await loadCar(tx, rating.carId);
  await tx.delete(ratings, { id: rating.id });
  const others = await membersRatings(tx, rating);
  await saveCar(tx, car, retally(car.tally, [...others, rating], others));
  return car;
}

/** Takes it out for good, and not only to move it to another car. */
export async function discard(tx: Transaction, rating: Rating): Promise<Tallied> {
  await tx.delete(comments, { ratingId: rating.id });
  await withdrawNotices(tx, commentsSubject(rating.id));
  return takeOut(tx, rating);
}

/** It paid for inventing ratings. */
export const challenge: ChallengeRule = {
  key: "carcool",
  game: msg("Carcool"),
  title: msg("Rate a car"),
  link: PAGES.newRating,
  goal: 1,
  reward: 150,
  isRetired: true,
  progressOf: () => 0,
  harder: [{ title: msg("Rate a car, with a photo"), goal: 1, reward: 250, progressOf: () => 0 }],
};

function announce(
  { clock, endings }: Services,
  tx: Transaction,
  { id, user, totalScore }: RatingWithCar,
): Promise<void> {
  return endings.announce(tx, {
    game: "carcool",
    id,
    userId: user.id,
    at: clock.now(),
    link: `/rating/${id}`,
    assisted: false,
    result: {
      mode: "rating",
      won: false,
      score: totalScore,
      tieBreak: 0,
      figures: {},
    },
  });
}

export function addRating(services: Services, userId: string, form: NewRating): Promise<RatingWithCar> {
  const { store, clock } = services;
  const { title, description, trim, year = NO_YEAR } = form;
  const imageIds = [...new Set(form.imageIds)];
  const marks = { ...form.ratings.weekend, ...form.ratings.daily };
  return changeRatings(store, async (tx) => {
    const [id, now] = [newId(), clock.now()];
    await requireAccount(tx, userId);
    await ratingQuota.require(tx, userId);
    await replaceImages(tx, { ownerId: userId, before: [], after: imageIds, now });
    const saved = await putIn(tx, await chosenCar(tx, form), {
      id,
      version: 1,
      userId,
      year,
      trim,
      title,
      description,
      imageIds,
      marks,
      createdAt: now,
    });
    await announce(services, tx, saved);
    return saved;
  });
}

async function carAfter(tx: Transaction, was: Car, edit: RatingEdit): Promise<Tallied> {
  // A rating that is sent back whole still has its old carId beside a new name.
  if (edit.carId !== undefined && edit.carId !== was.id) return loadCar(tx, edit.carId);
  const name = { brand: edit.brand ?? was.brand, model: edit.model ?? was.model };
  return carKey(name) === was.key ? respelt(tx, was, name) : chosenCar(tx, name);
}

export function editRating(
  services: Services,
  userId: string,
  id: string,
  edit: RatingEdit,
): Promise<RatingWithCar> {
  const { store, clock } = services;
  const marks = { ...edit.ratings?.weekend, ...edit.ratings?.daily };
  return changeRatings(store, async (tx) => {
    await requireAccount(tx, userId);
    const before = await loadOwnRating(tx, userId, id);
    if (edit.version !== undefined && edit.version !== before.version)
      throw refusal("carcool/rating-changed", { extra: { current: (await withCars(tx, [before]))[0] } });
    const car = await carAfter(tx, await loadCar(tx, before.carId), edit);
    const imageIds = [...new Set(edit.imageIds ?? before.imageIds)];
    await replaceImages(tx, { ownerId: userId, before: before.imageIds, after: imageIds, now: clock.now() });
    if (car.id !== before.carId) await takeOut(tx, before);
    const after = {
      ...before,
      carId: car.id,
      version: before.version + 1,
      year: edit.year === undefined ? before.year : (edit.year ?? NO_YEAR),
      trim: edit.trim === undefined ? before.trim : (edit.trim ?? undefined),
      title: edit.title ?? before.title,
      description: edit.description ?? before.description,
      marks: marksFrom((category) => marks[category] ?? before.marks[category]),
      imageIds,
    };
    const saved = await putIn(tx, car, after);
    if (!isUnchanged(before, after))
      await tx.update(importSteps, { ratingId: id }, { set: { isSuperseded: true } });
    return saved;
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
    const car = await discard(tx, rating);
    await replaceImages(tx, { ownerId: rating.userId, before: rating.imageIds, after: [], now: clock.now() });
    if (!isOwn) await audit(tx, caller, clock.now(), act("carcool/rating-deleted", { car: fullName(car) }));
    return { id };
  });
}
