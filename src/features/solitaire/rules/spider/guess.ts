// Good-looking moves, from the face-up cards alone.
import { must } from "#kernel/must.ts";
import { type Card, type Face, isFaceUp, rankOf, VALUES } from "../cards.ts";
import { bestFor, mostWorth } from "../moves.ts";
import { cardsAt, type Move, type Place, type Table } from "../state.ts";
import { applyMove, drawMove, followsSuit, hasEmptyPile, isNextDown, liftable, shifts } from "./moves.ts";
import { PILES, stateOf } from "./state.ts";

/**
 * How bad it is for a run to lie on each thing. No move lays one on a stranger or a face-down card, and getting it
 * off those gains more than any other shift can. So guesses never go round in a circle.
 */
const BURDEN = { ownSuit: 0, otherSuit: 2, emptyPile: 3, stranger: 7, faceDown: 9 };
const WHOLE_RUN = 20;

function burdenOf(card: Face, under: Card | undefined): number {
  if (!under) return BURDEN.emptyPile;
  if (!isFaceUp(under)) return BURDEN.faceDown;
  if (followsSuit(card, under)) return BURDEN.ownSuit;
  return isNextDown(card, under) ? BURDEN.otherSuit : BURDEN.stranger;
}

function gainOf(table: Table, { cards, src, dst }: Move): number {
  const card = must(cards[0]);
  const after = burdenOf(card, cardsAt(table, dst).at(-1));
  if (after === BURDEN.ownSuit && liftable(table, dst) + cards.length === VALUES.length) return WHOLE_RUN;
  return burdenOf(card, cardsAt(table, src).at(-cards.length - 1)) - after;
}

/** Among equal gains the higher card goes first, since the lower can then follow it. */
function worthOf(table: Table, move: Move): number {
  const gain = gainOf(table, move);
  return gain > 0 ? gain * VALUES.length + rankOf(must(move.cards[0])) : 0;
}

function emptiesPile(table: Table, { cards, src }: Move): boolean {
  return cardsAt(table, src).length === cards.length;
}

/** While rows are left, an empty pile that nothing can use would only have to be filled again. */
function emptiesInVain(table: Table, move: Move): boolean {
  if (!drawMove(table) || !emptiesPile(table, move) || gainOf(table, move) === WHOLE_RUN) return false;
  const after = applyMove(stateOf(table, 1), move);
  return !shifts(after).some((next) => gainOf(after, next) > BURDEN.emptyPile);
}

export function guess(table: Table): Move | undefined {
  const moves = shifts(table);
  const best = mostWorth(
    moves.filter((move) => !emptiesInVain(table, move)),
    (move) => worthOf(table, move),
  );
  const row = drawMove(table);
  if (best || !row) return best;
  if (!hasEmptyPile(table)) return row;
  const fillers = moves.filter((move) => cardsAt(table, move.dst).length === 0 && !emptiesPile(table, move));
  return mostWorth(fillers, (move) => WHOLE_RUN + gainOf(table, move));
}

/** On its own suit, and there on the longest run; then on another suit, and there on the shortest; then an empty pile. */
export function bestMove(table: Table, src: Place, count: number): Move | undefined {
  return bestFor(table, shifts(table), src, count, ({ cards, dst }) => {
    const burden = burdenOf(must(cards[0]), cardsAt(table, dst).at(-1));
    const run = liftable(table, dst);
    return (BURDEN.faceDown - burden) * VALUES.length + (burden === BURDEN.ownSuit ? run : -run);
  });
}

export function countFaceDown(table: Table): number {
  return PILES.flatMap((pile) => cardsAt(table, pile)).filter(({ up }) => !up).length;
}
