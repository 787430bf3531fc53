import { randomInt } from "node:crypto";
import { z } from "zod";
import { pictureUrl } from "#art/cars/looks.ts";
import { msg } from "#kernel/messages.ts";
import { shuffled } from "#kernel/random.ts";
import { findOne, type Reader } from "#platform/public/store.ts";
import { matchFormat } from "#play/public/server.ts";
import { isRude } from "#site/public/server.ts";
import { drawingOf } from "../../drawing.ts";
import { GUESS, type GuessedCar, type GuessState, guessGame } from "../../rules/guess.ts";
import { carKey, fullName, nameKey } from "../../rules/names.ts";
import { type Car, cars } from "../collections.ts";
import { toCarView } from "../views.ts";
import { WELL_KNOWN_CARS } from "./well-known-cars.ts";

/** This many of the club's cars are looked at for each one that is wanted, and those with a photo go first. */
const LOOKED_AT = 4;
const MOST_CONSIDERED = 100_000;

const WELL_KNOWN = new Map(
  WELL_KNOWN_CARS.map(([brand, model, look, line]): [string, GuessedCar] => [
    carKey({ brand, model }),
    { name: fullName({ brand, model }), line, photo: null, drawing: pictureUrl(look) },
  ]),
);

/** A well-known car keeps its own name and drawing, however the club spells it. */
function fromClub(stored: Car): GuessedCar {
  const car = toCarView(stored);
  return {
    ...(WELL_KNOWN.get(stored.key) ?? { name: fullName(car), drawing: drawingOf(car) }),
    photo: car.image[0] ?? null,
    club: car.average.totalScore,
  };
}

async function drawFromClub(reader: Reader, wanted: number): Promise<GuessedCar[]> {
  const total = await reader.count(cars, {}, MOST_CONSIDERED);
  const places = new Set<number>();
  while (places.size < Math.min(total, wanted * LOOKED_AT)) places.add(randomInt(total));
  const drawn: GuessedCar[] = [];
  for (const skip of places) {
    const found = await findOne(reader, cars, { by: "id", skip });
    if (found && !isRude(fullName(found))) drawn.push(fromClub(found));
  }
  return drawn.sort((a, b) => Number(!a.photo) - Number(!b.photo));
}

/** Up to half are the club's. A room that has seen every well-known car gets those that it saw longest ago. */
async function drawCars(reader: Reader, wanted: number, earlier: GuessedCar[]): Promise<GuessedCar[]> {
  const lastSeen = new Map(earlier.map(({ name }, at) => [nameKey(name), at]));
  const seenAt = ({ name }: GuessedCar): number => lastSeen.get(nameKey(name)) ?? -1;
  const half = Math.ceil(wanted / 2);
  const unseen = (await drawFromClub(reader, half)).filter((car) => seenAt(car) === -1);
  const drawn = new Map(unseen.slice(0, half).map((car) => [nameKey(car.name), car]));
  for (const [key, car] of shuffled([...WELL_KNOWN], randomInt).sort(
    ([, a], [, b]) => seenAt(a) - seenAt(b),
  )) {
    if (drawn.size === wanted) break;
    if (drawn.has(nameKey(car.name))) continue;
    const rated = await findOne(reader, cars, { where: { key } });
    drawn.set(nameKey(car.name), rated ? fromClub(rated) : car);
  }
  return shuffled([...drawn.values()], randomInt);
}

const options = z.strictObject({
  cars: z
    .int()
    .min(1)
    .max(GUESS.mostCars)
    .default(GUESS.usualCars)
    .meta({ title: msg("Cars") }),
});

export const guessFormat = matchFormat<GuessState, GuessedCar[], z.output<typeof options>>(guessGame, {
  options,
  card: { line: msg("Rate a car, then guess what the whole room gave it."), kind: "guessing" },
  columns: [
    { key: "points", label: msg("Points"), kind: "number" },
    { key: "guessed", label: msg("Cars"), kind: "number" },
  ],
  standingIn({ players }, userId) {
    const { points = 0, guesses = [] } = players[userId] ?? {};
    const guessed = guesses.filter((guess) => guess !== null).length;
    return { score: points, tieBreak: 0, figures: { points, guessed } };
  },
  live: { secondsFor: ({ cars }) => cars * GUESS.usualSecondsACar },
  describe: ({ cars }) =>
    cars === 1
      ? msg("Rate one car, then guess the room's total out of 100. The closest wins.")
      : msg("Rate {cars} cars, and guess the room's total for each, out of 100. The closest wins.", { cars }),
  makeSetup: ({ store }, options, earlier = []) => drawCars(store, options.cars, earlier.flat()),
  picturesOf: (drawn) => drawn.flatMap(({ photo }) => photo ?? []),
});
