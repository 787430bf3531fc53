// What one search remembers: the positions that it has reached, and the steps that it has yet to try.
import { board, HASH, STACKS, WORDS } from "./board.ts";
import { least, lowestBit } from "./cards.ts";

/** About 75 MB, of which a search touches only what it uses. */
export const MOST_POSITIONS = 1 << 19;
const MOST_WAITING = MOST_POSITIONS * 8;
const COSTS = 1 << 13;

/** A position's words, and then the position and the step that led to it, and how many steps that makes. */
const STRIDE = WORDS + 3;
const positions = new Int32Array((MOST_POSITIONS + 1) * STRIDE);
const slots = new Int32Array(MOST_POSITIONS * 2);
let reached = 0;
let mask = 0;

/** For each cost, a list of the waiting steps, the newest first: the next in the list, and the step with its position. */
const firsts = new Int32Array(COSTS);
const waiting = new Int32Array(MOST_WAITING * 2);
/** A bit for each cost whose list is not empty. No word before `cheapest` has one. */
const inUse = new Int32Array(COSTS / 32);
let waited = 0;
let cheapest = 0;

/** Starts afresh, for a search of at most so many positions. */
export const forget = (most: number): void => {
  mask = (1 << (32 - Math.clz32(most * 2 - 1))) - 1;
  slots.fill(0, 0, mask + 1);
  inUse.fill(0);
  reached = 0;
  waited = 0;
  cheapest = 0;
};

export const hasRoom = (most: number): boolean => {
  return reached < most && waited < MOST_WAITING - 100;
};

/** With the same stacks, the same cards are out. So it is enough that each of its piles is somewhere on the board. */
const isBoard = (position: number): boolean => {
  const at = position * STRIDE;
  if (positions[at + HASH] !== board[HASH] || positions[at + STACKS] !== board[STACKS]) return false;
  for (let place = 0; place < STACKS; place++) {
    const pile = positions[at + place];
    let other = pile === board[place] ? place : 0;
    while (other < STACKS && board[other] !== pile) other++;
    if (other === STACKS) return false;
  }
  return true;
};

/** Keeps the board, and gives its number, from 1. Gives 0 if it was reached before. */
export const remember = (parent: number, step: number): number => {
  let slot = (board[HASH] ?? 0) & mask;
  for (let known = slots[slot]; known; known = slots[slot]) {
    if (isBoard(known)) return 0;
    slot = (slot + 1) & mask;
  }
  slots[slot] = ++reached;
  const at = reached * STRIDE;
  for (let word = 0; word < WORDS; word++) positions[at + word] = board[word] ?? 0;
  positions[at + WORDS] = parent;
  positions[at + WORDS + 1] = step;
  positions[at + WORDS + 2] = depthOf(parent) + 1;
  return reached;
};

export const depthOf = (position: number): number => {
  return positions[position * STRIDE + WORDS + 2] ?? 0;
};

export const recall = (position: number): void => {
  const at = position * STRIDE;
  for (let word = 0; word < WORDS; word++) board[word] = positions[at + word] ?? 0;
};

/** The steps from the first position to that one. */
export const stepsTo = (position: number): number[] => {
  const steps: number[] = [];
  for (let at = position; at > 1; at = positions[at * STRIDE + WORDS] ?? 0)
    steps.push(positions[at * STRIDE + WORDS + 1] ?? 0);
  return steps.reverse();
};

export const postpone = (position: number, step: number, guess: number): void => {
  const cost = guess < 0 ? 0 : guess < COSTS ? guess : COSTS - 1;
  const word = cost >> 5;
  const used = inUse[word] ?? 0;
  const at = ++waited << 1;
  waiting[at] = (firsts[cost] ?? 0) & ((used << ~cost) >> 31);
  waiting[at + 1] = (position << 12) | step;
  firsts[cost] = at;
  inUse[word] = used | (1 << cost);
  cheapest = least(cheapest, word);
};

/** Takes the cheapest waiting step, for `positionOf` and `waitingStep`. Gives 0 when none is left. */
export const takeCheapest = (): number => {
  while (inUse[cheapest] === 0) if (++cheapest === inUse.length) return 0;
  const used = inUse[cheapest] ?? 0;
  const cost = (cheapest << 5) | lowestBit(used);
  const at = firsts[cost] ?? 0;
  const next = waiting[at] ?? 0;
  firsts[cost] = next;
  inUse[cheapest] = used ^ (((next - 1) >>> 31) << cost);
  return waiting[at + 1] ?? 0;
};

export const positionOf = (taken: number): number => {
  return taken >> 12;
};

export const waitingStep = (taken: number): number => {
  return taken & 0xfff;
};
