import { encodeState } from "./encoding.ts";
import { applyMove, drawMove, validMoves } from "./moves.ts";
import { countOnStacks, isDrawMove, isPile, isWon, type Move, type State } from "./state.ts";

/** Past this many arrangements of the face-up cards, the game is not called stuck. */
const MAX_ARRANGEMENTS = 100;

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
  return isPile(src) && state[src].at(-cards.length - 1)?.up === false;
}

/**
 * Whether no shifting of the face-up cards can turn a card up, get one out of the draw pile, or raise the
 * stacks. It errs one way only: a game that is called stuck cannot be won.
 */
export function isStuck(start: State): boolean {
  if (isWon(start)) return false;
  const discards = discardsAhead(start);
  const arrangements = new Map<string, State>();

  function add(state: State): void {
    // Which pile a run lies in makes no difference.
    const key = encodeState({ ...state, points: 0 })
      .split("/")
      .sort()
      .join();
    if (!arrangements.has(key)) arrangements.set(key, state);
  }

  add(start);
  for (const state of arrangements.values()) {
    if (arrangements.size > MAX_ARRANGEMENTS || countOnStacks(state) > countOnStacks(start)) return false;
    const isFromDiscard = (move: Move): boolean => move.src === "discard" && !isDrawMove(move);
    if (discards.some((discard) => validMoves({ ...state, discard }).some(isFromDiscard))) return false;
    for (const move of validMoves(state)) {
      if (uncovers(state, move)) return false;
      if (!isDrawMove(move)) add(applyMove(state, move));
    }
  }
  return true;
}
