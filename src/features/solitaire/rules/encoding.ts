import { must } from "#kernel/must.ts";
import { type Card, DECK, deckIndex, isKnown, type KnownCard } from "./cards.ts";

/** One letter for each card of `DECK`, in order. */
const LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";

/** By the letter's character code, which is quicker to look up than the letter. */
function cardsByLetter(up: boolean): KnownCard[] {
  const cards: KnownCard[] = [];
  for (const [at, { suit, value }] of DECK.entries()) cards[LETTERS.charCodeAt(at)] = { suit, value, up };
  return cards;
}
const TURN = "^".charCodeAt(0);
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
  for (let at = 0; at < text.length; at++) {
    const code = text.charCodeAt(at);
    if (code === TURN) side = FACE_UP;
    else cards.push(must(side[code]));
  }
  return cards;
}
