import { ok, type Result, refuse } from "#kernel/result.ts";
import { type Card, type Face, faceOf, isFaceUp, turned } from "../cards.ts";
import { alternates, areOnTop, stackMisfit } from "../moves.ts";
import { cardsAt, isDrawMove, isPile, isStack, type Move, type Place, type Table } from "../state.ts";
import type { MoveRefusal } from "../variant.ts";
import { PILES, PLACES, STACKS, type State } from "./state.ts";

export const POINTS = {
  discardToPile: 5,
  toStack: 10,
  turnUp: 5,
  stackToPile: -15,
  /** By draw count: what turning the discard over costs, and how often it is free first. */
  turnover: { 1: { cost: -100, free: 0 }, 3: { cost: -20, free: 3 } },
};

const OWN_PLACES = new Set<Place>(PLACES);
const SOURCES = [...PILES, "discard", ...STACKS] as const;
const TARGETS = [...STACKS, ...PILES] as const;

function isRoute(src: Place, dst: Place): boolean {
  if (src === dst || src === "draw") return false;
  return isPile(dst) || (isStack(dst) && !isStack(src));
}

export function misfit(table: Table, card: Face, dst: Place): MoveRefusal | undefined {
  const top = cardsAt(table, dst).at(-1);
  if (isStack(dst)) return stackMisfit(card, top);
  if (!top) return card.value === "king" ? undefined : "solitaire/needs-king";
  const fits = isFaceUp(top) && alternates(card, top);
  return fits ? undefined : "solitaire/wrong-for-pile";
}

function objection(table: Table, move: Move): MoveRefusal | undefined {
  const { cards, src, dst } = move;
  if (!OWN_PLACES.has(src) || !OWN_PLACES.has(dst)) return "solitaire/no-such-move";
  if (isDrawMove(move)) {
    if (src !== "discard" && dst !== "discard") return "solitaire/no-such-move";
    if (dst === "draw" && cardsAt(table, "draw").length > 0) return "solitaire/draw-pile-not-empty";
    return cardsAt(table, src).length === 0 ? "solitaire/nothing-to-draw" : undefined;
  }
  if (!isRoute(src, dst)) return "solitaire/no-such-move";
  if (!cards[0] || !areOnTop(table, move)) return "solitaire/cards-not-there";
  if (cards.length > 1 && !(isPile(src) && isPile(dst))) return "solitaire/one-card-only";
  return misfit(table, cards[0], dst);
}

function flipped(cards: readonly Card[], up: boolean): Card[] {
  return cards.map((card) => turned(card, up)).reverse();
}

function turnCards(state: State): State {
  const { draw, discard, drawCount } = state;
  return {
    ...state,
    draw: draw.slice(0, -drawCount),
    discard: [...discard, ...flipped(draw.slice(-drawCount), true)],
  };
}

function turnDiscardOver(state: State): State {
  const { cost, free } = POINTS.turnover[state.drawCount];
  const points = state.points + (state.turnovers < free ? 0 : cost);
  return {
    ...state,
    draw: flipped(state.discard, false),
    discard: [],
    turnovers: state.turnovers + 1,
    points,
  };
}

function pointsFor({ src, dst }: Move): number {
  if (isStack(dst)) return POINTS.toStack;
  if (isStack(src)) return POINTS.stackToPile;
  return src === "discard" ? POINTS.discardToPile : 0;
}

/** Carries a move out without judging it. */
export function applyMove(state: State, move: Move): State {
  const { cards, src, dst } = move;
  if (isDrawMove(move)) return src === "draw" ? turnCards(state) : turnDiscardOver(state);

  const left = cardsAt(state, src).slice(0, -cards.length);
  const uncovered = left.at(-1);
  const turnsUp = uncovered !== undefined && !uncovered.up;
  return {
    ...state,
    [src]: turnsUp ? left.with(-1, turned(uncovered, true)) : left,
    [dst]: [...cardsAt(state, dst), ...cardsAt(state, src).slice(-cards.length)],
    points: state.points + pointsFor(move) + (turnsUp ? POINTS.turnUp : 0),
  };
}

/** The state after the move, or the reason why it is not allowed. */
export function validateMove(state: State, move: Move): Result<State, MoveRefusal> {
  const reason = objection(state, move);
  return reason ? refuse(reason) : ok(applyMove(state, move));
}

/** What a click on the draw pile does, if anything. */
export function drawMove(table: Table): Move | undefined {
  if (cardsAt(table, "draw").length > 0) return { cards: [], src: "draw", dst: "discard" };
  return cardsAt(table, "discard").length > 0 ? { cards: [], src: "discard", dst: "draw" } : undefined;
}

/** The move that takes the top card of `src` to a stack, when one will have it. */
export function stackMove(table: Table, src: Place): Move | undefined {
  const card = cardsAt(table, src).at(-1);
  if (!isFaceUp(card)) return undefined;
  const dst = STACKS.find((stack) => isRoute(src, stack) && !misfit(table, card, stack));
  return dst && { cards: [faceOf(card)], src, dst };
}

export function validMoves(table: Table): Move[] {
  const moves: Move[] = [];
  for (const src of SOURCES) {
    const liftable = (isPile(src) ? cardsAt(table, src) : cardsAt(table, src).slice(-1))
      .filter(isFaceUp)
      .map(faceOf);
    for (const [at, card] of liftable.entries()) {
      for (const dst of at === liftable.length - 1 ? TARGETS : PILES) {
        if (isRoute(src, dst) && !misfit(table, card, dst))
          moves.push({ cards: liftable.slice(at), src, dst });
      }
    }
  }
  const draw = drawMove(table);
  return draw ? [...moves, draw] : moves;
}
