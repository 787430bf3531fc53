// The table in words.
import { must } from "#kernel/must.ts";
import { plural } from "#platform/public/ui.ts";
import { type Face, isFaceUp, isSameFace, nameOf } from "../../rules/cards.ts";
import { isCell, isDrawMove, isPile, type Move, type Place, type WholeTable } from "../../rules/state.ts";
import type { Spot } from "./sprites.ts";

function placeName(place: Place): string {
  return place === "draw" ? "draw pile" : place.replace(/(\d)/, " $1");
}

export function describePlace(table: WholeTable, place: Place): string {
  const cards = table[place];
  const showing = cards.filter(isFaceUp).map(nameOf);
  const hidden = cards.length - showing.length;
  const parts = isPile(place) ? showing : showing.slice(-1);
  if (hidden > 0) parts.unshift(`${plural(hidden, "card")} face down`);
  return `${placeName(place)}: ${parts.join(", ") || "empty"}`;
}

export function describeHeld(table: WholeTable, { place, index }: Spot): string {
  const [first, ...rest] = table[place].slice(index).filter(isFaceUp);
  if (!first) return "";
  return rest.length > 0 ? `${nameOf(first)} and ${plural(rest.length, "card")} on it` : nameOf(first);
}

/** With its pile, where Spider shows the same card twice. */
function cardName(table: WholeTable, face: Face, place: Place): string {
  const twins = Object.values(table).flatMap((cards) =>
    cards.filter((card) => isFaceUp(card) && isSameFace(face, card)),
  );
  return twins.length > 1 ? `${nameOf(face)} in ${placeName(place)}` : nameOf(face);
}

/** A move that is still to be made on this table. */
export function proposeMove(move: Move, table: WholeTable): string {
  if (move.src === "draw" && isPile(move.dst)) return "deal a row";
  if (isDrawMove(move)) return move.src === "draw" ? "draw from the pile" : "turn the discard over";
  const top = table[move.dst].at(-1);
  const onto = isFaceUp(top) ? `onto the ${cardName(table, top, move.dst)}` : "to an empty pile";
  const where = isPile(move.dst) ? onto : isCell(move.dst) ? "to a cell" : "to its stack";
  return `move the ${cardName(table, must(move.cards[0]), move.src)} ${where}`;
}

/** `after` is the table that the move led to. */
export function describeMove(move: Move, after: WholeTable): string {
  if (move.src === "draw" && isPile(move.dst)) return "Dealt a row.";
  const top = after[move.src === "draw" ? "discard" : move.src].at(-1);
  if (isDrawMove(move)) return isFaceUp(top) ? `Drew the ${nameOf(top)}.` : "Turned the discard over.";
  const left = isFaceUp(top) ? `shows the ${nameOf(top)}` : "is empty";
  return `Moved the ${move.cards.map(nameOf).join(", ")} to ${placeName(move.dst)}. Now ${placeName(move.src)} ${left}.`;
}
