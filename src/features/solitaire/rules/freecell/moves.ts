import { ok, type Result, refuse } from "#kernel/result.ts";
import { type Card, type Face, faceOf, isFaceUp } from "../cards.ts";
import { alternates, areOnTop, movesAmong, runLength, stackMisfit } from "../moves.ts";
import {
  type ByPlace,
  cardsAt,
  isCell,
  isPile,
  isStack,
  type Move,
  type Place,
  type Table,
} from "../state.ts";
import type { MoveRefusal } from "../variant.ts";
import { CELLS, PILES, PLACES, POINTS, STACKS, type State } from "./state.ts";

const OWN_PLACES = new Set<Place>(PLACES);

/** A run moves as its cards could one by one, through the free cells and the other empty piles. */
export function runLimit(table: Table, dst: Place): number {
  const countFree = (places: readonly Place[]): number =>
    places.filter((place) => place !== dst && cardsAt(table, place).length === 0).length;
  return isPile(dst) ? (countFree(CELLS) + 1) << countFree(PILES) : 1;
}

export function liftable(table: Table, place: Place): number {
  return isStack(place) ? 0 : runLength(cardsAt(table, place), alternates);
}

function misfit(table: Table, card: Face, dst: Place): MoveRefusal | undefined {
  const top = cardsAt(table, dst).at(-1);
  if (isStack(dst)) return stackMisfit(card, top);
  if (!top) return undefined;
  if (isCell(dst)) return "solitaire/cell-taken";
  return isFaceUp(top) && alternates(card, top) ? undefined : "solitaire/wrong-for-pile";
}

function objection(table: Table, move: Move): MoveRefusal | undefined {
  const { cards, src, dst } = move;
  if (src === dst || !OWN_PLACES.has(src) || !OWN_PLACES.has(dst)) return "solitaire/no-such-move";
  if (isStack(src)) return "solitaire/stays-on-stack";
  if (!cards[0] || !areOnTop(table, move)) return "solitaire/cards-not-there";
  if (cards.length === 1) return misfit(table, cards[0], dst);
  if (!isPile(dst)) return "solitaire/one-card-only";
  if (cards.length > liftable(table, src)) return "solitaire/not-a-run";
  return (
    misfit(table, cards[0], dst) ??
    (cards.length > runLimit(table, dst) ? "solitaire/run-too-long" : undefined)
  );
}

export function applyMove(state: State, { cards, src, dst }: Move): State {
  const lying = cardsAt(state, src);
  // Spelled out, since a spread with computed keys takes several times as long, and the solver replays millions of moves.
  const {
    pile1,
    pile2,
    pile3,
    pile4,
    pile5,
    pile6,
    pile7,
    pile8,
    cell1,
    cell2,
    cell3,
    cell4,
    stack1,
    stack2,
    stack3,
    stack4,
  } = state;
  const points = state.points + (isStack(dst) ? POINTS.toStack : 0);
  const after = {
    pile1,
    pile2,
    pile3,
    pile4,
    pile5,
    pile6,
    pile7,
    pile8,
    cell1,
    cell2,
    cell3,
    cell4,
    stack1,
    stack2,
    stack3,
    stack4,
    points,
  };
  const places: ByPlace<readonly Card[]> = after;
  places[src] = lying.slice(0, -cards.length);
  places[dst] = [...cardsAt(state, dst), ...lying.slice(-cards.length)];
  return after;
}

export function validateMove(state: State, move: Move): Result<State, MoveRefusal> {
  const reason = objection(state, move);
  return reason ? refuse(reason) : ok(applyMove(state, move));
}

export function validMoves(table: Table): Move[] {
  return movesAmong(table, PLACES, liftable, (move) => !objection(table, move));
}

/** One move for each card that can go to a stack. */
export function stackMoves(table: Table): Move[] {
  return [...PILES, ...CELLS].flatMap((src) => {
    const card = cardsAt(table, src).at(-1);
    if (!isFaceUp(card)) return [];
    const dst = STACKS.find((stack) => !misfit(table, card, stack));
    return dst ? { cards: [faceOf(card)], src, dst } : [];
  });
}
