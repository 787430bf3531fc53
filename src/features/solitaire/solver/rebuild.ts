import { must } from "#kernel/must.ts";
import { type Card, type Face, faceOf, isFaceUp, isSameFace } from "../rules/cards.ts";
import { applyMove, drawMove, misfit, stackMove } from "../rules/klondike/moves.ts";
import { PILES, type Place, STACKS, type State } from "../rules/klondike/state.ts";
import type { Move } from "../rules/state.ts";
import { cardOf, faceNumbered, isToStack, numberOf, toStack } from "./cards.ts";

const SOURCES = [...PILES, ...STACKS];

/** The moves at the table that carry out the solver's steps: with the draws, and the runs that shift to a twin. */
export function rebuild(start: State, line: readonly number[]): Move[] {
  const moves: Move[] = [];
  let state = start;

  function play(move: Move): void {
    moves.push(move);
    state = applyMove(state, move);
  }

  /** Of two parents it takes the one that stays longer, which spares a shift. */
  function toPile(src: Place, height: number, now: number): Move {
    const cards = state[src].slice(height).filter(isFaceUp).map(faceOf);
    const stays = (pile: Place): number => {
      const top = state[pile].at(-1);
      return isFaceUp(top) ? line.indexOf(toStack(numberOf(top)), now) : 0;
    };
    const piles = PILES.filter((pile) => !misfit(state, must(cards[0]), pile));
    return { cards, src, dst: must(piles.sort((a, b) => stays(b) - stays(a))[0]) };
  }

  function bringUp(face: Face): [Place, number] {
    const isIt = (card: Card | undefined): boolean => isFaceUp(card) && isSameFace(face, card);
    const place = SOURCES.find((source) => state[source].some(isIt));
    if (place) return [place, state[place].findIndex(isIt)];
    while (!isIt(state.discard.at(-1))) play(must(drawMove(state)));
    return ["discard", state.discard.length - 1];
  }

  for (const [now, step] of line.entries()) {
    const [src, height] = bringUp(faceNumbered(cardOf(step)));
    if (!isToStack(step)) play(toPile(src, height, now));
    else {
      if (height < state[src].length - 1) play(toPile(src, height + 1, now));
      play(must(stackMove(state, src)));
    }
  }
  return moves;
}
