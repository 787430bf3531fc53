// The table in words.
import { must } from "#kernel/must.ts";
import { t } from "#platform/public/ui.ts";
import { type Face, isFaceUp, isSameFace } from "../../rules/cards.ts";
import { isCell, isDrawMove, isPile, type Move, type Place, type WholeTable } from "../../rules/state.ts";
import type { Spot } from "./sprites.ts";

function nameOf({ suit, value }: Face): string {
  const rank = t("{value, select, ace {ace} jack {jack} queen {queen} king {king} other {{value}}}", {
    value: String(value),
  });
  return t(
    "{suit, select, clubs {{rank} of clubs} diamonds {{rank} of diamonds} hearts {{rank} of hearts} other {{rank} of spades}}",
    { suit, rank },
  );
}

function placeName(place: Place): string {
  const [kind, number = ""] = place.split(/(\d+)/);
  return t(
    "{kind, select, draw {draw pile} discard {discard} cell {cell {number}} stack {stack {number}} other {pile {number}}}",
    { kind, number },
  );
}

export function describePlace(table: WholeTable, place: Place): string {
  const cards = table[place];
  const showing = cards.filter(isFaceUp).map(nameOf);
  const hidden = cards.length - showing.length;
  const parts = isPile(place) ? showing : showing.slice(-1);
  if (hidden > 0) parts.unshift(t("{hidden, plural, one {# card} other {# cards}} face down", { hidden }));
  return `${placeName(place)}: ${parts.join(", ") || t("empty")}`;
}

export function describeHeld(table: WholeTable, { place, index }: Spot): string {
  const [first, ...rest] = table[place].slice(index).filter(isFaceUp);
  if (!first) return "";
  const card = nameOf(first);
  return rest.length > 0
    ? t("{card} and {count, plural, one {# card} other {# cards}} on it", { card, count: rest.length })
    : card;
}

/** With its pile, where Spider shows the same card twice. */
function cardName(table: WholeTable, face: Face, place: Place): string {
  const twins = Object.values(table).flatMap((cards) =>
    cards.filter((card) => isFaceUp(card) && isSameFace(face, card)),
  );
  return twins.length > 1
    ? t("{card} in {place}", { card: nameOf(face), place: placeName(place) })
    : nameOf(face);
}

/** A move that is still to be made on this table. It follows a colon. */
export function proposeMove(move: Move, table: WholeTable): string {
  if (move.src === "draw" && isPile(move.dst)) return t("deal a row");
  if (isDrawMove(move)) return move.src === "draw" ? t("draw from the pile") : t("turn the discard over");
  const card = cardName(table, must(move.cards[0]), move.src);
  if (isCell(move.dst)) return t("move the {card} to a cell", { card });
  if (!isPile(move.dst)) return t("move the {card} to its stack", { card });
  const top = table[move.dst].at(-1);
  return isFaceUp(top)
    ? t("move the {card} onto the {other}", { card, other: cardName(table, top, move.dst) })
    : t("move the {card} to an empty pile", { card });
}

/** `after` is the table that the move led to. */
export function describeMove(move: Move, after: WholeTable): string {
  if (move.src === "draw" && isPile(move.dst)) return t("Dealt a row.");
  const top = after[move.src === "draw" ? "discard" : move.src].at(-1);
  if (isDrawMove(move))
    return isFaceUp(top) ? t("Drew the {card}.", { card: nameOf(top) }) : t("Turned the discard over.");
  const place = placeName(move.src);
  const left = isFaceUp(top)
    ? t("Now {place} shows the {card}.", { place, card: nameOf(top) })
    : t("Now {place} is empty.", { place });
  return `${t("Moved the {cards} to {place}.", { cards: move.cards.map(nameOf).join(", "), place: placeName(move.dst) })} ${left}`;
}
