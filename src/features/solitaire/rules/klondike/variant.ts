import { msg } from "#kernel/messages.ts";
import { DECK, isFaceUp } from "../cards.ts";
import { bestFor, isSafeToStack, lowest } from "../moves.ts";
import { cardsAt, isPile, isStack, type Move } from "../state.ts";
import type { Variant } from "../variant.ts";
import { layOut, PILE_SIZES } from "./deal.ts";
import { decodeState, encodeState } from "./encoding.ts";
import { finishingMoves } from "./finish.ts";
import { applyMove, drawMove, stackMove, validateMove, validMoves } from "./moves.ts";
import { eachPlace, isWon, PILES, PLACES, STACKS, type State } from "./state.ts";
import { isStuck } from "./stuck.ts";

function safeMove(state: State): Move | undefined {
  // In draw 3, taking a card from the discard changes which cards come up in the next pass.
  const sources = state.drawCount === 1 ? [...PILES, "discard" as const] : PILES;
  const moves = sources.flatMap((src) => stackMove(state, src) ?? []);
  return lowest(moves.filter(({ cards }) => cards.every((card) => isSafeToStack(state, STACKS, card))));
}

export const klondike: Variant<State> = {
  title: msg("Klondike"),
  layout: {
    piles: PILES,
    cells: [],
    stacks: STACKS,
    places: PLACES,
    pileSizes: PILE_SIZES,
    cardCount: DECK.length,
  },
  modes: { draw1: msg("Draw 1"), draw3: msg("Draw 3") },
  modeOf: ({ drawCount }) => `draw${drawCount ?? 1}`,
  daily: { drawCount: 3 },
  deck: () => DECK,
  layOut: (deal, { drawCount }) => layOut(deal, drawCount ?? 1),
  stateOf: (table, { drawCount, points = 0 }) => ({
    ...eachPlace((place) => cardsAt(table, place)),
    drawCount: drawCount ?? 1,
    points,
    turnovers: 0,
  }),
  show: (table, show) => eachPlace((place) => show(cardsAt(table, place))),
  encode: encodeState,
  decode: decodeState,
  validateMove,
  applyMove,
  validMoves,
  liftable: (table, place) =>
    cardsAt(table, place)
      .slice(isPile(place) ? 0 : -1)
      .filter(isFaceUp).length,
  drawMove,
  bestMove: (table, src, count) =>
    bestFor(table, validMoves(table), src, count, ({ dst }) => (isStack(dst) ? 2 : 1)),
  safeMove,
  isWon,
  isStuck,
  finishingMoves,
  isFinishHelp: (table) => cardsAt(table, "draw").length + cardsAt(table, "discard").length > 0,
};
