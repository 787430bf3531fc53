// What one search remembers: the positions that it has reached, and the steps that it has yet to try.
import { HASH, KEY_WORDS, WORDS, words } from "./board.ts";

/** About 100 MB, of which a search touches only what it uses. */
export const MOST_POSITIONS = 1 << 19;
const MOST_WAITING = MOST_POSITIONS * 8;
const COSTS = 1 << 13;

/** A position's words, and then the position and the step that led to it, and how many steps that makes. */
const STRIDE = WORDS + 3;
const positions = new Int32Array((MOST_POSITIONS + 1) * STRIDE);
const slots = new Int32Array(MOST_POSITIONS * 2);
let [reached, mask] = [0, 0];

/** For each cost, a list of the waiting steps, the newest first: the next in the list, its position, and the step. */
const firsts = new Int32Array(COSTS);
const waiting = new Int32Array(MOST_WAITING * 3);
let [waited, cheapest, dearest] = [0, COSTS, 0];

/** Starts afresh, for a search of at most so many positions. */
export function forget(most: number): void {
  mask = 2 ** Math.ceil(Math.log2(most * 2)) - 1;
  slots.fill(0, 0, mask + 1);
  firsts.fill(0, cheapest, dearest + 1);
  [reached, waited, cheapest, dearest] = [0, 0, COSTS, 0];
}

export function hasRoom(most: number): boolean {
  return reached < most && waited < MOST_WAITING - 100;
}

function isBoard(position: number): boolean {
  const at = position * STRIDE;
  if (positions[at + HASH] !== words[HASH]) return false;
  for (let word = 0; word < KEY_WORDS; word++) if (positions[at + word] !== words[word]) return false;
  return true;
}

/** Keeps the board, and gives its number, from 1. Gives 0 if it was reached before. */
export function remember(parent: number, step: number): number {
  let slot = (words[HASH] ?? 0) & mask;
  for (let known = slots[slot]; known; known = slots[slot]) {
    if (isBoard(known)) return 0;
    slot = (slot + 1) & mask;
  }
  slots[slot] = ++reached;
  const at = reached * STRIDE;
  for (let word = 0; word < WORDS; word++) positions[at + word] = words[word] ?? 0;
  positions[at + WORDS] = parent;
  positions[at + WORDS + 1] = step;
  positions[at + WORDS + 2] = depthOf(parent) + 1;
  return reached;
}

export function depthOf(position: number): number {
  return positions[position * STRIDE + WORDS + 2] ?? 0;
}

export function recall(position: number): void {
  const at = position * STRIDE;
  for (let word = 0; word < WORDS; word++) words[word] = positions[at + word] ?? 0;
}

/** The steps from the first position to that one. */
export function stepsTo(position: number): number[] {
  const steps: number[] = [];
  for (let at = position; at > 1; at = positions[at * STRIDE + WORDS] ?? 0)
    steps.push(positions[at * STRIDE + WORDS + 1] ?? 0);
  return steps.reverse();
}

export function postpone(position: number, step: number, guess: number): void {
  const cost = Math.max(0, Math.min(COSTS - 1, guess));
  const at = ++waited * 3;
  waiting[at] = firsts[cost] ?? 0;
  waiting[at + 1] = position;
  waiting[at + 2] = step;
  firsts[cost] = at;
  if (cost < cheapest) cheapest = cost;
  if (cost > dearest) dearest = cost;
}

/** Takes the cheapest waiting step, for `positionOf` and `waitingStep`. Gives 0 when none is left. */
export function takeCheapest(): number {
  while (cheapest <= dearest && firsts[cheapest] === 0) cheapest++;
  const at = firsts[cheapest] ?? 0;
  if (at) firsts[cheapest] = waiting[at] ?? 0;
  return at;
}

export function positionOf(taken: number): number {
  return waiting[taken + 1] ?? 0;
}

export function waitingStep(taken: number): number {
  return waiting[taken + 2] ?? 0;
}
