// Endings in which only one move wins. Every card is face up, so a player sees all that the proof does.
import Heap from "tinyqueue";
import { must } from "#kernel/must.ts";
import { type Random, shuffled } from "#kernel/random.ts";
import { type Card, DECK, type Face, rankOf, SUITS } from "../rules/cards.ts";
import { type State, stateOf } from "../rules/freecell/state.ts";
import type { Grade } from "../rules/grades.ts";
import { puzzleRules as rules } from "../rules/puzzles.ts";
import { byPlace, cardsAt, isStack, type Move, revealed } from "../rules/state.ts";
import { CARDS, numberOf, parentsOf } from "./cards.ts";
import { proven } from "./proof.ts";

/** The rank that the stacks have reached, how many cells are taken, and the fewest moves to choose from. */
const SHAPES: Record<Grade, Shape> = {
  easy: { stacked: 9, inCells: 0, choices: 4 },
  medium: { stacked: 8, inCells: 1, choices: 3 },
  hard: { stacked: 7, inCells: 0, choices: 6 },
};
/** A search that needs more positions than this is nothing that a person could follow. */
const MOST_POSITIONS = 400;

/** The search's places are the cell and then the piles. */
const PLACES = [...rules.layout.cells, ...rules.layout.piles];
const CELL = 0;
const TO_STACK = -1;

interface Shape {
  stacked: number;
  inCells: number;
  choices: number;
}

export interface Puzzle {
  state: State;
  /** How many moves there are. */
  choices: number;
  /** A win. Every win begins with its first move. */
  solution: Move[];
}

/** One card, by the indexes of its places. A run moves as its cards can one by one, so no move is missed. */
type Step = [from: number, to: number];

interface Position {
  /** A character for each card, whose code is the solver's number for it. */
  places: string[];
  /** By suit, the card that its stack takes next. */
  wanted: number[];
  steps: Step[];
  cost: number;
}

const topOf = (cards = ""): number => cards.charCodeAt(cards.length - 1);

/** Counts the cards that lie on a lower one. At 0, playing to the stacks wins. */
function disorderOf(places: readonly string[]): number {
  let count = 0;
  for (const cards of places)
    for (let at = 0, lowest = CARDS; at < cards.length; at++) {
      const rank = cards.charCodeAt(at) >> 2;
      if (rank > lowest) count++;
      else lowest = rank;
    }
  return count;
}

/** A card that nothing could want to lie on goes to its stack, and then nothing else is tried. */
function stepsFrom({ places, wanted }: Position): Step[] {
  const steps: Step[] = [];
  for (const [from, cards] of places.entries()) {
    if (!cards) continue;
    const card = topOf(cards);
    if (wanted.includes(card)) {
      if (wanted.every((other) => other >> 2 >= card >> 2 || (other & 2) === (card & 2)))
        return [[from, TO_STACK]];
      steps.push([from, TO_STACK]);
    }
    for (const [to, under] of places.entries())
      if (to !== from && (!under || (to !== CELL && topOf(under) >> 1 === parentsOf(card))))
        steps.push([from, to]);
  }
  return steps;
}

function after(before: Position, [from, to]: Step): Position {
  const cards = must(before.places[from]);
  const places = before.places.with(from, cards.slice(0, -1));
  if (to !== TO_STACK) places[to] += cards.slice(-1);
  const wanted = before.wanted.map((card) => (to === TO_STACK && card === topOf(cards) ? card + 4 : card));
  const steps: Step[] = [...before.steps, [from, to]];
  return { places, wanted, steps, cost: 4 * disorderOf(places) + 2 * places.join("").length + steps.length };
}

/** The tidiest position first, until none is left. `false` is a proof that there is no win, and `null` is undecided. */
function findWin(state: State): Step[] | false | null {
  const places = PLACES.map((place) => String.fromCharCode(...revealed(cardsAt(state, place)).map(numberOf)));
  const wanted = rules.layout.stacks.map(
    (stack) => numberOf(must(revealed(cardsAt(state, stack)).at(-1))) + 4,
  );
  const waiting = new Heap<Position>([{ places, wanted, steps: [], cost: 0 }], (a, b) => a.cost - b.cost);
  const seen = new Set<string>();
  for (let best = waiting.pop(); best; best = waiting.pop()) {
    const [cell, ...piles] = best.places;
    const key = [cell, ...piles.sort()].join("|");
    if (seen.has(key)) continue;
    if (best.places.every((cards) => !cards)) return best.steps;
    if (seen.add(key).size > MOST_POSITIONS) return null;
    for (const step of stepsFrom(best)) waiting.push(after(best, step));
  }
  return false;
}

function moveOf(state: State, [from, to]: Step): Move {
  const isIt = ({ cards, src, dst }: Move): boolean =>
    cards.length === 1 && src === PLACES[from] && (to === TO_STACK ? isStack(dst) : dst === PLACES[to]);
  return must(rules.validMoves(state).find(isIt));
}

function randomEnding({ stacked, inCells }: Shape, random: Random): State {
  const { piles, cells, stacks } = rules.layout;
  const faceUp = (face: Face): Card => ({ ...face, up: true });
  const rest = shuffled(
    DECK.filter((face) => rankOf(face) > stacked),
    random,
  ).map(faceUp);
  return stateOf({
    ...byPlace(stacks, (_, at) =>
      DECK.filter((face) => face.suit === SUITS[at] && rankOf(face) <= stacked).map(faceUp),
    ),
    ...byPlace(cells, () => rest.splice(0, inCells)),
    ...byPlace(piles, (_, pile) => rest.filter((_card, at) => at % piles.length === pile)),
  });
}

function asPuzzle(state: State, { stacked, choices }: Shape): Puzzle | undefined {
  // A card that can go to its stack is the first thing that anyone would try.
  if (
    PLACES.some((place) =>
      revealed(cardsAt(state, place).slice(-1)).some((card) => rankOf(card) === stacked + 1),
    )
  )
    return undefined;
  const moves = rules.validMoves(state);
  if (moves.length < choices) return undefined;
  let win: { move: Move; rest: Step[] } | undefined;
  for (const move of moves) {
    const rest = findWin(rules.applyMove(state, move));
    if (rest === null || (rest && win)) return undefined;
    if (rest) win = { move, rest };
  }
  return (
    win && {
      state,
      choices: moves.length,
      solution: [win.move, ...proven(rules, rules.applyMove(state, win.move), win.rest, moveOf)],
    }
  );
}

export function findPuzzle(grade: Grade, random: Random): Puzzle {
  for (;;) {
    const puzzle = asPuzzle(randomEnding(SHAPES[grade], random), SHAPES[grade]);
    if (puzzle) return puzzle;
  }
}
