const SUITS = { C: "clubs", D: "diamonds", H: "hearts", S: "spades" };
const VALUES = { A: "ace", T: 10, J: "jack", Q: "queen", K: "king" };

export function card([rank, suit]) {
  return { suit: SUITS[suit], value: VALUES[rank] ?? Number(rank) };
}

export const cards = (text) => text.split(" ").filter(Boolean);

export function move(text, src, dst) {
  return { cards: cards(text).map(card), src, dst };
}

export const DRAW = move("", "draw", "discard");
export const TURN_OVER = move("", "discard", "draw");

/** Aces to sevens in the piles, in the order that the stacks take them; eights to kings in the stock, likewise. */
export const EASY_DEAL = {
  piles: [
    "AC",
    "2C AD",
    "2S 2D AH",
    "3H 3D 3C AS",
    "4H 4D 4C 3S 2H",
    "6C 5S 5H 5D 5C 4S",
    "7S 7H 7D 7C 6S 6H 6D",
  ].map(cards),
  stock: [..."KQJT98"].flatMap((rank) => [..."SHDC"].map((suit) => rank + suit)),
};

const stackOf = (text) => `stack${"CDHS".indexOf(text[1]) + 1}`;

/** Plays the piles to the stacks up to the point where no pile card is face down. */
export const EASY_OPENING = cards(
  "AC AD AH AS 2C 2D 2H 2S 3C 3D 3H 3S 4C 4D 4H 4S 5C 5D 5H 5S 6C 6D 6H 6S 7C 7D 7H",
).map((text) =>
  move(text, `pile${EASY_DEAL.piles.findIndex((pile) => pile.includes(text)) + 1}`, stackOf(text)),
);

/** The rest of the win in draw 1. */
export const EASY_ENDING = [
  move("7S", "pile7", "stack4"),
  ...EASY_DEAL.stock.toReversed().flatMap((text) => [DRAW, move(text, "discard", stackOf(text))]),
];

/** 52 cards to the stacks and 21 turned up. */
export const EASY_SCORE = 52 * 10 + 21 * 5;

/** Finish also lays the stock's 24 cards on the piles first. */
export const EASY_FINISH_SCORE = EASY_SCORE + 24 * 5;

/** Its discard, once all is drawn, has the nines on top, the eights at the bottom, and the kings just above those. */
export const COSTLY_DEAL = {
  ...EASY_DEAL,
  stock: [..."9TJQK8"].flatMap((rank) => [..."SHDC"].map((suit) => rank + suit)),
};

/** After it, no card can move until the discard is turned over. */
export const COSTLY_OPENING = [...EASY_OPENING, ...Array(24).fill(DRAW)];

/** No card that shows, and none in the stock, has anywhere to go. */
export const DEAD_DEAL = {
  piles: [
    "2C",
    "AC 2S",
    "AS AD 3C",
    "AH 2D 2H 3S",
    "3D 3H 4D 4H 4C",
    "5D 5H 6D 6H 7D 4S",
    "7H 8D 8H 9D 9H TD 5C",
  ].map(cards),
  stock: cards("5S 6C 6S 7C 7S 8C 8S 9C 9S TC TS JC JS QC QS KC KS TH JD JH QD QH KD KH"),
};

/** FreeCell's deal 1 is lost by filling the cells from its first pile. */
export const FILLING_THE_CELLS = cards("6S 6D 3S 4C").map((text, at) => move(text, "pile1", `cell${at + 1}`));
