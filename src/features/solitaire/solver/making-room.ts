// With every pile card face up: the moves that make room for the discard's top card. A card leaves the piles only when
// it is in the way, since until then it may still hold another.
import { must } from "#kernel/must.ts";
import { type Face, faceOf, isFaceUp, isRed, rankOf, type Suit } from "../rules/cards.ts";
import { applyMove, stackMove } from "../rules/klondike/moves.ts";
import { PILES, type Place, STACKS, type State } from "../rules/klondike/state.ts";
import type { Move } from "../rules/state.ts";

/** A state, and the way to it. */
export interface Trail {
  state: State;
  last?: { move: Move; from: Trail };
}

export function extend(from: Trail, move: Move): Trail {
  return { state: applyMove(from.state, move), last: { move, from } };
}

/** A pile, when only its lowest `size` cards are left. */
interface PilePart {
  pile: Place;
  size: number;
}

/** A face-up pile descends one rank at a time, so a rank has one possible index. */
function indexOfRank(state: State, pile: Place, rank: number): number {
  const [bottom] = state[pile];
  return isFaceUp(bottom) ? rankOf(bottom) - rank : -1;
}

function canHold(holder: Face, card: Face): boolean {
  return rankOf(holder) === rankOf(card) + 1 && isRed(holder) !== isRed(card);
}

/** Where the card could lie, if the cards that are there now were gone. */
function partsFor(state: State, card: Face): PilePart[] {
  if (card.value === "king") {
    const empty = PILES.find((pile) => state[pile].length === 0);
    return (empty ? [empty] : PILES).map((pile) => ({ pile, size: 0 }));
  }
  return PILES.flatMap((pile) => {
    const index = indexOfRank(state, pile, rankOf(card) + 1);
    const holder = state[pile][index];
    return isFaceUp(holder) && canHold(holder, card) ? { pile, size: index + 1 } : [];
  });
}

function shift(trail: Trail, src: Place, from: number, dst: Place): Trail {
  return extend(trail, { cards: trail.state[src].slice(from).filter(isFaceUp).map(faceOf), src, dst });
}

function heightOf(state: State, suit: Suit): number {
  const stack = STACKS.find((each) => state[each].find(isFaceUp)?.suit === suit);
  return stack ? state[stack].length : 0;
}

/** Builds a suit's stack up to a rank, from the piles alone. */
function raise(start: Trail, suit: Suit, rank: number): Trail | undefined {
  if (heightOf(start.state, suit) >= rank) return start;
  const below = raise(start, suit, rank - 1);
  if (!below) return undefined;
  for (const pile of PILES) {
    const index = indexOfRank(below.state, pile, rank);
    const card = below.state[pile][index];
    if (!isFaceUp(card) || card.suit !== suit) continue;
    const bared = clear(below, { pile, size: index + 1 });
    return bared && extend(bared, must(stackMove(bared.state, pile)));
  }
  return undefined;
}

function clearToStacks(trail: Trail, { pile, size }: PilePart): Trail | undefined {
  const card = trail.state[pile][size];
  return isFaceUp(card) ? raise(trail, card.suit, rankOf(card)) : trail;
}

/** Bares that part: the cards on it move to a bare part, or to the stacks, or to a part whose own cards go to the stacks. */
function clear(trail: Trail, part: PilePart): Trail | undefined {
  const { state } = trail;
  const card = state[part.pile][part.size];
  if (!isFaceUp(card)) return trail;
  const others = card.value === "king" ? [] : partsFor(state, card).filter(({ pile }) => pile !== part.pile);
  const free = others.find(({ pile, size }) => state[pile].length === size);
  if (free) return shift(trail, part.pile, part.size, free.pile);
  const stacked = clearToStacks(trail, part);
  if (stacked) return stacked;
  for (const other of others) {
    const freed = clearToStacks(trail, other);
    if (freed) return shift(freed, part.pile, part.size, other.pile);
  }
  return undefined;
}

/** The ways to put the top card of `src` on a pile, if need be on a card that first comes down from its stack. */
export function toPiles(trail: Trail, src: Place): Trail[] {
  const card = trail.state[src].at(-1);
  if (!isFaceUp(card)) return [];
  const put = (ready: Trail | undefined, dst: Place): Trail[] =>
    // Making room may have covered a stack's card.
    ready?.state[src].length === trail.state[src].length ? [shift(ready, src, -1, dst)] : [];
  const direct = partsFor(trail.state, card).flatMap((part) => put(clear(trail, part), part.pile));
  if (direct.length > 0) return direct;
  return STACKS.flatMap((stack) => {
    const holder = trail.state[stack].at(-1);
    if (!isFaceUp(holder) || !canHold(holder, card)) return [];
    return toPiles(trail, stack).flatMap((lowered) =>
      put(lowered, must(PILES.find((pile) => pile === lowered.last?.move.dst))),
    );
  });
}

/** The way to put the discard's top card on its stack, if there is one. */
export function toStack(trail: Trail): Trail[] {
  const card = trail.state.discard.at(-1);
  const ready = isFaceUp(card) && raise(trail, card.suit, rankOf(card) - 1);
  return ready ? [extend(ready, must(stackMove(ready.state, "discard")))] : [];
}
