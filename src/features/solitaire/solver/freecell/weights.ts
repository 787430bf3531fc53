// Each of the first four sets was fitted by an evolution strategy to the deals that those before it did not solve, among
// Microsoft's 100,001 to 120,000. Any weights give true answers; these give them soonest.
import type { Weights } from "./judge.ts";

const FIRST: Weights = {
  step: 16,
  out: 6,
  blocks: 39,
  blocksInRun: 7,
  loose: 34,
  covers: 6,
  inCell: 24,
  pile: 14,
  noRoom: 33,
  littleRoom: 21,
  lowBase: 3,
  frees: 39,
};
const SECOND: Weights = {
  step: 26,
  out: 6,
  blocks: 51,
  blocksInRun: 3,
  loose: 57,
  covers: 5,
  inCell: 46,
  pile: 29,
  noRoom: 51,
  littleRoom: 29,
  lowBase: 2,
  frees: 13,
};
const THIRD: Weights = {
  step: 30,
  out: 4,
  blocks: 60,
  blocksInRun: 6,
  loose: 29,
  covers: 4,
  inCell: 69,
  pile: 19,
  noRoom: 53,
  littleRoom: 27,
  lowBase: 5,
  frees: 17,
};
const FOURTH: Weights = {
  step: 24,
  out: 3,
  blocks: 43,
  blocksInRun: 8,
  loose: 47,
  covers: 2,
  inCell: 10,
  pile: 21,
  noRoom: 84,
  littleRoom: 31,
  lowBase: 5,
  frees: 24,
};
/** These two are the first, bent towards digging for the next cards and towards empty piles. */
const DIGGING: Weights = { ...FIRST, out: 36, covers: 21 };
const CLEARING: Weights = { ...FIRST, pile: 90, inCell: 52, covers: 1, blocksInRun: 18 };

/** `most` is in positions. The last search runs to the end. */
export const TRIES: { weights: Weights; most?: number }[] = [
  { weights: FIRST, most: 200 },
  { weights: SECOND, most: 250 },
  { weights: THIRD, most: 350 },
  ...[FOURTH, DIGGING, CLEARING].map((weights) => ({ weights, most: 600 })),
  ...[3000, 12_000].flatMap((most) => [SECOND, THIRD, DIGGING, FOURTH].map((weights) => ({ weights, most }))),
  { weights: THIRD },
];
