import { sum } from "#kernel/numbers.ts";

export const GUESS = { usualCars: 3, mostCars: 10, secondsACar: 20, secondsToSpare: 10, bullseye: 1000 };

/** Each tenth of a point off costs one. Any guess beats none. */
export function pointsFor(guess: number, answer: number): number {
  return Math.max(1, GUESS.bullseye - Math.round(Math.abs(guess - answer) * 10));
}

export function pointsOf(cars: readonly { answer: number }[], guesses: readonly number[]): number {
  return sum(guesses.map((guess, at) => pointsFor(guess, cars[at]?.answer ?? 0)));
}
