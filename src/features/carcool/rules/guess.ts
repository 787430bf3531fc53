// Guess the score, a match. For each car the room rates it, everyone guesses the room's total, and that is revealed.

import type { Act, MatchContext, MatchGame, Move } from "#kernel/match-game.ts";
import { msg } from "#kernel/messages.ts";
import { must } from "#kernel/must.ts";
import { clamp, isWholeBetween, range, sum } from "#kernel/numbers.ts";
import { type Random, seededRandom } from "#kernel/random.ts";
import { seedOf } from "#kernel/text.ts";
import { TOP_MARK } from "./marks.ts";

export const GUESS = {
  usualCars: 3,
  mostCars: 10,
  seconds: { rate: 20, guess: 20, drumroll: 3.5, reveal: 9 },
  /** What a car takes when people answer at an ordinary pace. */
  usualSecondsACar: 40,
  points: { bullseye: 1000, lostPerPointOff: 40, least: 50 },
  /** How many of the closest guessers a reveal names. */
  named: 5,
};

export const TOP_TOTAL = 100;

export interface ShownCar {
  name: string;
  /** For those who have not heard of it. */
  line?: string;
  photo: string | null;
  drawing: string;
}

export interface GuessedCar extends ShownCar {
  /** The club's total when the match began, if it had rated the car. */
  club?: number;
}

/** Carcool's two halves, each as one mark. */
export interface QuickRating {
  weekend: number;
  daily: number;
}

export interface GuessState {
  /** The car whose turn it is. */
  at: number;
  /** Each rater's total for it. */
  ratings: Record<string, number>;
  guesses: Record<string, number>;
  /** Of the cars that have been revealed. null where nobody rated. */
  totals: (number | null)[];
  /** `guesses` are by car, with null for one that they did not guess. */
  players: Record<string, { points: number; guesses: (number | null)[] }>;
  /** Worked out once for each car, so that a view costs the same in any room. */
  summary?: { spread: Tally; ratings: Tally; struck: Tally; closest: Guess[] };
}

/** How many gave each number, lowest first. */
export type Tally = [value: number, count: number][];

interface Guess {
  player: string;
  guess: number;
}

export interface Reveal {
  /** null if nobody rated the car. */
  total: number | null;
  club?: number;
  /** Those that count, and those that were left out. Neither says who gave them. */
  ratings: Tally;
  struck: Tally;
  closest: (Guess & { points: number })[];
  /** The viewer's, if they guessed. */
  points?: number;
}

export interface GuessView {
  number: number;
  of: number;
  car: ShownCar;
  /** The viewer's own. */
  rating?: number;
  guess?: number;
  /** The room's guesses, once all are in. */
  spread?: Tally;
  reveal?: Reveal;
  /** After the match: every car that was revealed. */
  recap?: (GuessedCar & { total: number | null; guess: number | null })[];
}

export function totalOfRating({ weekend, daily }: QuickRating): number {
  return ((weekend + daily) * TOP_TOTAL) / (2 * TOP_MARK);
}

/**
 * As in diving, the highest and the lowest quarter are struck: from three ratings on, at least one at each end. So however
 * absurdly one player rates, the total stays between the others' ratings.
 */
export function strike(ratings: readonly number[]): { kept: number[]; struck: number[] } {
  const sorted = ratings.toSorted((a, b) => a - b);
  const each = sorted.length < 3 ? 0 : Math.max(1, Math.floor(sorted.length / 4));
  const end = sorted.length - each;
  return { kept: sorted.slice(each, end), struck: [...sorted.slice(0, each), ...sorted.slice(end)] };
}

export function roomTotal(ratings: readonly number[]): number | null {
  const { kept } = strike(ratings);
  return kept.length === 0 ? null : Math.round(sum(kept) / kept.length);
}

/** Any guess beats none. */
export function pointsFor(guess: number, total: number): number {
  const { bullseye, lostPerPointOff, least } = GUESS.points;
  return Math.max(least, bullseye - lostPerPointOff * Math.abs(guess - total));
}

function tallyOf(values: readonly number[]): Tally {
  const counts = new Map<number, number>();
  for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1);
  return [...counts].sort(([a], [b]) => a - b);
}

function byPlayer(acts: readonly Act[]): Record<string, number> {
  return Object.fromEntries(acts.map(({ player, value }) => [player, Number(value)]));
}

function summaryOf({ ratings, guesses }: GuessState): GuessState["summary"] {
  const { kept, struck } = strike(Object.values(ratings));
  const total = roomTotal(Object.values(ratings)) ?? 0;
  const closest = Object.entries(guesses)
    .map(([player, guess]) => ({ player, guess }))
    .sort((a, b) => Math.abs(a.guess - total) - Math.abs(b.guess - total))
    .slice(0, GUESS.named);
  return {
    spread: tallyOf(Object.values(guesses)),
    ratings: tallyOf(kept),
    struck: tallyOf(struck),
    closest,
  };
}

