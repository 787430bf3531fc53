import { msg } from "#kernel/messages.ts";
import { type Caller, hasRole, Refusal } from "#platform/public/http.ts";
import { defineFacts, type Services } from "#platform/public/server.ts";
import type { Transaction } from "#platform/public/store.ts";
import { audit, publicUsers } from "#site/public/server.ts";
import type { CarEdit, CarView } from "../contract.ts";
import { type CarBody, mayRaterChoose } from "../rules/bodies.ts";
import { carKey, fullBrand, fullName } from "../rules/names.ts";
import { slotOf, tallyOf } from "../rules/tally.ts";
import { carNamed, changeRatings, hasRated, loadCar, outdateRatings, saveCar } from "./cars.ts";
import { type Car, cars, formerNames, mergedCars, type Rating, ratings } from "./collections.ts";
import { refusal } from "./refusals.ts";
import { toCarView } from "./views.ts";

const act = defineFacts({
  "carcool/car-renamed": "Renamed the {car} to {name}",
  "carcool/cars-merged": "Merged the {car} into the {other}",
});

/** In the sentence. The reply lists every collision. */
const MOST_NAMED = 20;

async function refuseCollisions(tx: Transaction, moving: Rating[], staying: Rating[]): Promise<void> {
  const slots = new Map(staying.map((rating) => [slotOf(rating), rating.id]));
  const clashing = moving.filter((rating) => slots.has(slotOf(rating)));
  if (clashing.length === 0) return;
  const authors = await publicUsers(
    tx,
    clashing.map(({ userId }) => userId),
  );
  const collisions = clashing.map(({ id, userId, year, trim }) => ({
    username: authors.get(userId)?.username ?? "a deleted player",
    year: year || null,
    ratingIds: [id, slots.get(slotOf({ userId, year, trim }))],
  }));
  const names = collisions
    .slice(0, MOST_NAMED)
    .map(({ username: name, year }) =>
      year
        ? { id: "{name} ({year})", values: { name, year: String(year) } }
        : msg("{name} (no year)", { name }),
    )
    .reduce((list, last) => ({ id: "{list}, {last}", values: { list, last } }));
  const sentence = msg(
    "Both cars have a rating for the same model year by {names}. One of each pair must go, or change its year.",
    { names },
  );
  throw new Refusal(409, "carcool/merge-collides", sentence, { extra: { collisions } });
}

async function merge(tx: Transaction, car: Car, heir: Car): Promise<void> {
  const ratingsOf = ({ id }: Car): Promise<Rating[]> =>
    tx.find(ratings, { where: { carId: id }, by: "createdAt" });
  const [moving, staying] = [await ratingsOf(car), await ratingsOf(heir)];
  await refuseCollisions(tx, moving, staying);
  await tx.update(ratings, { carId: car.id }, { set: { carId: heir.id }, increment: { version: 1 } });
  await tx.update(mergedCars, { carId: car.id }, { set: { carId: heir.id } });
  await tx.put(mergedCars, { id: car.id, carId: heir.id });
  await tx.update(formerNames, { carId: car.id }, { set: { carId: heir.id } });
  await tx.put(formerNames, { id: car.key, carId: heir.id });
  await tx.delete(cars, { id: car.id });
  await saveCar(tx, { ...heir, chosen: heir.chosen ?? car.chosen }, tallyOf([...moving, ...staying]));
}

/** Renames a car, or merges it into another. Gives the car that its ratings then belong to. */
export function editCar(
  { store, clock }: Services,
  caller: Caller,
  id: string,
  edit: CarEdit,
): Promise<CarView> {
  return changeRatings(store, async (tx) => {
    // Not `loadCar`: a page that still shows a merged car must not rename its heir.
    const car = await tx.get(cars, id);
    if (!car) throw refusal("carcool/no-such-car");
    const name = { brand: fullBrand(edit.brand ?? car.brand), model: edit.model ?? car.model };
    const heir =
      edit.mergeInto === undefined ? ((await carNamed(tx, name)) ?? car) : await loadCar(tx, edit.mergeInto);
    if (heir.id === id) {
      if (edit.mergeInto !== undefined) throw refusal("carcool/same-car");
      await outdateRatings(tx, id);
      await tx.put(formerNames, { id: car.key, carId: id });
      // The new name may be the old one respelt, or one that any car had before.
      await tx.delete(formerNames, { id: carKey(name) });
      await saveCar(tx, { ...car, ...name, isModerated: true }, car.tally);
      await audit(
        tx,
        caller,
        clock.now(),
        act("carcool/car-renamed", { car: fullName(car), name: fullName(name) }),
      );
    } else {
      await merge(tx, car, heir);
      await audit(
        tx,
        caller,
        clock.now(),
        act("carcool/cars-merged", { car: fullName(car), other: fullName(heir) }),
      );
    }
    return toCarView(await loadCar(tx, heir.id));
  });
}

/** Says how a car is drawn. Its raters may, unless it is a well-known model or a moderator has said so. */
export function chooseBody({ store }: Services, caller: Caller, id: string, body: CarBody): Promise<CarView> {
  return changeRatings(store, async (tx) => {
    const car = await loadCar(tx, id);
    const byModerator = hasRole(caller, "moderator");
    if (!byModerator && !(await hasRated(tx, caller.id, car.id))) throw refusal("carcool/not-rater");
    if (!byModerator && !mayRaterChoose(toCarView(car).bodySource)) throw refusal("carcool/body-settled");
    const changed = { ...car, chosen: { body, byModerator } };
    await tx.put(cars, changed);
    return toCarView(changed);
  });
}
