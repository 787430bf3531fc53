// Guesses how far the board is from a win, and from that what each step would leave, without playing the step.
import { countOf, fromOf, PILES, pileAt, STACKS, safeNow, stacksNow, stepOf, toOf } from "./board.ts";
import { fixedArray, holds, isAboveZero, kindOf, kindOn, least, lowestBit } from "./cards.ts";
import { depthOf, postpone } from "./memory.ts";
import { below, buriedIn, costInCell, costOf, EMPTY, joined, restOf, runOf, topOf } from "./piles.ts";
import type { Weights } from "./weights.ts";

/** Aces and empty piles take kinds that no card has. */
const REAL_KINDS = (1 << 26) - 1;
const ALL_PILES = (1 << PILES) - 1;

/** By place: how many of its cards could go up now. */
const wanted = fixedArray(STACKS);
/** By the kind of card that it takes, a pile; and by pile, the next that takes the same kind. They count from 1. */
const firstTakers = fixedArray(32);
const nextTakers = fixedArray(PILES);

/** What `survey` found. Each of the last five has a bit for each place, or for each kind of card. */
const found = { cost: 0, free: 0, most: 0, taken: 0, ready: 0, fitting: 0, movable: 0, inCells: 0 };

/** Of a number below 256. */
const BIT_COUNTS = Uint8Array.from({ length: 256 }, (_, bits) => bits.toString(2).replaceAll("0", "").length);

const survey = (weights: Weights, position: number): void => {
  const stacks = stacksNow();
  let cost = depthOf(position) * weights.step;
  let taken = 0;
  let ready = 0;
  let fitting = 0;
  let movable = 0;
  let inCells = 0;
  for (let place = PILES; place < STACKS; place++) {
    const pile = pileAt(place);
    const isReady = holds(stacks, topOf(pile));
    cost += costOf(pile);
    wanted[place] = isReady;
    taken |= isAboveZero(pile) << place;
    ready |= isReady << place;
    inCells |= runOf(pile);
  }
  for (let place = 0; place < PILES; place++) {
    const pile = pileAt(place);
    const buried = buriedIn(pile, stacks);
    const kind = kindOn(topOf(pile));
    cost = (cost + costOf(pile) + weights.covers * (buried >> 3)) | 0;
    wanted[place] = buried & 7;
    taken |= isAboveZero(pile) << place;
    ready |= holds(stacks, topOf(pile)) << place;
    movable |= runOf(pile);
    nextTakers[place] = (firstTakers[kind] ?? 0) & ((fitting << (31 - kind)) >> 31);
    firstTakers[kind] = place + 1;
    fitting |= 1 << kind;
  }
  const cells = STACKS - PILES - (BIT_COUNTS[taken >> PILES] ?? 0);
  const empties = PILES - (BIT_COUNTS[taken & ALL_PILES] ?? 0);
  found.cost = cost;
  found.free = cells + empties;
  found.most = (cells + 1) << empties;
  found.taken = taken;
  found.ready = ready;
  found.fitting = fitting & REAL_KINDS;
  found.movable = movable;
  found.inCells = inCells;
};

/** What the board would cost with `rest` in that place, and the `count` cards above it nowhere. */
const costWithout = (weights: Weights, from: number, rest: number, count: number): number => {
  const pile = pileAt(from);
  const bared = topOf(rest);
  const takes = kindOn(bared);
  const uncovered = count * ((wanted[from] ?? 0) - ((found.ready >> from) & 1));
  const gain =
    weights.covers * uncovered +
    weights.frees * holds(safeNow(), bared) +
    weights.baresNext * holds(stacksNow(), bared) +
    weights.baresMover * ((found.fitting >> kindOf(bared)) & 1) +
    weights.baresTaker * ((found.movable >> takes) & 1) +
    weights.baresCellTaker * ((found.inCells >> takes) & 1);
  return (found.cost - costOf(pile) + costOf(rest) - gain) | 0;
};

/** With so many more places in use, and one less if `rest` is empty. */
const costOfRoom = (weights: Weights, rest: number, used: number): number => {
  const free = found.free - used + ((rest - 1) >>> 31);
  return (weights.noRoom & ((free - 1) >> 31)) + (weights.littleRoom & (((free ^ 1) - 1) >> 31));
};

