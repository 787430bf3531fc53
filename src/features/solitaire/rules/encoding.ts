import { must } from "#kernel/must.ts";
import { type Card, DECK, deckIndex, isKnown, type KnownCard } from "./cards.ts";

/** One letter for each card of `DECK`, in order. */
const LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";

function cardsByLetter(up: boolean): Map<string, KnownCard> {
  return new Map(DECK.map(({ suit, value }, at) => [LETTERS.charAt(at), { suit, value, up }]));
}
const FACE_DOWN = cardsByLetter(false);
const FACE_UP = cardsByLetter(true);

/** Its face-down cards, `^`, and its face-up cards. */
export function encodePlace(cards: readonly Card[]): string {
  let down = "";
  let up = "";
  for (const card of cards) {
    if (!isKnown(card)) throw new Error("Only a state with every card known can be saved.");
    if (card.up) up += LETTERS.charAt(deckIndex(card));
    else down += LETTERS.charAt(deckIndex(card));
  }
  return `${down}^${up}`;
}

export function decodePlace(text: string): Card[] {
  const cards: Card[] = [];
  let side = FACE_DOWN;
  for (const letter of text) {
    if (letter === "^") side = FACE_UP;
    else cards.push(must(side.get(letter)));
  }
  return cards;
}
