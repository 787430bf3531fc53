import { msg } from "#kernel/messages.ts";
import { isDeadEnd } from "../dead-end.ts";
import { encodePlace } from "../encoding.ts";
import { byPlace, cardsAt, countOnStacks, type Move } from "../state.ts";
import type { Variant } from "../variant.ts";
import { deckOf, layOut, PILE_SIZES } from "./deal.ts";
import { bestMove, countFaceDown, guess } from "./guess.ts";
import { applyMove, drawMove, hasEmptyPile, liftable, shifts, validateMove, validMoves } from "./moves.ts";
import {
  CARD_COUNT,
  decodeState,
  encodeState,
  isWon,
  PILES,
  PLACES,
  STACKS,
  type State,
  stateOf,
} from "./state.ts";

/** Whether no shifting can turn a card up, finish a run, or allow a row. */
function isStuck(start: State): boolean {
  if (isWon(start)) return false;
  const [faceDown, stacked] = [countFaceDown(start), countOnStacks(start)];
  const isTooFewForARow = CARD_COUNT - stacked - start.draw.length < PILES.length;
  return (
    isTooFewForARow ||
    isDeadEnd(start, {
      keyOf: (state) =>
        PILES.map((pile) => encodePlace(state[pile]))
          .sort()
          .join(),
      getsOn: (state) =>
        (state.draw.length > 0 && !hasEmptyPile(state)) ||
        countFaceDown(state) < faceDown ||
        countOnStacks(state) > stacked,
      next: (state) => shifts(state).map((move) => applyMove(state, move)),
    })
  );
}

/** Once every card shows, and the obvious moves alone win. */
function finishingMoves(start: State): Move[] | undefined {
  if (start.draw.length > 0 || countFaceDown(start) > 0) return undefined;
  const moves: Move[] = [];
  let state = start;
  for (let move = guess(state); move; move = guess(state)) {
    moves.push(move);
    state = applyMove(state, move);
  }
  return isWon(state) ? moves : undefined;
}

export const spider: Variant<State> = {
  title: msg("Spider"),
  layout: {
    piles: PILES,
    cells: [],
    stacks: STACKS,
    places: PLACES,
    pileSizes: PILE_SIZES,
    cardCount: CARD_COUNT,
  },
  modes: { spider1: msg("Spider, 1 suit"), spider2: msg("Spider, 2 suits"), spider4: msg("Spider, 4 suits") },
  modeOf: ({ suits }) => `spider${suits ?? 1}`,
  daily: { suits: 2 },
  deck: ({ suits }) => deckOf(suits ?? 1),
  layOut: (deal, { suits }) => layOut(deal, suits ?? 1),
  stateOf: (table, { suits, points }) => stateOf(table, suits ?? 1, points),
  show: (table, show) => byPlace(PLACES, (place) => show(cardsAt(table, place))),
  encode: encodeState,
  decode: decodeState,
  validateMove,
  applyMove,
  validMoves,
  liftable,
  drawMove,
  bestMove,
  safeMove: () => undefined,
  guess,
  isWon,
  isStuck,
  finishingMoves,
  isFinishHelp: () => true,
};
