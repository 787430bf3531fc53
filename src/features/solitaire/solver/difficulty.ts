// How hard a deal is for a person. Nothing here reads a clock, so a deal gets the same grade on any machine.
import { range, sum } from "#kernel/numbers.ts";
import { type Random, seededRandom } from "#kernel/random.ts";
import type { State as FreeCell } from "../rules/freecell/state.ts";
import type { State as Klondike } from "../rules/klondike/state.ts";
import { at, CARDS, cardOf, isToStack, NONE } from "./cards.ts";
import { positionsToWin } from "./freecell/solve.ts";
import { BASE, IN_STOCK, Position, STACKED } from "./position.ts";

const PLAIN_GAMES = 24;

/** What a player thinks of a step without looking ahead: first turn a card up, then stack one, then use the stock. */
function appealOf(position: Position, step: number): number {
  const card = cardOf(step);
  const where = at(position.where, card);
  if (where === STACKED || !position.allows(step)) return 0;
  if (where === BASE && at(position.below, card) !== NONE) return 4;
  if (isToStack(step)) return card >> 2 <= 1 + Math.min(...position.wanted) / 4 ? 3 : 1;
  return where === IN_STOCK ? 2 : 3;
}

function winsPlainly(state: Klondike, random: Random): boolean {
  const position = new Position(state);
  while (!position.isWon) {
    let [best, most] = [NONE, 0];
    for (let step = 0; step < 2 * CARDS; step++) {
      const appeal = appealOf(position, step);
      const liking = appeal && appeal * 100 + random(130);
      if (liking > most) [best, most] = [step, liking];
    }
    if (best === NONE) return false;
    position.make(best);
  }
  return true;
}

/** The share of games that are lost by a player who takes a good-looking step each time, and takes none back. */
export function klondikeDifficulty(state: Klondike): number {
  const random = seededRandom(1);
  return sum(range(PLAIN_GAMES).map(() => Number(!winsPlainly(state, random)))) / PLAIN_GAMES;
}

/** How many positions the solver's short searches open before they win, as a geometric mean. */
export function freeCellDifficulty(state: FreeCell): number {
  const counts = positionsToWin(state);
  return 2 ** (sum(counts.map(Math.log2)) / counts.length);
}
