import { must } from "#kernel/must.ts";
import { ok, type Result, refuse } from "#kernel/result.ts";
import { type Face, isFaceUp, rankOf, turned, VALUES } from "../cards.ts";
import { areOnTop, movesAmong, runLength, withTopUp } from "../moves.ts";
import { byPlace, cardsAt, isPile, isStack, type Move, type Place, type Table } from "../state.ts";
import type { MoveRefusal } from "../variant.ts";
import { PILES, POINTS, STACKS, type State } from "./state.ts";

export function isNextDown(card: Face, under: Face): boolean {
  return rankOf(card) === rankOf(under) - 1;
}

export function followsSuit(card: Face, under: Face): boolean {
  return card.suit === under.suit && isNextDown(card, under);
}

export function liftable(table: Table, place: Place): number {
  return isPile(place) ? runLength(cardsAt(table, place), followsSuit) : 0;
}

export function hasEmptyPile(table: Table): boolean {
  return PILES.some((pile) => cardsAt(table, pile).length === 0);
}

/** Dealing a row. It goes to every pile, and is written as going to the first. */
export function drawMove(table: Table): Move | undefined {
  return cardsAt(table, "draw").length > 0 ? { cards: [], src: "draw", dst: "pile1" } : undefined;
}

function objection(table: Table, move: Move): MoveRefusal | undefined {
  const { cards, src, dst } = move;
  // Klondike's way to write a draw deals a row too.
  if (src === "draw" && (isPile(dst) || dst === "discard")) {
    if (!drawMove(table)) return "solitaire/nothing-to-draw";
    return hasEmptyPile(table) ? "solitaire/empty-pile" : undefined;
  }
  if (isStack(src)) return "solitaire/stays-on-stack";
  if (isPile(src) && isStack(dst)) return "solitaire/runs-leave-alone";
  if (src === dst || !isPile(src) || !isPile(dst)) return "solitaire/no-such-move";
  if (!cards[0] || !areOnTop(table, move)) return "solitaire/cards-not-there";
  if (cards.length > liftable(table, src)) return "solitaire/not-one-suit";
  const top = cardsAt(table, dst).at(-1);
  return !top || (isFaceUp(top) && isNextDown(cards[0], top)) ? undefined : "solitaire/wrong-rank";
}

/** A run from king to ace on this pile leaves for the first empty stack. */
function clearRun(state: State, pile: Place): State {
  if (liftable(state, pile) < VALUES.length) return state;
  const lying = cardsAt(state, pile);
  return {
    ...state,
    [pile]: withTopUp(lying.slice(0, -VALUES.length)),
    [must(STACKS.find((stack) => state[stack].length === 0))]: lying.slice(-VALUES.length),
    points: state.points + POINTS.run,
  };
}

export function applyMove(state: State, { cards, src, dst }: Move): State {
  const points = state.points + POINTS.move;
  if (src === "draw") {
    const piles = byPlace(PILES, (pile, at) => [...state[pile], turned(must(state.draw.at(-1 - at)), true)]);
    return PILES.reduce<State>(clearRun, {
      ...state,
      ...piles,
      draw: state.draw.slice(0, -PILES.length),
      points,
    });
  }
  const lying = cardsAt(state, src);
  const moved = {
    ...state,
    [src]: withTopUp(lying.slice(0, -cards.length)),
    [dst]: [...cardsAt(state, dst), ...lying.slice(-cards.length)],
    points,
  };
  return clearRun(moved, dst);
}

export function validateMove(state: State, move: Move): Result<State, MoveRefusal> {
  const reason = objection(state, move);
  return reason ? refuse(reason) : ok(applyMove(state, move));
}

/** The moves from pile to pile. */
export function shifts(table: Table): Move[] {
  return movesAmong(table, PILES, liftable, (move) => !objection(table, move));
}

export function validMoves(table: Table): Move[] {
  const row = drawMove(table);
  return row && !hasEmptyPile(table) ? [...shifts(table), row] : shifts(table);
}
