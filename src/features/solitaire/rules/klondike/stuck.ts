import { isDeadEnd } from "../dead-end.ts";
import { countOnStacks, isDrawMove, isPile, type Move } from "../state.ts";
import { encodeState } from "./encoding.ts";
import { applyMove, drawMove, validMoves } from "./moves.ts";
import { isWon, type State } from "./state.ts";

/** The discard at each point of going through the draw pile: what is left of this pass, and one more. */
function discardsAhead(start: State): State["discard"][] {
  const discards = [start.discard];
  let state = start;
  for (let move = drawMove(state); move; move = drawMove(state)) {
    state = applyMove(state, move);
    if (state.turnovers > start.turnovers + 1) break;
    discards.push(state.discard);
  }
  return discards;
}

function uncovers(state: State, { cards, src }: Move): boolean {
  return isPile(src) && state[src]?.at(-cards.length - 1)?.up === false;
}

/**
 * Whether no shifting of the face-up cards can turn a card up, get one out of the draw pile, or raise the
 * stacks. It errs one way only: a game that is called stuck cannot be won.
 */
export function isStuck(start: State): boolean {
  if (isWon(start)) return false;
  const discards = discardsAhead(start);
  const isFromDiscard = (move: Move): boolean => move.src === "discard" && !isDrawMove(move);
  return isDeadEnd(start, {
    // Which pile a run lies in makes no difference.
    keyOf: (state) =>
      encodeState({ ...state, points: 0 })
        .split("/")
        .sort()
        .join(),
    getsOn: (state) =>
      countOnStacks(state) > countOnStacks(start) ||
      discards.some((discard) => validMoves({ ...state, discard }).some(isFromDiscard)) ||
      validMoves(state).some((move) => uncovers(state, move)),
    next: (state) => validMoves(state).flatMap((move) => (isDrawMove(move) ? [] : applyMove(state, move))),
  });
}
