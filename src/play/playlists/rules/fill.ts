// Making a playlist of a given length from a list of rounds.
import { lengthOf, type TimedRound } from "./length.ts";

/** It rounds to the right number of minutes. */
const NEAR_ENOUGH_SECONDS = 29;
/** How far a playlist may lag behind the pace that fills its length before its rounds run out. */
const MOST_LAG_SECONDS = 120;
const MOST_TRIES = 500;

export interface Candidate extends TimedRound {
  kind: string;
  /** Anyone can play it within ten seconds, so it may come first. */
  isOpener: boolean;
}

/** Those that pass, or all of them if none does. */
function preferring<Item>(items: readonly Item[], isBetter: (item: Item) => boolean): readonly Item[] {
  const better = items.filter(isBetter);
  return better.length > 0 ? better : items;
}

/** What may follow, best first: another kind of game, something new if there is any, or else what has been played least. */
function choicesAfter<Round extends Candidate>(
  rounds: Round[],
  candidates: readonly Round[],
): readonly Round[] {
  const last = rounds.at(-1);
  if (!last) return preferring(candidates, ({ isOpener }) => isOpener);
  const uses = (candidate: Round): number => rounds.filter((round) => round === candidate).length;
  const otherGames = preferring(candidates, ({ format }) => format !== last.format);
  const otherKinds = preferring(otherGames, ({ kind }) => kind !== last.kind);
  return preferring(otherKinds, (candidate) => uses(candidate) === 0).toSorted((a, b) => uses(a) - uses(b));
}

/** Keeps to the candidates' order as far as the length allows. Where no playlist is near enough, it gives the nearest. */
export function fillPlaylist<Round extends Candidate>(
  candidates: readonly Round[],
  seconds: number,
  mostRounds: number,
): Round[] {
  const missOf = (rounds: Round[]): number => Math.abs(lengthOf(rounds) - seconds);
  const pace = seconds / mostRounds;
  let best: Round[] = [];
  let tries = 0;
  function extend(rounds: Round[]): boolean {
    if (missOf(rounds) < missOf(best)) best = rounds;
    if (missOf(rounds) <= NEAR_ENOUGH_SECONDS || ++tries > MOST_TRIES) return true;
    if (lengthOf(rounds) > seconds || rounds.length === mostRounds) return false;
    const isLagging = lengthOf(rounds) < rounds.length * pace - MOST_LAG_SECONDS;
    const isTooShort = (next: Round): boolean => isLagging && next.seconds < pace;
    return choicesAfter(rounds, candidates)
      .toSorted((a, b) => Number(isTooShort(a)) - Number(isTooShort(b)))
      .some((next) => extend([...rounds, next]));
  }
  extend([]);
  return best;
}
