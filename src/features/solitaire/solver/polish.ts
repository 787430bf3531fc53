// The search stacks all it can and takes back what it needs, in any order. This makes its line one that a person would play.
import { at, cardOf, isToStack } from "./cards.ts";
import { IN_STOCK, type Position, STACKED } from "./position.ts";

/** Leaves the position as it was. */
function wins(position: Position, line: readonly number[], from = 0): boolean {
  const step = line[from];
  if (step === undefined) return position.isWon;
  if (!position.allows(step)) return false;
  const memo = position.make(step);
  const result = wins(position, line, from + 1);
  position.unmake(step, memo);
  return result;
}

/** Goes through a line, and at each step goes on with the first variant of the rest that still wins. */
function improve(
  position: Position,
  line: number[],
  variantsOf: (position: Position, line: number[]) => Iterable<number[]>,
): number[] {
  let rest = line;
  for (const variant of variantsOf(position, line)) {
    if (!wins(position, variant)) continue;
    if (variant.length < line.length) return improve(position, variant, variantsOf);
    rest = variant;
    break;
  }
  const [step] = rest;
  if (step === undefined) return [];
  const memo = position.make(step);
  const improved = improve(position, rest.slice(1), variantsOf);
  position.unmake(step, memo);
  improved.unshift(step);
  return improved;
}

/** A card that moves again later may stay where it is, go there at once, or wait and go there then. */
function* withoutDetour(_position: Position, line: number[]): Iterable<number[]> {
  const again = line.findIndex((step, index) => index > 0 && cardOf(step) === cardOf(line[0] ?? 0));
  if (again === -1) return;
  const withoutBoth = line.toSpliced(again, 1).slice(1);
  yield withoutBoth;
  yield [line[again] ?? 0, ...withoutBoth];
  yield line.slice(1);
}

function drawsFor(position: Position, card: number): number {
  if (at(position.where, card) !== IN_STOCK) return 0;
  const { discards, drawCount, stockSize } = position;
  const place = position.placeOf(card);
  const isInThisPass = place >= discards && ((place - discards) % drawCount === 0 || place === stockSize);
  return isInThisPass ? place - discards : stockSize - discards + 1 + place;
}

/** What can be played without drawing comes first, and then the card that is the fewest draws away. */
function* withFewerDraws(position: Position, line: number[]): Iterable<number[]> {
  const draws = (step: number): number => drawsFor(position, cardOf(step));
  const most = line[0] === undefined ? 0 : draws(line[0]);
  if (most === 0) return;
  const isTakenBack = (step: number): boolean =>
    !isToStack(step) && at(position.where, cardOf(step)) === STACKED;
  const nearer = line.filter((step) => position.allows(step) && !isTakenBack(step) && draws(step) < most);
  for (const step of nearer.sort((a, b) => draws(a) - draws(b)))
    yield [step, ...line.toSpliced(line.indexOf(step), 1)];
}

/** Detours nest, and the outer one can go only after the inner. */
function trim(position: Position, line: number[]): number[] {
  const shorter = improve(position, line, withoutDetour);
  return shorter.length < line.length ? trim(position, shorter) : line;
}

export function polish(position: Position, line: number[]): number[] {
  return trim(position, improve(position, trim(position, line), withFewerDraws));
}
