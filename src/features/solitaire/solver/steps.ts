// Which steps are worth trying. Each rule here keeps at least one win, if there is any.
import { at, CARDS, EMPTY_PILES, FIRST_KING, NONE, parentsOf, toPile, toStack } from "./cards.ts";
import { BASE, IN_STOCK, MOVED, type Position, STACKED } from "./position.ts";

/** A position has fewer steps than this. */
export const MOST_STEPS = 48;

/**
 * Safe card: whatever could lie on it can go to a stack as well, and so can whatever could lie on those. It has no use
 * in a pile.
 */
function isSafe({ wanted }: Position, card: number): boolean {
  const rank = card >> 2;
  const suit = card & 3;
  const otherColour = Math.min(at(wanted, suit ^ 2), at(wanted, suit ^ 3)) >> 2;
  return rank <= otherColour + 1 && rank <= (at(wanted, suit ^ 1) >> 2) + 2;
}

/** A step that loses nothing, so that no other needs trying. */
export function forcedStep(position: Position): number {
  for (let suit = 0; suit < 4; suit++) {
    const card = at(position.wanted, suit);
    if (card >= CARDS) continue;
    const where = at(position.where, card);
    if (where === IN_STOCK) {
      // In draw 3, taking a card changes which others come up, unless it is the last and the pass is in step.
      const movesNoOther =
        position.drawCount === 1 || (position.left >> 1 < at(position.stockBit, card) && position.isInStep);
      if (movesNoOther && isSafe(position, card)) return toStack(card);
    } else if (position.isFree(card)) {
      // A card that has moved leaves its parent bare, so it can come back when it is needed.
      if (where === MOVED || isSafe(position, card)) return toStack(card);
    }
  }
  return NONE;
}

/**
 * Some steps only make room, and can wait until the room is needed: taking a card back from its stack, emptying a pile,
 * and in draw 1 bringing a stock card to a pile. This gives the pair on which a step makes such room, before it is made.
 */
export function roomMadeBy(position: Position, card: number): number {
  const where = at(position.where, card);
  if (where === BASE) return at(position.below, card) === NONE ? EMPTY_PILES : NONE;
  return where === STACKED || position.drawCount === 1 ? card >> 1 : NONE;
}

function stockCard(position: Position, bit: number): number {
  return at(position.stock, 31 - Math.clz32(bit));
}

/** Emptying a pile is for a king that has no other. */
function isWorthMoving(position: Position, base: number): boolean {
  return at(position.below, base) !== NONE || at(position.bare, EMPTY_PILES) === 0;
}

/** A stock card that its stack wants goes there, from where it can come back. */
function isForPile(position: Position, card: number): boolean {
  return position.hasRoomFor(card) && card !== at(position.wanted, card & 3);
}

/** Each function below writes steps to `out` from `end` on, and gives the new end. */
export function ordinarySteps(position: Position, out: Int32Array, end: number): number {
  const reachable = position.reachable();
  for (let pile = 6; pile >= 0; pile--) {
    const base = at(position.bases, pile);
    if (base === NONE) continue;
    // To the stack is as good as to a pile, since the card can come back.
    if (base === at(position.wanted, base & 3) && position.isFree(base)) out[end++] = toStack(base);
    else if (position.hasRoomFor(base) && isWorthMoving(position, base)) out[end++] = toPile(base);
  }
  for (let rest = reachable; rest !== 0; rest &= rest - 1) {
    const card = stockCard(position, rest & -rest);
    if (isForPile(position, card)) out[end++] = toPile(card);
    else if (card === at(position.wanted, card & 3)) out[end++] = toStack(card);
  }
  return takeBackSteps(position, out, end);
}

function takeBackSteps(position: Position, out: Int32Array, end: number): number {
  for (let suit = 0; suit < 4; suit++) {
    const card = at(position.wanted, suit) - 4;
    if (card >= 0 && position.hasRoomFor(card) && !isSafe(position, card)) out[end++] = toPile(card);
  }
  return end;
}

/** After one card has come back from a stack, the card that is really needed may be a deeper one. */
export function furtherRoomSteps(position: Position, out: Int32Array, end: number): number {
  for (let pile = 0; pile < 7 && at(position.bare, EMPTY_PILES) === 0; pile++) {
    const base = at(position.bases, pile);
    if (base !== NONE && at(position.below, base) === NONE && position.hasRoomFor(base))
      out[end++] = toPile(base);
  }
  for (let rest = position.drawCount === 1 ? position.left : 0; rest !== 0; rest &= rest - 1) {
    const card = stockCard(position, rest & -rest);
    if (isForPile(position, card)) out[end++] = toPile(card);
  }
  return takeBackSteps(position, out, end);
}

/** The steps that the room just made by `placed` allows: a card onto it, or its twin to a stack. */
export function stepsUsing(
  position: Position,
  room: number,
  placed: number,
  out: Int32Array,
  end: number,
): number {
  // With a second bare card in the pair, the room was there before.
  if (at(position.bare, room) !== 1) return end;
  const isPile = room === EMPTY_PILES;
  const first = isPile ? FIRST_KING : ((room ^ 1) - 2) * 2;
  for (let card = first; card >= 0 && card < CARDS && parentsOf(card) === room; card++) {
    if (!position.allows(toPile(card))) continue;
    const where = at(position.where, card);
    if (
      where === BASE
        ? isWorthMoving(position, card)
        : where === STACKED
          ? !isSafe(position, card)
          : isForPile(position, card)
    )
      out[end++] = toPile(card);
  }
  const twin = placed ^ 1;
  if (!isPile && twin === at(position.wanted, twin & 3) && position.isFree(twin)) out[end++] = toStack(twin);
  return end;
}
