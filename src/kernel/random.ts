import { uniformInt } from "pure-rand/distribution/uniformInt";
import { mersenne } from "pure-rand/generator/mersenne";
import { must } from "./must.ts";

/** Gives a whole number from 0 up to, but not including, `bound`. `crypto.randomInt` is one. */
export type Random = (bound: number) => number;

/** The same seed gives the same numbers, in every engine. Not for anything secret. */
export function seededRandom(seed: number): Random {
  const generator = mersenne(seed);
  return (bound) => uniformInt(generator, 0, bound - 1);
}

export function shuffled<Item>(items: readonly Item[], random: Random): Item[] {
  const result: Item[] = [];
  for (const item of items) result.splice(random(result.length + 1), 0, item);
  return result;
}

export function pick<Item>(items: readonly Item[], random: Random): Item {
  return must(items[random(items.length)]);
}
