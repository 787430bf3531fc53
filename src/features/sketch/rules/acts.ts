// What the acts of a phase add up to.
import type { Act } from "#kernel/match-game.ts";
import { sum } from "#kernel/numbers.ts";
import type { Edit } from "./drawing.ts";
import type { Verdict } from "./guesses.ts";
import {
  type Outcome,
  onStage,
  replayMsOf,
  type ShownGuess,
  type SketchState,
  TUNING,
  toTens,
} from "./state.ts";

export interface Guess {
  /** Empty for a right one, so that nothing can show it. */
  text: string;
  verdict: Verdict;
  isRude?: true;
  /** Its player is the host, who had seen the whole drawing. */
  isPreviewed?: true;
}

interface Values {
  draw: Edit;
  guess: Guess;
  /** Counts from 1. */
  hint: number;
  /** A guess, which is marked only if the room can see it anyway. */
  warm: string;
  vote: number;
}

export type SketchAct<Name extends keyof Values> = Act & { value: Values[Name] };

export function only<Name extends keyof Values>(name: Name, acts: readonly Act[]): SketchAct<Name>[] {
  return acts.filter((act): act is SketchAct<Name> => act.action === name);
}

export function editsIn(acts: readonly Act[]): Edit[] {
  return only("draw", acts).map(({ value }) => value);
}

export function rightGuessesIn(acts: readonly Act[]): SketchAct<"guess">[] {
  return only("guess", acts).filter(({ value }) => value.verdict === "right");
}

const FEED = { length: 8, perPlayer: 4 };

/** The wrong guesses to show: those that the artist calls warm, then the latest. One player cannot fill it. */
export function feedOf({ muted }: SketchState, acts: readonly Act[]): ShownGuess[] {
  const warm = new Set(only("warm", acts).map(({ value }) => value));
  const [pinned, latest]: [ShownGuess[], ShownGuess[]] = [[], []];
  const isRepetitive = ({ player, text }: ShownGuess): boolean =>
    latest.filter((each) => each.player === player).length >= FEED.perPlayer ||
    [...pinned, ...latest].some((each) => each.text.toLowerCase() === text.toLowerCase());
  for (const { player, value } of only("guess", acts).reverse()) {
    if (warm.size === 0 && latest.length === FEED.length) break;
    if (value.verdict !== "wrong" || value.isRude || muted.includes(player)) continue;
    const { text } = value;
    if (warm.delete(text)) pinned.push({ player, text, isWarm: true });
    else if (latest.length < FEED.length && !isRepetitive({ player, text })) latest.push({ player, text });
  }
  return [...pinned, ...latest].slice(0, FEED.length);
}

/** The host's guess counts as made no sooner than everyone had seen the whole drawing. */
function countedMs(state: SketchState, { ms, value }: SketchAct<"guess">): number {
  return value.isPreviewed ? Math.max(ms, replayMsOf(onStage(state))) : ms;
}

export function pointsFor(state: SketchState, guess: SketchAct<"guess">): number {
  const { firstMoment, lastMoment } = TUNING.points;
  const share = Math.min(1, countedMs(state, guess) / (1000 * TUNING.seconds.guess));
  return toTens(firstMoment - (firstMoment - lastMoment) * share);
}

/**
 * An artist cannot guess their own drawing, and gets the mean of what the others got for it. So being among those that
 * are guessed is no gain and no loss. Those who have neither drawn nor tried are left out of the mean.
 */
export function outcomeOf(
  state: SketchState,
  acts: readonly Act[],
  players: string[],
): { outcome: Outcome; earned: number } {
  const { artist } = onStage(state);
  const right = rightGuessesIn(acts).sort((a, b) => countedMs(state, a) - countedMs(state, b));
  const artists = state.drawings.map((drawing) => drawing.artist).filter((each) => players.includes(each));
  const guessers = new Set([...artists, ...only("guess", acts).map(({ player }) => player)]);
  guessers.delete(artist);
  const hints = only("hint", acts);
  const shares = right.map((guess) => {
    const given = hints.filter(({ ms }) => ms <= guess.ms).length;
    return pointsFor(state, guess) * (1 - TUNING.points.hintCost * given);
  });
  return {
    outcome: {
      gains: right.map((guess) => [guess.player, pointsFor(state, guess)]),
      guessers: guessers.size,
      wrong: feedOf(state, acts),
    },
    earned: toTens(sum(shares) / Math.max(1, guessers.size)),
  };
}
