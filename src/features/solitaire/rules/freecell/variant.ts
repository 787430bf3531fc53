import { msg } from "#kernel/messages.ts";
import { DECK } from "../cards.ts";
import { isDeadEnd } from "../dead-end.ts";
import { encodePlace } from "../encoding.ts";
import { bestFor, isSafeToStack, lowest } from "../moves.ts";
import { byPlace, cardsAt, countOnStacks, isCell, isStack, type Move, type Table } from "../state.ts";
import type { Variant } from "../variant.ts";
import { layOut, PILE_SIZES } from "./deal.ts";
import { applyMove, liftable, runLimit, stackMoves, validateMove, validMoves } from "./moves.ts";
import { CELLS, decodeState, encodeState, PILES, PLACES, STACKS, type State, stateOf } from "./state.ts";

function isWon(table: Table): boolean {
  return countOnStacks(table) === DECK.length;
}

/** A stack, then another card, then a cell. An empty pile is worth more than a cell, so it is spent last. */
function worthOf(table: Table, { src, dst }: Move): number {
  if (isStack(dst)) return 4;
  if (isCell(dst)) return isCell(src) ? 0 : 2;
  return cardsAt(table, dst).length > 0 ? 3 : 1;
}

function isStuck(start: State): boolean {
  return isDeadEnd(start, {
    keyOf: (state) =>
      [PILES, CELLS].map((places) => places.map((place) => encodePlace(state[place])).sort()).join("/"),
    getsOn: (state) => isWon(state) || stackMoves(state).length > 0,
    next: (state) => validMoves(state).map((move) => applyMove(state, move)),
  });
}

function finishingMoves(start: State): Move[] | undefined {
  const moves: Move[] = [];
  let state = start;
  for (let move = lowest(stackMoves(state)); move; move = lowest(stackMoves(state))) {
    moves.push(move);
    state = applyMove(state, move);
  }
  return isWon(state) ? moves : undefined;
}

export const freecell: Variant<State> = {
  title: msg("FreeCell"),
  layout: {
    piles: PILES,
    cells: CELLS,
    stacks: STACKS,
    places: PLACES,
    pileSizes: PILE_SIZES,
    cardCount: DECK.length,
  },
  modes: { freecell: msg("FreeCell") },
  modeOf: () => "freecell",
  daily: {},
  deck: () => DECK,
  layOut,
  stateOf,
  show: (table, show) => byPlace(PLACES, (place) => show(cardsAt(table, place))),
  encode: encodeState,
  decode: decodeState,
  validateMove,
  applyMove,
  validMoves,
  liftable,
  runLimit,
  drawMove: () => undefined,
  bestMove: (table, src, count) =>
    bestFor(table, validMoves(table), src, count, (move) => worthOf(table, move)),
  safeMove: (state) =>
    lowest(
      stackMoves(state).filter(({ cards }) => cards.every((card) => isSafeToStack(state, STACKS, card))),
    ),
  isWon,
  isStuck,
  finishingMoves,
  isFinishHelp: () => false,
};
