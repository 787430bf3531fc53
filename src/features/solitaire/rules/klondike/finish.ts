import { isFaceUp } from "../cards.ts";
import { lowest } from "../moves.ts";
import type { Move } from "../state.ts";
import { applyMove, drawMove, stackMove } from "./moves.ts";
import { isWon, PILES, STACKS, type State } from "./state.ts";

/**
 * The moves that win by drawing and playing to the stacks alone, once no pile has a face-down card.
 *
 * A card from a pile to its stack never hurts. A card from the discard can: in draw 3, taking it changes
 * which cards come up in the next pass. So taking it is tried first, and leaving it second.
 */
export function finishingMoves(start: State): Move[] | undefined {
  if (!PILES.every((pile) => start[pile].every(isFaceUp))) return undefined;
  const seen = new Set<string>();

  function search(state: State): Move[] | undefined {
    if (isWon(state)) return [];
    const key = [...STACKS, "discard" as const].map((place) => state[place].length).join();
    const topSuits = STACKS.map((stack) => state[stack].find(isFaceUp)?.suit).join();
    if (seen.has(key + topSuits)) return undefined;
    seen.add(key + topSuits);

    const forced = lowest(PILES.flatMap((pile) => stackMove(state, pile) ?? []));
    for (const move of forced ? [forced] : [stackMove(state, "discard"), drawMove(state)]) {
      const rest = move && search(applyMove(state, move));
      if (rest) return [move, ...rest];
    }
    return undefined;
  }
  return search(start);
}

/** What these moves pay for turning the discard over. */
export function turnoverCost(start: State, moves: readonly Move[]): number {
  let [state, cost] = [start, 0];
  for (const move of moves) {
    const next = applyMove(state, move);
    if (move.dst === "draw") cost += state.points - next.points;
    state = next;
  }
  return cost;
}
