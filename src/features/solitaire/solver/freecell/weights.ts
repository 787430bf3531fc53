// Each of the first three sets was fitted by an evolution strategy, for few positions and short lines, to the deals that
// those before it did not solve, among Microsoft's from 1,000,001 up. Any weights give true answers; these give them soonest.

/** What each thing costs. */
export interface Weights {
  /** A step so far, and a card that is not on its stack. */
  step: number;
  out: number;
  /** A card out of sequence; and more if it is the first such in its pile. */
  loose: number;
  firstLoose: number;
  /** More for such a card above a lower one, a lower one of its suit, and one that it would fit on. */
  blocks: number;
  blocksSuit: number;
  coversTaker: number;
  /** A card in sequence that lies above a lower one, and above a lower one of its suit. */
  blocksInRun: number;
  blocksSuitInRun: number;
  /** A card, for each card below it that could go up now. */
  covers: number;
  /** A card in a cell, and more for every four ranks of it. */
  inCell: number;
  highInCell: number;
  /** A pile that is not empty, and each rank by which its deepest card is below a king. */
  pile: number;
  lowBase: number;
  /** Having no free place, and only one. */
  noRoom: number;
  littleRoom: number;
  /** The rest count for one step alone. A step to a stack, to a cell, out of a sequence, and to an empty pile with part of a run. */
  goesUp: number;
  parks: number;
  swaps: number;
  splitsRun: number;
  /** Taken off if the card that a step uncovers goes up by itself, can go up, or fits on a pile. */
  frees: number;
  baresNext: number;
  baresMover: number;
  /** Taken off if a card from a pile fits on the uncovered card, and if one from a cell does. */
  baresTaker: number;
  baresCellTaker: number;
}

const FIRST: Weights = {
  step: 24,
  out: 21,
  loose: 29,
  firstLoose: 11,
  blocks: 19,
  blocksSuit: 3,
  coversTaker: 10,
  blocksInRun: 5,
  blocksSuitInRun: 0,
  covers: 7,
  inCell: 52,
  highInCell: 3,
  pile: 45,
  lowBase: 3,
  noRoom: 47,
  littleRoom: 18,
  goesUp: 2,
  parks: -7,
  swaps: 27,
  splitsRun: -7,
  frees: 56,
  baresNext: 14,
  baresMover: 31,
  baresTaker: 8,
  baresCellTaker: 15,
};
const SECOND: Weights = {
  step: 26,
  out: 7,
  loose: 61,
  firstLoose: 12,
  blocks: -1,
  blocksSuit: -14,
  coversTaker: 9,
  blocksInRun: 9,
  blocksSuitInRun: -2,
  covers: 7,
  inCell: 56,
  highInCell: 10,
  pile: 58,
  lowBase: 4,
  noRoom: 78,
  littleRoom: 36,
  goesUp: 0,
  parks: 8,
  swaps: 42,
  splitsRun: -10,
  frees: 41,
  baresNext: 16,
  baresMover: 66,
  baresTaker: -6,
  baresCellTaker: 11,
};
const THIRD: Weights = {
  step: 30,
  out: 0,
  loose: 56,
  firstLoose: 21,
  blocks: 4,
  blocksSuit: 3,
  coversTaker: 44,
  blocksInRun: 21,
  blocksSuitInRun: 5,
  covers: 18,
  inCell: 58,
  highInCell: 1,
  pile: 66,
  lowBase: 4,
  noRoom: 101,
  littleRoom: 48,
  goesUp: 25,
  parks: 8,
  swaps: 35,
  splitsRun: 10,
  frees: 60,
  baresNext: 14,
  baresMover: 61,
  baresTaker: -15,
  baresCellTaker: 8,
};
/** A deal that those miss needs another approach more than a longer search, so each of these is bent one way. */
const FILLING_CELLS: Weights = { ...THIRD, inCell: 15, covers: 4 };
const SPARING_CELLS: Weights = { ...SECOND, inCell: 120, noRoom: 130 };
const SORTING: Weights = { ...FIRST, blocks: 45, blocksSuit: 50 };
const CLEARING: Weights = { ...SECOND, pile: 120, covers: 1, blocksInRun: 18 };
const BROAD: Weights = { ...SECOND, step: 45 };

/** `most` is in positions. The last search runs to the end. */
export const TRIES: { weights: Weights; most?: number }[] = [
  { weights: FIRST, most: 200 },
  { weights: SECOND, most: 300 },
  { weights: THIRD, most: 400 },
  ...[700, 2500, 10_000].flatMap((most) =>
    [FILLING_CELLS, SPARING_CELLS, SORTING, CLEARING, BROAD].map((weights) => ({ weights, most })),
  ),
  { weights: BROAD },
];
