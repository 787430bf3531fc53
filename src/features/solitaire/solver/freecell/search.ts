// Best first. Most deals fall at once to one set of weights, and most of the rest to another, so short searches come first.
import { isWon, type Layout, play, playSafeCards, rewind, setUp } from "./board.ts";
import { postponeSteps } from "./judge.ts";
import {
  forget,
  hasRoom,
  MOST_POSITIONS,
  positionOf,
  recall,
  remember,
  stepsTo,
  takeCheapest,
  waitingStep,
} from "./memory.ts";
import { TRIES, type Weights } from "./weights.ts";

const LOOKS_AT_CLOCK_EVERY = 4096;

/** The steps of a win, less those of safe cards. `false` once every position has been tried, and `null` if it was cut short. */
export function searchWith(
  layout: Layout,
  weights: Weights,
  most: number,
  isTimeUp: () => boolean,
): number[] | false | null {
  forget(most);
  setUp(weights, layout);
  playSafeCards();
  if (isWon()) return [];
  let position = remember(0, 0);
  postponeSteps(weights, position, 0);
  for (let taken = takeCheapest(); taken; taken = takeCheapest()) {
    if (positionOf(taken) !== position) recall(positionOf(taken));
    const settled = play(weights, waitingStep(taken));
    position = remember(positionOf(taken), waitingStep(taken));
    if (!position) continue;
    if (isWon()) return stepsTo(position);
    if (!hasRoom(most) || (position % LOOKS_AT_CLOCK_EVERY === 0 && isTimeUp())) return null;
    postponeSteps(weights, position, settled);
  }
  return false;
}

function withSafeCards(weights: Weights, chosen: readonly number[]): number[] {
  const steps: number[] = [];
  rewind();
  playSafeCards(steps);
  for (const step of chosen) {
    steps.push(step);
    play(weights, step, steps);
  }
  return steps;
}

/** Every step of a win, `false` if there is none, or `null` if time or memory ran out. */
export function searchFreeCell(layout: Layout, isTimeUp: () => boolean): number[] | false | null {
  for (const { weights, most = MOST_POSITIONS } of TRIES) {
    const found = searchWith(layout, weights, most, isTimeUp);
    if (found !== null) return found && withSafeCards(weights, found);
    if (isTimeUp()) break;
  }
  return null;
}
