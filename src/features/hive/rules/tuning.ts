export const TUNING = {
  fewestPlayers: 3,
  categories: { usual: 6, most: 20 },
  answerLength: 40,
  /** For each other player who gave the same answer. */
  points: 100,
  /** In one category. */
  mostJoins: 200,
  /** How many clusters a view lists, and how many members of each. */
  shown: { screen: 24, phone: 6, members: 19, mates: 3, joined: 3 },
  /** The clusters grow in up to `levels` steps, and the last has a longer wait before it. */
  growth: { levels: 6, firstMs: 500, stepMs: 1000, lastMs: 1900, afterMs: 600 },
  seconds: { ask: 25, longestCheck: 8, reveal: 8, empty: 3 },
} as const;

/** When each level is reached. */
export function growthMoments(levels: number): number[] {
  const { firstMs, stepMs, lastMs } = TUNING.growth;
  return Array.from({ length: levels }, (_, at) =>
    at > 0 && at === levels - 1 ? firstMs + (at - 1) * stepMs + lastMs : firstMs + at * stepMs,
  );
}
