// Each set was fitted by an evolution strategy to the deals that those before it did not solve, among Microsoft's
// 100,001 to 112,000. Any weights give true answers; these give them soonest.
import type { Weights } from "./judge.ts";

const FIRST: Weights = {
  step: 10,
  out: 10,
  blocks: 28,
  blocksInRun: 3,
  loose: 15,
  covers: 4,
  inCell: 17,
  pile: 16,
  noRoom: 44,
  littleRoom: 16,
  lowBase: 2,
  frees: 21,
};
const SECOND: Weights = {
  step: 13,
  out: 6,
  blocks: 25,
  blocksInRun: 5,
  loose: 28,
  covers: 7,
  inCell: 37,
  pile: 14,
  noRoom: 29,
  littleRoom: 26,
  lowBase: 3,
  frees: 28,
};
const THIRD: Weights = {
  step: 16,
  out: 8,
  blocks: 27,
  blocksInRun: 8,
  loose: 35,
  covers: 7,
  inCell: 40,
  pile: 18,
  noRoom: 19,
  littleRoom: 13,
  lowBase: 3,
  frees: 33,
};
/** These two are the first, bent towards digging for the next cards and towards empty piles. */
const DIGGING: Weights = { ...FIRST, out: 24, covers: 14 };
const CLEARING: Weights = { ...FIRST, pile: 60, inCell: 35, covers: 1, blocksInRun: 12 };

/** `most` is in positions. The last search runs to the end. */
export const TRIES: { weights: Weights; most?: number }[] = [
  { weights: FIRST, most: 300 },
  { weights: SECOND, most: 400 },
  { weights: DIGGING, most: 500 },
  { weights: CLEARING, most: 500 },
  { weights: THIRD, most: 1000 },
  ...[4000, 16_000].flatMap((most) =>
    [FIRST, DIGGING, SECOND, CLEARING].map((weights) => ({ weights, most })),
  ),
  { weights: THIRD },
];
