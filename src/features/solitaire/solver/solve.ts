import type { State } from "../rules/klondike/state.ts";
import type { Move } from "../rules/state.ts";
import { polish } from "./polish.ts";
import { Position } from "./position.ts";
import { rebuild } from "./rebuild.ts";
import { search } from "./search.ts";

export interface Solution {
  /** `null` is undecided. */
  winnable: boolean | null;
  /** Empty unless winnable. */
  moves: Move[];
}

/** The verdict alone. The state must have the faces of all cards. `isTimeUp` is asked every few milliseconds. */
export function decide(state: State, isTimeUp: () => boolean): Solution["winnable"] {
  const line = search(new Position(state), isTimeUp);
  return line && true;
}

export function solve(state: State, isTimeUp: () => boolean): Solution {
  const position = new Position(state);
  const line = search(position, isTimeUp);
  return line
    ? { winnable: true, moves: rebuild(state, polish(position, line)) }
    : { winnable: line, moves: [] };
}
