import { must } from "#kernel/must.ts";
import { type Card, DECK, deckIndex, isKnown, type KnownCard } from "./cards.ts";
import { eachPlace, PLACES, type State } from "./state.ts";

/** One letter for each card of `DECK`, in order. */
const LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";

function cardsByLetter(up: boolean): Map<string, KnownCard> {
  return new Map(DECK.map(({ suit, value }, at) => [LETTERS.charAt(at), { suit, value, up }]));
}
const FACE_DOWN = cardsByLetter(false);
const FACE_UP = cardsByLetter(true);

function encodePlace(cards: readonly Card[]): string {
  let down = "";
  let up = "";
  for (const card of cards) {
    if (!isKnown(card)) throw new Error("Only a state with every card known can be saved.");
    if (card.up) up += LETTERS.charAt(deckIndex(card));
    else down += LETTERS.charAt(deckIndex(card));
  }
  return `${down}^${up}`;
}

function decodePlace(text: string): Card[] {
  const cards: Card[] = [];
  let side = FACE_DOWN;
  for (const letter of text) {
    if (letter === "^") side = FACE_UP;
    else cards.push(must(side.get(letter)));
  }
  return cards;
}

/**
 * A state as it is saved, in under 100 characters: the places in the order of `PLACES`, each as its face-down
 * cards, `^` and its face-up cards, and then the draw count, the points and the turnovers, all parted by `/`.
 */
export function encodeState(state: State): string {
  const places = PLACES.map((place) => encodePlace(state[place]));
  return [...places, state.drawCount, state.points, state.turnovers].join("/");
}

export function decodeState(text: string): State {
  const parts = text.split("/");
  const [drawCount, points, turnovers] = parts.slice(PLACES.length);
  return Object.assign(
    eachPlace((place) => decodePlace(must(parts[PLACES.indexOf(place)]))),
    { drawCount: drawCount === "1" ? 1 : 3, points: Number(points), turnovers: Number(turnovers) } as const,
  );
}