const postponeToPile = (weights: Weights, position: number, step: number, extra: number): void => {
  const from = fromOf(step);
  const to = toOf(step);
  const count = countOf(step);
  const pile = pileAt(from);
  const target = pileAt(to);
  const rest = below(pile, count);
  const laid =
    costOf(joined(weights, target, pile, count)) -
    costOf(target) +
    weights.covers * count * (wanted[to] ?? 0);
  const room = costOfRoom(weights, rest, (target - 1) >>> 31);
  postpone(position, step, (costWithout(weights, from, rest, count) + laid + extra + room) | 0);
};

const postponeToStacks = (weights: Weights, position: number, sources: number): void => {
  for (let places = sources; places > 0; places &= places - 1) {
    const from = lowestBit(places);
    const rest = restOf(pileAt(from));
    const cost = costWithout(weights, from, rest, 1) + weights.goesUp + costOfRoom(weights, rest, 0);
    postpone(position, stepOf(from, STACKS, 1), cost | 0);
  }
};

const postponeToCell = (weights: Weights, position: number, sources: number, to: number): void => {
  for (let places = sources; places > 0; places &= places - 1) {
    const from = lowestBit(places);
    const pile = pileAt(from);
    const rest = restOf(pile);
    const parked = weights.parks + costInCell(weights, topOf(pile)) + costOfRoom(weights, rest, 1);
    postpone(position, stepOf(from, to, 1), (costWithout(weights, from, rest, 1) + parked) | 0);
  }
};

const postponeOntoCards = (weights: Weights, position: number, settled: number): void => {
  const { fitting, most } = found;
  let sources = 0;
  for (let place = 0; place < STACKS; place++)
    sources |= isAboveZero(runOf(pileAt(place)) & fitting) << place;
  for (; sources > 0; sources &= sources - 1) {
    const from = lowestBit(sources);
    const run = runOf(pileAt(from));
    const top = lowestBit(run);
    for (let kinds = run & fitting & ~(((settled >> from) & 1) << top); kinds > 0; kinds &= kinds - 1) {
      const kind = lowestBit(kinds);
      const count = (kind >> 1) - (top >> 1) + 1;
      if (count > most) break;
      const extra = (weights.swaps * isAboveZero(run >> (kind + 1))) | 0;
      for (let to = firstTakers[kind] ?? 0; to > 0; to = nextTakers[to - 1] ?? 0)
        postponeToPile(weights, position, stepOf(from, to - 1, count), extra);
    }
  }
};

/** Only one card or the longest run: the rest follows from those. A whole pile would get nowhere. */
const postponeToEmptyPile = (weights: Weights, position: number, to: number): void => {
  for (let places = found.taken; places > 0; places &= places - 1) {
    const from = lowestBit(places);
    const pile = pileAt(from);
    const run = ((31 - Math.clz32(runOf(pile))) >> 1) - (topOf(pile) >> 2) + 1;
    const longest = least(run, found.most >> 1);
    if (longest > 1 && below(pile, longest) !== EMPTY)
      postponeToPile(weights, position, stepOf(from, to, longest), 0);
    if (from >= PILES || restOf(pile) !== EMPTY)
      postponeToPile(weights, position, stepOf(from, to, 1), longest > 1 ? weights.splitsRun : 0);
  }
};

/**
 * Puts the steps from the board in the queue. `settled` has a bit for the place of a card that has just moved alone, with
 * nothing following. Wherever that card can go now, it could have gone at once, so those steps are left out.
 */
export const postponeSteps = (weights: Weights, position: number, settled: number): void => {
  survey(weights, position);
  const { taken, ready } = found;
  const freeCell = lowestBit(~taken & ~ALL_PILES);
  const emptyPile = lowestBit(~taken);
  if (freeCell < STACKS) postponeToCell(weights, position, taken & ALL_PILES & ~settled, freeCell);
  if (emptyPile < PILES) postponeToEmptyPile(weights, position, emptyPile);
  postponeOntoCards(weights, position, settled);
  postponeToStacks(weights, position, ready & ~settled);
};
