import { randomInt } from "node:crypto";
import { Refusal } from "#platform/public/http.ts";
import { findOne, newId, type Reader } from "#platform/public/store.ts";
import type { Format } from "#play/public/server.ts";
import { drawingOf } from "../../drawing.ts";
import { type GuessOptions, guessOptions } from "../../guess-contract.ts";
import { GUESS, pointsOf } from "../../rules/guess.ts";
import { fullName } from "../../rules/names.ts";
import { cars } from "../collections.ts";
import { toCarView } from "../views.ts";
import { close, guessGames, linkTo, type Question } from "./games.ts";

/** This many cars are drawn for each one that is asked, and those with a photo go first. */
const DRAWN = 2;
const MOST_CONSIDERED = 100_000;

async function drawQuestions(reader: Reader, wanted: number): Promise<Question[]> {
  const total = await reader.count(cars, {}, MOST_CONSIDERED);
  const places = new Set<number>();
  while (places.size < Math.min(total, wanted * DRAWN)) places.add(randomInt(total));
  const drawn = new Map<string, Question>();
  for (const skip of places) {
    const found = await findOne(reader, cars, { by: "id", skip });
    if (!found) continue;
    const car = toCarView(found);
    drawn.set(car.id, {
      name: fullName(car),
      photo: car.image[0] ?? null,
      drawing: drawingOf(car),
      answer: car.average.totalScore,
    });
  }
  if (drawn.size < wanted) {
    const advice =
      drawn.size > 0 ? "Rate more in Carcool, or play with fewer." : "Rate some in Carcool first.";
    const sentence = `This site has too few rated cars: the round needs ${wanted}, and it has ${drawn.size}. ${advice}`;
    throw new Refusal(409, "carcool/too-few-cars", sentence);
  }
  return [...drawn.values()].sort((a, b) => Number(!a.photo) - Number(!b.photo)).slice(0, wanted);
}

export const guessFormat: Format<GuessOptions, Question[]> = {
  id: "carcool-guess",
  title: "Guess the score",
  options: guessOptions,
  columns: [
    { key: "points", label: "Points", kind: "number" },
    { key: "guessed", label: "Cars", kind: "number" },
  ],
  isLiveOnly: true,
  live: { secondsFor: ({ cars }) => cars * GUESS.secondsACar + GUESS.secondsToSpare },
  describe: ({ cars }) =>
    `Guess the club's total, out of 100, for ${cars === 1 ? "one car" : `${cars} cars`}. The closest wins.`,
  makeSetup: ({ store }, options) => drawQuestions(store, options.cars),
  picturesOf: (questions) => questions.flatMap(({ photo }) => photo ?? []),
  async start(tx, { clock }, { userId, contestId, setup }) {
    const id = newId();
    await tx.insert(guessGames, {
      id,
      userId,
      contestId,
      cars: setup,
      guesses: [],
      isOver: false,
      createdAt: clock.now(),
    });
    return { gameId: id, link: linkTo(id) };
  },
  async standingOf(reader, id) {
    const { cars = [], guesses = [] } = (await reader.get(guessGames, id)) ?? {};
    const points = pointsOf(cars, guesses);
    return { score: points, tieBreak: 0, figures: { points, guessed: guesses.length } };
  },
  close,
};
