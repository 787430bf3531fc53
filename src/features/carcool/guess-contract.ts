import { z } from "zod";
import { id, optional, whole } from "#platform/public/contract.ts";
import { GUESS } from "./rules/guess.ts";

export const guessOptions = z.strictObject({
  cars: z.int().min(1).max(GUESS.mostCars).default(GUESS.usualCars).meta({ title: "Cars" }),
});
export type GuessOptions = z.output<typeof guessOptions>;

const shownCar = z.object({ name: z.string(), photo: z.string().nullable(), drawing: z.string() });
export type ShownCar = z.output<typeof shownCar>;

export const guessBody = z.object({
  car: whole(0, GUESS.mostCars - 1).describe("Its index in `cars`. They are guessed in order"),
  total: z.number().min(0).max(100),
  linger: optional(z.boolean()).describe(
    "The last guess does not end the game, so that its answer can be read",
  ),
});
export type Guess = z.output<typeof guessBody>;

export const guessGame = z
  .object({
    id: z.string(),
    contestId: z.string(),
    cars: z.array(shownCar),
    results: z
      .array(z.object({ guess: z.number(), answer: z.number(), points: z.int() }))
      .describe("For each car that has been guessed"),
    points: z.int(),
    over: z.boolean(),
  })
  .meta({ id: "GuessGame" });
export type GuessGameView = z.output<typeof guessGame>;

export const roundParams = z.object({ contestId: id });
export const roundCars = z.object({ cars: z.array(shownCar).describe("Empty until someone has begun") });