/** Points come only with the reveal, since everyone sees the scores. */
function scored(state: GuessState): GuessState {
  const total = roomTotal(Object.values(state.ratings));
  const players = { ...state.players };
  for (const [player, guess] of Object.entries(state.guesses)) {
    const { points, guesses } = players[player] ?? { points: 0, guesses: [] };
    players[player] = {
      points: points + pointsFor(guess, must(total)),
      guesses: [...range(state.at).map((at) => guesses[at] ?? null), guess],
    };
  }
  return { ...state, players, totals: [...state.totals, total] };
}

type Context = MatchContext<GuessState, GuessedCar[]>;

function revealOf({ state, content }: Context, guess: number | undefined): Reveal {
  const total = state.totals[state.at] ?? null;
  const { ratings = [], struck = [], closest = [] } = state.summary ?? {};
  return {
    total,
    club: content[state.at]?.club,
    ratings,
    struck,
    closest: closest.map((each) => ({ ...each, points: pointsFor(each.guess, total ?? 0) })),
    points: guess === undefined || total === null ? undefined : pointsFor(guess, total),
  };
}

/** Bots roughly agree about a car, as people do. */
function botMoves(phase: string, { car, rating = 60 }: GuessView, random: Random): Move[] {
  const reputation = seededRandom(seedOf(car.name));
  const mark = (): number => clamp(3 + reputation(7) + random(5) - 2, 1, TOP_MARK);
  if (phase === "rate") return [{ action: "rate", value: { weekend: mark(), daily: mark() } }];
  return phase === "guess" ? [{ action: "guess", value: clamp(rating + random(17) - 8, 0, TOP_TOTAL) }] : [];
}

export const guessGame: MatchGame<GuessState, GuessedCar[], object, GuessView> = {
  id: "carcool-guess",
  version: 2,
  title: msg("Guess the score"),
  description: msg("Rate a car, then guess the total that the room gave it. The closest wins."),
  setup: () => ({ at: 0, ratings: {}, guesses: {}, totals: [], players: {} }),
  start: "rate",
  phases: {
    rate: {
      seconds: GUESS.seconds.rate,
      actions: {
        rate({ value, refuse }) {
          const { weekend, daily } = Object(value);
          return isWholeBetween(weekend, 1, TOP_MARK) && isWholeBetween(daily, 1, TOP_MARK)
            ? totalOfRating({ weekend, daily })
            : refuse(msg("Give a weekend mark and a daily mark, each from 1 to 10."));
        },
      },
      end: ({ state, acts }) =>
        acts.length > 0
          ? { state: { ...state, ratings: byPlayer(acts) }, next: "guess" }
          : { state: scored(state), next: "reveal" },
    },
    guess: {
      seconds: GUESS.seconds.guess,
      actions: {
        guess: ({ value, refuse }) =>
          isWholeBetween(value, 0, TOP_TOTAL) ? value : refuse(msg("Guess a whole number from 0 to 100.")),
      },
      end({ state, acts }) {
        const guessed = { ...state, guesses: byPlayer(acts) };
        return { state: { ...guessed, summary: summaryOf(guessed) }, next: "drumroll" };
      },
    },
    drumroll: {
      seconds: GUESS.seconds.drumroll,
      end: ({ state }) => ({ state: scored(state), next: "reveal" }),
    },
    reveal: {
      seconds: ({ state }) => (state.summary ? GUESS.seconds.reveal : GUESS.seconds.drumroll),
      end: ({ state: { at, totals, players }, state, content }) =>
        at + 1 < content.length
          ? { state: { at: at + 1, ratings: {}, guesses: {}, totals, players }, next: "rate" }
          : { state },
    },
  },
  view(context) {
    const { state, content, phase, player, mine, isEnded } = context;
    const { name, line, photo, drawing } = must(content[state.at]);
    const own = (action: string, given: Record<string, number>): number | undefined =>
      phase === action ? mine.map(({ value }) => Number(value))[0] : given[player ?? ""];
    const guess = own("guess", state.guesses);
    return {
      number: state.at + 1,
      of: content.length,
      car: { name, line, photo, drawing },
      rating: own("rate", state.ratings),
      guess,
      spread: state.summary?.spread,
      reveal: phase === "reveal" ? revealOf(context, guess) : undefined,
      recap: isEnded
        ? state.totals.map((total, at) => ({
            ...must(content[at]),
            total,
            guess: state.players[player ?? ""]?.guesses[at] ?? null,
          }))
        : undefined,
    };
  },
  scores: ({ state }) =>
    Object.fromEntries(Object.entries(state.players).map(([player, { points }]) => [player, points])),
  bot: ({ phase, view, random }) => botMoves(phase, view, random),
};
