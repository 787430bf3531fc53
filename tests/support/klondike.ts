import { DECK, rankOf, SUITS } from "#features/solitaire/rules/cards.ts";
import { layOut, randomDeal } from "#features/solitaire/rules/klondike/deal.ts";
import { encodeState } from "#features/solitaire/rules/klondike/encoding.ts";
import { applyMove, validateMove, validMoves } from "#features/solitaire/rules/klondike/moves.ts";
import { isWon, PILES } from "#features/solitaire/rules/klondike/state.ts";
import { isStack } from "#features/solitaire/rules/state.ts";
import { range } from "#kernel/numbers.ts";
import { pick, shuffled } from "#kernel/random.ts";

/** Tries every valid move of every state. It gives `null` when there are more states than `most`. */
export function searchExhaustively(start, most) {
  const seen = new Set();
  for (const open = [start]; open.length > 0; ) {
    const state = open.pop();
    if (isWon(state)) return true;
    if (seen.size > most) return null;
    // Moves to the stacks go last on the heap, and so are tried first.
    for (const move of validMoves(state).sort((a, b) => isStack(a.dst) - isStack(b.dst))) {
      const next = applyMove(state, move);
      const places = encodeState(next).split("/");
      const key = [places.slice(0, 7).sort(), places.slice(7, 11).sort(), places.slice(11, 13)].join();
      if (!seen.has(key)) open.push(next);
      seen.add(key);
    }
  }
  return false;
}

export function playsToAWin(start, moves) {
  return isWon(
    moves.reduce((state, move) => {
      const result = validateMove(state, move);
      if (!result.ok) throw new Error(`${JSON.stringify(move)}: ${result.reason}`);
      return result.value;
    }, start),
  );
}

function afterRandomMoves(start, count, random) {
  return range(count).reduce((state) => {
    const moves = validMoves(state);
    return moves.length > 0 ? applyMove(state, pick(moves, random)) : state;
  }, start);
}

export function midGame(random) {
  return afterRandomMoves(layOut(randomDeal(random), pick([1, 3], random)), 20 + random(150), random);
}

/** The low cards are on the stacks, and the rest are dealt to all seven piles and the stock. */
export function endgame(random) {
  const heights = Object.fromEntries(SUITS.map((suit) => [suit, 4 + random(7)]));
  const isStacked = (face) => rankOf(face) <= heights[face.suit];
  const rest = shuffled(
    DECK.filter((face) => !isStacked(face)),
    random,
  );
  const stock = rest.splice(0, random(9));
  const piles = PILES.map(() => rest.splice(0, 1));
  for (const face of rest) piles[Math.max(random(7), random(7))].push(face);
  const stacks = SUITS.map((suit, at) => [
    `stack${at + 1}`,
    DECK.filter((face) => face.suit === suit && isStacked(face)).map((face) => ({ ...face, up: true })),
  ]);
  const start = { ...layOut({ piles, stock }, pick([1, 3], random)), ...Object.fromEntries(stacks) };
  return afterRandomMoves(start, random(10), random);
}
