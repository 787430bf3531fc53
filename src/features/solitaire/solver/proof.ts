import type { Move, State } from "../rules/state.ts";
import type { Variant } from "../rules/variant.ts";

/** Plays a search's steps through the rules, and gives them as moves. It throws unless they are legal and win. */
export function proven<Own extends State, Step>(
  rules: Pick<Variant<Own>, "validateMove" | "isWon">,
  start: Own,
  steps: readonly Step[],
  moveOf: (state: Own, step: Step) => Move,
): Move[] {
  let state = start;
  const moves = steps.map((step) => {
    const move = moveOf(state, step);
    const after = rules.validateMove(state, move);
    if (!after.ok) throw new Error(`The solver made an illegal move: ${after.reason}`);
    state = after.value;
    return move;
  });
  if (!rules.isWon(state)) throw new Error("The solver's line does not win.");
  return moves;
}
