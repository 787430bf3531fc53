// The puzzles' table: FreeCell with four piles and one cell. On the full table, a short ending is won by almost any move.
import { HIDDEN } from "./cards.ts";
import { encodePlace } from "./encoding.ts";
import { runLimit } from "./freecell/moves.ts";
import { CELLS, PILES, PLACES, STACKS, type State } from "./freecell/state.ts";
import { freecell } from "./freecell/variant.ts";
import { byPlace, cardsAt, type Place, type Table } from "./state.ts";
import type { Variant } from "./variant.ts";

const [piles, cells] = [PILES.slice(0, 4), CELLS.slice(0, 1)];
const places: Place[] = [...piles, ...cells, ...STACKS];

/** A face-down card neither moves nor takes another, so one on each other place leaves FreeCell's own rules to judge. */
const CLOSED = byPlace(
  PLACES.filter((place) => !places.includes(place)),
  () => [HIDDEN],
);

function closed<Own extends Table>(table: Own): Own {
  return { ...table, ...CLOSED };
}

export const puzzleRules: Variant<State> = {
  ...freecell,
  layout: { ...freecell.layout, piles, cells, places },
  show: (table, show) => byPlace(places, (place) => show(cardsAt(table, place))),
  validateMove(state, move) {
    const result = freecell.validateMove(closed(state), move);
    return result.ok ? { ...result, value: freecell.applyMove(state, move) } : result;
  },
  validMoves: (table) => freecell.validMoves(closed(table)),
  runLimit: (table, dst) => runLimit(closed(table), dst),
  bestMove: (table, src, count) => freecell.bestMove(closed(table), src, count),
  isStuck: (state) => puzzleRules.validMoves(state).length === 0,
};

/** The same for positions that differ only in the order of their piles. */
export function positionKey(state: State): string {
  return [piles, cells].map((some) => some.map((place) => encodePlace(state[place])).sort()).join("/");
}
