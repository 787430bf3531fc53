// How long a playlist takes in a room, with all that happens around the games.
import { sum } from "#kernel/numbers.ts";

/** In seconds. */
const AROUND = { briefing: 30, countdownAndResults: 20, podium: 30 };

export interface TimedRound {
  format: string;
  seconds: number;
}

/** In seconds, up to the podium. A game has a briefing unless its format is among those that were `briefed` before. */
export function lengthOf(rounds: readonly TimedRound[], briefed: readonly string[] = []): number {
  if (rounds.length === 0) return 0;
  const newGames = new Set(rounds.map(({ format }) => format).filter((format) => !briefed.includes(format)));
  const playing = sum(rounds.map(({ seconds }) => seconds + AROUND.countdownAndResults));
  return playing + newGames.size * AROUND.briefing + AROUND.podium;
}
