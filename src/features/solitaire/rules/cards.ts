export const SUITS = ["clubs", "diamonds", "hearts", "spades"] as const;
export const VALUES = ["ace", 2, 3, 4, 5, 6, 7, 8, 9, 10, "jack", "queen", "king"] as const;

export type Suit = (typeof SUITS)[number];
export type Value = (typeof VALUES)[number];

export interface Face {
  readonly suit: Suit;
  readonly value: Value;
}

/** A card whose face the holder of the state knows. On the server, that is every card. */
export interface KnownCard extends Face {
  readonly up: boolean;
}

export interface FaceUpCard extends KnownCard {
  readonly up: true;
}

/** A face-down card as a client has it. */
export interface HiddenCard {
  readonly up: false;
}

export type Card = KnownCard | HiddenCard;

export const HIDDEN: HiddenCard = { up: false };

export const DECK: readonly Face[] = SUITS.flatMap((suit) => VALUES.map((value) => ({ suit, value })));

/** From 1 for an ace to 13 for a king. */
export function rankOf({ value }: Face): number {
  if (typeof value === "number") return value;
  return value === "ace" ? 1 : value === "jack" ? 11 : value === "queen" ? 12 : 13;
}

/** Its suit's place in `SUITS`. */
export function suitIndex({ suit }: Face): number {
  return suit === "clubs" ? 0 : suit === "diamonds" ? 1 : suit === "hearts" ? 2 : 3;
}

/** The card's place in `DECK`. */
export function deckIndex(face: Face): number {
  return suitIndex(face) * VALUES.length + rankOf(face) - 1;
}

export function isRed({ suit }: Face): boolean {
  return suit === "diamonds" || suit === "hearts";
}

export function isKnown(card: Card): card is KnownCard {
  return "suit" in card;
}

export function isFaceUp(card: Card | undefined): card is FaceUpCard {
  return card?.up === true;
}

export function isSameFace(a: Face, b: Face | undefined): boolean {
  return a.suit === b?.suit && a.value === b.value;
}

export function faceOf({ suit, value }: Face): Face {
  return { suit, value };
}

/** A client cannot turn up a card that it does not know. That card stays hidden until the server answers. */
export function turned(card: Card, up: boolean): Card {
  return isKnown(card) ? { suit: card.suit, value: card.value, up } : card;
}

/** The short form of deals: a rank of A23456789TJQK and a suit of CDHS, such as `TH`. */
export function toNotation(face: Face): string {
  return `${"A23456789TJQK"[rankOf(face) - 1]}${face.suit.charAt(0).toUpperCase()}`;
}

const BY_NOTATION = new Map(DECK.map((face) => [toNotation(face), face]));

/** Also takes lower case, spaces, and 10 for T. */
export function fromNotation(text: string): Face | undefined {
  return BY_NOTATION.get(text.replace(/\s/g, "").toUpperCase().replace("10", "T"));
}
