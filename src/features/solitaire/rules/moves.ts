// What the moves of several variants are made of.
import { type Card, type Face, faceOf, isFaceUp, isRed, isSameFace, rankOf, turned } from "./cards.ts";
import { cardsAt, isPile, type Move, type Place, type Table } from "./state.ts";
import type { MoveRefusal } from "./variant.ts";

/** Looks at face-up cards only, so naming a face-down card rightly or wrongly gets the same answer. */
export function endsWith(lying: readonly Card[], cards: readonly Face[]): boolean {
  const first = lying.length - cards.length;
  return cards.every((face, at) => {
    const card = lying[first + at];
    return isFaceUp(card) && isSameFace(face, card);
  });
}

export function areOnTop(table: Table, { cards, src }: Move): boolean {
  return endsWith(cardsAt(table, src), cards);
}

/** One rank down, in the other colour. */
export function alternates(card: Face, under: Face): boolean {
  return isRed(under) !== isRed(card) && rankOf(card) === rankOf(under) - 1;
}

export function stackMisfit(card: Face, top: Card | undefined): MoveRefusal | undefined {
  if (!top) return card.value === "ace" ? undefined : "solitaire/needs-ace";
  const fits = isFaceUp(top) && top.suit === card.suit && rankOf(card) === rankOf(top) + 1;
  return fits ? undefined : "solitaire/wrong-for-stack";
}

/** How many cards at the top are face up, and each follow the one under it. */
export function runLength(cards: readonly Card[], follows: (card: Face, under: Face) => boolean): number {
  let length = 0;
  let above: Face | undefined;
  for (
    let card = cards.at(-1);
    isFaceUp(card) && (!above || follows(above, card));
    card = cards.at(-1 - length)
  ) {
    above = card;
    length++;
  }
  return length;
}

export function withTopUp(cards: readonly Card[]): readonly Card[] {
  const top = cards.at(-1);
  return top && !top.up ? cards.with(-1, turned(top, true)) : cards;
}

/** Every move of up to `liftable` cards from one of these places to another that `isAllowed`. */
export function movesAmong(
  table: Table,
  places: readonly Place[],
  liftable: (table: Table, place: Place) => number,
  isAllowed: (move: Move) => boolean,
): Move[] {
  return places.flatMap((src) => {
    const lying = cardsAt(table, src);
    const run = lying
      .slice(lying.length - liftable(table, src))
      .filter(isFaceUp)
      .map(faceOf);
    return run.flatMap((_, at) => {
      const cards = run.slice(at);
      return places.map((dst) => ({ cards, src, dst })).filter(isAllowed);
    });
  });
}

/** The first of the moves that are worth most, unless none is worth more than 0. */
export function mostWorth(moves: readonly Move[], worthOf: (move: Move) => number): Move | undefined {
  let best: Move | undefined;
  let most = 0;
  for (const move of moves) {
    const worth = worthOf(move);
    if (worth > most) [best, most] = [move, worth];
  }
  return best;
}

/** The best move of the top `count` cards of `src`. Taking a whole pile to an empty one gets nowhere. */
export function bestFor(
  table: Table,
  moves: readonly Move[],
  src: Place,
  count: number,
  worthOf: (move: Move) => number,
): Move | undefined {
  const isWholePile = isPile(src) && cardsAt(table, src).length === count;
  const isIdle = (dst: Place): boolean => isWholePile && isPile(dst) && cardsAt(table, dst).length === 0;
  return mostWorth(
    moves.filter((move) => move.src === src && move.cards.length === count && !isIdle(move.dst)),
    worthOf,
  );
}

/** Whether no card is left that could want to lie on this one. An ace never needs a two. */
export function isSafeToStack(table: Table, stacks: readonly Place[], card: Face): boolean {
  const highEnough = stacks
    .map((stack) => cardsAt(table, stack).at(-1))
    .filter((top) => isFaceUp(top) && isRed(top) !== isRed(card) && rankOf(top) >= rankOf(card) - 1);
  return rankOf(card) <= 2 || highEnough.length === 2;
}

/** The move of the lowest card, so that the stacks grow side by side. */
export function lowest(moves: readonly Move[]): Move | undefined {
  const rank = ({ cards }: Move): number => Math.min(...cards.map(rankOf));
  return moves.toSorted((a, b) => rank(a) - rank(b))[0];
}
