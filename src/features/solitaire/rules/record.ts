/** A player's results in one mode. A game counts when it ends. */
export interface PlayRecord {
  played: number;
  won: number;
  streak: number;
  bestStreak: number;
  bestSeconds: number | null;
  bestScore: number | null;
  /** Of all these games together. */
  playedSeconds: number;
  bestPlayedSeconds: number | null;
}

export const NO_GAMES: PlayRecord = {
  played: 0,
  won: 0,
  streak: 0,
  bestStreak: 0,
  bestSeconds: null,
  bestScore: null,
  playedSeconds: 0,
  bestPlayedSeconds: null,
};

function best(choose: (a: number, b: number) => number, a: number | null, b: number | null): number | null {
  return a === null || b === null ? (a ?? b) : choose(a, b);
}

/** One record from two. The streak that is running is the later one's, if it has any games. */
export function combine(earlier: PlayRecord, later: PlayRecord): PlayRecord {
  const streak = later.won === later.played ? earlier.streak + later.streak : later.streak;
  return {
    played: earlier.played + later.played,
    won: earlier.won + later.won,
    streak,
    bestStreak: Math.max(earlier.bestStreak, later.bestStreak, streak),
    bestSeconds: best(Math.min, earlier.bestSeconds, later.bestSeconds),
    bestScore: best(Math.max, earlier.bestScore, later.bestScore),
    playedSeconds: earlier.playedSeconds + later.playedSeconds,
    bestPlayedSeconds: best(Math.min, earlier.bestPlayedSeconds, later.bestPlayedSeconds),
  };
}

export function afterWin(
  record: PlayRecord,
  score: number,
  seconds: number,
  playedSeconds = seconds,
): PlayRecord {
  return combine(record, {
    played: 1,
    won: 1,
    streak: 1,
    bestStreak: 1,
    bestSeconds: seconds,
    bestScore: score,
    playedSeconds,
    bestPlayedSeconds: playedSeconds,
  });
}

export function afterLoss(record: PlayRecord, playedSeconds = 0): PlayRecord {
  return combine(record, { ...NO_GAMES, played: 1, playedSeconds });
}
