// What a match of Sketch keeps, and its numbers. The strokes stay in their artists' acts.
import { must } from "#kernel/must.ts";
import { clamp } from "#kernel/numbers.ts";
import { sharedPlaces } from "#kernel/places.ts";
import { seedOf } from "#kernel/text.ts";
import { namesOf } from "./guesses.ts";

export const TUNING = {
  players: 100,
  /** How many drawings are guessed. */
  lineup: 8,
  /** Of one player, for one drawing. */
  guesses: 15,
  guessLength: 40,
  /** Guesses that an artist may call warm. */
  warm: 3,
  /** Drawings on one phone's ballot, and in the final that follows where a ballot could not hold them all. */
  ballot: 8,
  finalists: 6,
  seconds: { guess: 25, reveal: 8, vote: 25, final: 20, winners: 20, noWinners: 6 },
  replay: { msPerPoint: 30, leastMs: 4000, mostMs: 12_000 },
  points: {
    drawing: 200,
    firstMoment: 1000,
    lastMoment: 300,
    /** The share of the artist's points from later guesses that each hint costs. */
    hintCost: 0.2,
    vote: 1000,
    final: 500,
  },
};

export interface SketchContent {
  words: string[];
  /** For each word, what else counts as right, besides the names after its slashes. */
  otherNames?: string[][];
  /** What bots guess from. */
  botWords?: string[];
  /** Whose plurals count, besides the usual ones. */
  language?: string;
  seconds: number;
  /** No drawing is shown until the host says so. */
  waitsForHost: boolean;
}

/** Its id is its place in `drawings`, which are shuffled. */
export interface Drawing {
  artist: string;
  /** An index into the content's words. */
  word: number;
  points: number;
  isSkipped?: boolean;
  /** What the room's guesses earned its artist. */
  earned?: number;
  votes?: number;
  finalVotes?: number;
}

export interface ShownGuess {
  player: string;
  text: string;
  isWarm?: true;
}

/** How the room did with one drawing. */
export interface Outcome {
  /** By player, the quickest first. */
  gains: [player: string, points: number][];
  guessers: number;
  wrong: ShownGuess[];
}

export interface SketchState {
  /** By player, an index into the content's words. */
  words: Record<string, number>;
  drawings: Drawing[];
  /** The drawings to guess, and which of them has its turn. */
  lineup: number[];
  turn: number;
  outcome?: Outcome;
  /** By player, the points from their guesses. */
  guessed: Record<string, number>;
  /** Players whose guesses the host has hidden. */
  muted: string[];
  /** The drawings that the vote began with, and those of its final. */
  candidates: number[];
  finalists: number[];
}

export interface Table {
  state: SketchState;
  content: SketchContent;
}

/** The name to draw comes first. */
export function namesFor({ content }: Table, word: number): [string, ...string[]] {
  return [...namesOf(must(content.words[word])), ...(content.otherNames?.[word] ?? [])];
}

export function wordOf(table: Table, word: number): string {
  return namesFor(table, word)[0];
}

export function drawingOf(state: SketchState, id: number | undefined): Drawing {
  return must(state.drawings[id ?? -1]);
}

export function onStage(state: SketchState): Drawing {
  return drawingOf(state, state.lineup[state.turn]);
}

export function withoutSkipped(state: SketchState, ids: number[] = [...state.drawings.keys()]): number[] {
  return ids.filter((id) => !drawingOf(state, id).isSkipped);
}

export function replayMsOf({ points }: Drawing): number {
  const { msPerPoint, leastMs, mostMs } = TUNING.replay;
  return clamp(points * msPerPoint, leastMs, mostMs);
}

/** An artist gets the drawings that follow their own in a ring, so each is on as many ballots, in each position, as any other. */
export function ballotOf(state: SketchState, phase: string, player: string): number[] {
  const ring = phase === "final" ? state.finalists : state.candidates;
  const own = ring.findIndex((id) => drawingOf(state, id).artist === player);
  const start = own >= 0 ? own : Math.abs(seedOf(player)) % ring.length;
  const following = [...ring.slice(start + 1), ...ring.slice(0, own >= 0 ? start : start + 1)];
  return withoutSkipped(state, following.slice(0, TUNING.ballot));
}

/** Those that got a vote, best first. A final decides, and the first vote breaks its ties. */
export function favouritesOf(state: SketchState): { id: number; place: number }[] {
  const weightOf = (id: number): number => {
    const { votes = 0, finalVotes = 0 } = drawingOf(state, id);
    return finalVotes * 10_000 + votes;
  };
  const ids = withoutSkipped(state)
    .filter((id) => weightOf(id) > 0)
    .sort((a, b) => weightOf(b) - weightOf(a));
  const places = sharedPlaces(ids.map((id) => String(weightOf(id))));
  return ids.map((id, at) => ({ id, place: must(places[at]) }));
}

export function toTens(points: number): number {
  return 10 * Math.round(points / 10);
}

/** The drawing with the most votes gets all the points of that vote, and the others their share. Finalists start level. */
export function votePointsOf(state: SketchState): (drawing: Drawing) => number {
  const standing = state.drawings.filter(({ isSkipped }) => !isSkipped);
  const most = Math.max(1, ...standing.map(({ votes = 0 }) => votes));
  const mostInFinal = Math.max(1, ...standing.map(({ finalVotes = 0 }) => finalVotes));
  const { vote, final } = TUNING.points;
  return ({ votes = 0, finalVotes }) =>
    toTens(finalVotes === undefined ? (vote * votes) / most : vote + (final * finalVotes) / mostInFinal);
}

export function scoresOf(state: SketchState): Record<string, number> {
  const [scores, votePoints] = [{ ...state.guessed }, votePointsOf(state)];
  for (const drawing of state.drawings.filter(({ isSkipped }) => !isSkipped)) {
    const { artist, earned = 0 } = drawing;
    scores[artist] = (scores[artist] ?? 0) + TUNING.points.drawing + earned + votePoints(drawing);
  }
  return scores;
}
