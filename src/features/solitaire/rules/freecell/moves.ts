import { must } from "#kernel/must.ts";
import { ok, type Result, refuse } from "#kernel/result.ts";
import { type Card, type Face, faceOf, isFaceUp } from "../cards.ts";
import { alternates, endsWith, movesAmong, runLength, stackMisfit } from "../moves.ts";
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
import { CELLS, copyOf, type Draft, PILES, PLACES, POINTS, STACKS, type State } from "./state.ts";

const OWN_PLACES = new Set<Place>(PLACES);

/** A run moves as its cards could one by one, through the free cells and the other empty piles. */
export function runLimit(table: Table, dst: Place): number {
  const countFree = (places: readonly Place[]): number =>
    places.reduce((free, place) => free + Number(place !== dst && cardsAt(table, place).length === 0), 0);
  return isPile(dst) ? (countFree(CELLS) + 1) << countFree(PILES) : 1;
}

export function liftable(table: Table, place: Place): number {
  return isStack(place) ? 0 : runLength(cardsAt(table, place), alternates);
}

function misfit(card: Face, dst: Place, under: readonly Card[]): MoveRefusal | undefined {
  const top = under.at(-1);
  if (isStack(dst)) return stackMisfit(card, top);
  if (!top) return undefined;
  if (isCell(dst)) return "solitaire/cell-taken";
  return isFaceUp(top) && alternates(card, top) ? undefined : "solitaire/wrong-for-pile";
}

/** `lying` and `under` are the cards of its two places, for a caller that has looked them up already. */
function objection(
  table: Table,
  move: Move,
  lying = cardsAt(table, move.src),
  under = cardsAt(table, move.dst),
): MoveRefusal | undefined {
  const { cards, src, dst } = move;
  if (src === dst || !OWN_PLACES.has(src) || !OWN_PLACES.has(dst)) return "solitaire/no-such-move";
  if (isStack(src)) return "solitaire/stays-on-stack";
  if (!cards[0] || !endsWith(lying, cards)) return "solitaire/cards-not-there";
  if (cards.length === 1) return misfit(cards[0], dst, under);
  if (!isPile(dst)) return "solitaire/one-card-only";
  if (cards.length > runLength(lying, alternates)) return "solitaire/not-a-run";
  return (
    misfit(cards[0], dst, under) ??
    (cards.length > runLimit(table, dst) ? "solitaire/run-too-long" : undefined)
  );
}

function carry(from: Card[], to: Card[], count: number): void {
  for (let left = count; left > 0; left--) to.push(must(from[from.length - left]));
  for (let left = count; left > 0; left--) from.pop();
}

function pointsFor({ dst }: Move): number {
  return isStack(dst) ? POINTS.toStack : 0;
}

export function applyMove(state: State, move: Move): State {
  const from = [...cardsAt(state, move.src)];
  const to = [...cardsAt(state, move.dst)];
  carry(from, to, move.cards.length);
  const after = copyOf(state, state.points + pointsFor(move), (cards) => cards);
  const places: ByPlace<readonly Card[]> = after;
  places[move.src] = from;
  places[move.dst] = to;
  return after;
}

/** As `validateMove`, but it changes the state that it is given. The solver proves millions of moves with it. */
export function validateInPlace(state: Draft, move: Move): Result<Draft, MoveRefusal> {
  const places: ByPlace<Card[]> = state;
  const from = places[move.src] ?? [];
  const to = places[move.dst] ?? [];
  const reason = objection(state, move, from, to);
  if (reason) return refuse(reason);
  carry(from, to, move.cards.length);
  state.points += pointsFor(move);
  return ok(state);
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
    const dst = STACKS.find((stack) => !misfit(card, stack, cardsAt(table, stack)));
    return dst ? { cards: [faceOf(card)], src, dst } : [];
  });
}
