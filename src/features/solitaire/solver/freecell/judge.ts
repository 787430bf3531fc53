// Guesses how far the board is from a win, and from that what each step would leave, without playing the step.
import {
  CARDS,
  home,
  isNext,
  isSafe,
  kindOf,
  kindOn,
  NOTHING,
  PILES,
  STACKS,
  stepOf,
  tops,
  under,
} from "./board.ts";
import { depthOf, postpone } from "./memory.ts";

/** What each thing costs. */
export interface Weights {
  /** A step so far, and a card that is not on its stack. */
  step: number;
  out: number;
  /** A card that lies above a lower one: out of sequence, and in it. */
  blocks: number;
  blocksInRun: number;
  /** A card out of sequence that lies above none that is lower. */
  loose: number;
  /** A card, for each card below it that could go up now. */
  covers: number;
  /** A card in a cell, and a pile that is not empty; and more for having no free place, and only one. */
  inCell: number;
  pile: number;
  noRoom: number;
  littleRoom: number;
  /** For the deepest card of a pile, each rank below a king. */
  lowBase: number;
  /** Taken off for a step that uncovers a card which will go up by itself. */
  frees: number;
}

/** By card, of the cards below it: the lowest rank, and how many could go up. At `NOTHING`, those of an empty pile. */
const lowestTo = new Uint8Array(CARDS + 1).fill(13);
const wantedTo = new Uint8Array(CARDS + 1);
/** By place: how many cards at its top are in sequence. */
const runs = new Uint8Array(STACKS);
const pile = new Uint8Array(CARDS);

/** By kind of card, a bit for each pile that it fits on. */
const takers = new Uint8Array(32);

/** 1 or 0. The survey is most of the search's time, and a branch there is mostly guessed wrong. */
function isZero(value: number): number {
  return (value - 1) >>> 31;
}

function costOf({ blocks, blocksInRun, loose }: Weights, isBlocking: number, isInRun: number): number {
  return (
    (blocksInRun & -(isBlocking & isInRun)) + ((loose + ((blocks - loose) & -isBlocking)) & (isInRun - 1))
  );
}

function costOn(weights: Weights, card: number, on: number): number {
  if (on === NOTHING) return weights.pile + weights.lowBase * (12 - (card >> 2));
  const isBlocking = ((lowestTo[on] ?? 0) - (card >> 2)) >>> 31;
  return (
    costOf(weights, isBlocking, isZero((kindOf(card) ^ kindOn(on)) & 31)) +
    weights.covers * (wantedTo[on] ?? 0)
  );
}

function costOfRoom({ noRoom, littleRoom }: Weights, free: number): number {
  return free === 0 ? noRoom : free === 1 ? littleRoom : 0;
}

function surveyPile(weights: Weights, place: number): number {
  let height = 0;
  for (let card = tops[place] ?? 0; card !== NOTHING; card = under[card] ?? 0) pile[height++] = card;
  let cost = height * weights.out + costOn(weights, pile[height - 1] ?? 0, NOTHING) - weights.loose;
  let run = 0;
  let lowest = 13;
  let wanted = 0;
  let fitting = -1;
  while (height > 0) {
    const card = pile[--height] ?? 0;
    const isBlocking = (lowest - (card >> 2)) >>> 31;
    const isInRun = isZero((kindOf(card) ^ fitting) & 31);
    cost += costOf(weights, isBlocking, isInRun) + weights.covers * wanted;
    run = (run & -isInRun) + 1;
    lowest += ((card >> 2) - lowest) & (isBlocking - 1);
    wanted += isZero((home[card & 3] ?? 0) ^ (card >> 2));
    lowestTo[card] = lowest;
    wantedTo[card] = wanted;
    fitting = kindOn(card);
  }
  runs[place] = run;
  takers[fitting & 31] = (takers[fitting & 31] ?? 0) | (1 << place);
  return cost;
}

/** What the cost changes by when the top `count` cards leave a pile, or a card its cell, for `on`; or with no `on`, for nowhere. */
function costOfMoving(weights: Weights, from: number, count: number, on: number): number {
  let card = tops[from] ?? 0;
  if (from >= PILES) return (on < 0 ? 0 : costOn(weights, card, on)) - weights.inCell;
  let change = 0;
  for (let left = count; left > 1; left--) {
    change +=
      (card >> 2 > (lowestTo[on] ?? 0) ? weights.blocksInRun : 0) + weights.covers * (wantedTo[on] ?? 0);
    change -= costOn(weights, card, under[card] ?? 0);
    card = under[card] ?? 0;
  }
  const bared = under[card] ?? 0;
  if (bared !== NOTHING && isNext(bared) && isSafe(bared)) change -= weights.frees;
  return change + (on < 0 ? 0 : costOn(weights, card, on)) - costOn(weights, card, bared);
}

/** Puts every step from the board in the queue. To an empty pile go only one card or the longest run: the rest follows from those. */
export function postponeSteps(weights: Weights, position: number): void {
  let cost = depthOf(position) * weights.step;
  takers.fill(0);
  let cells = 0;
  let empties = 0;
  let freeCell = -1;
  let emptyPile = -1;
  for (let place = STACKS - 1; place >= 0; place--) {
    const isEmpty = tops[place] === NOTHING;
    if (place < PILES && isEmpty) {
      empties++;
      emptyPile = place;
    } else if (isEmpty) {
      cells++;
      freeCell = place;
    } else if (place < PILES) cost += surveyPile(weights, place);
    else {
      cost += weights.inCell + weights.out;
      runs[place] = 1;
    }
  }

  const most = (cells + 1) << empties;
  for (let from = 0; from < STACKS; from++) {
    const card = tops[from] ?? 0;
    if (card === NOTHING) continue;
    const run = runs[from] ?? 0;
    const free = cells + empties + (from >= PILES || under[card] === NOTHING ? 1 : 0);
    if (isNext(card))
      postpone(
        position,
        stepOf(from, STACKS, 1),
        cost + costOfMoving(weights, from, 1, -1) - weights.out + costOfRoom(weights, free),
      );
    if (from < PILES && freeCell >= 0)
      postpone(
        position,
        stepOf(from, freeCell, 1),
        cost + costOfMoving(weights, from, 1, -1) + weights.inCell + costOfRoom(weights, free - 1),
      );
    if (emptyPile >= 0) {
      const longest = Math.min(run, most >> 1);
      const base = cost + costOfRoom(weights, free - 1);
      if (longest > 1)
        postpone(
          position,
          stepOf(from, emptyPile, longest),
          base + costOfMoving(weights, from, longest, NOTHING),
        );
      postpone(
        position,
        stepOf(from, emptyPile, 1),
        base + costOfMoving(weights, from, 1, NOTHING) + (longest > 1 ? weights.loose : 0),
      );
    }
    for (let count = 1, deepest = card; count <= run && count <= most; count++, deepest = under[deepest] ?? 0)
      for (let piles = takers[kindOf(deepest)] ?? 0; piles > 0; piles &= piles - 1) {
        const to = 31 - Math.clz32(piles & -piles);
        postpone(
          position,
          stepOf(from, to, count),
          cost + costOfMoving(weights, from, count, tops[to] ?? 0) + costOfRoom(weights, free),
        );
      }
  }
}
