import { must } from "#kernel/must.ts";

export interface Turning {
  /** The last of the states that is known to be winnable, or -1. */
  lastWinnable: number;
  /** The first that is known to be lost, or their number. Any between the two are undecided. */
  firstLost: number;
}

/**
 * Where a game was lost. No move makes a lost game winnable, so halving finds the place. `timer` starts the time for one
 * state, and gives nothing once the time for all is up.
 */
export function findTurning<State>(
  states: readonly State[],
  timer: () => (() => boolean) | undefined,
  decide: (state: State, isTimeUp: () => boolean) => boolean | null,
): Turning {
  const turning = { lastWinnable: -1, firstLost: states.length };
  let open = [...states.keys()];
  // The deal goes first: a verdict on it is the first thing a player wants to know.
  for (let index: number | undefined = 0; index !== undefined; index = open[open.length >> 1]) {
    const isTimeUp = timer();
    if (!isTimeUp) break;
    const winnable = decide(must(states[index]), isTimeUp);
    if (winnable === true) turning.lastWinnable = index;
    if (winnable === false) turning.firstLost = index;
    open = open.filter(
      (other) => other !== index && other > turning.lastWinnable && other < turning.firstLost,
    );
  }
  return turning;
}
