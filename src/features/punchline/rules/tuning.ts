export const TUNING = {
  /** The host's view lists every answer, and must stay within a view's limit. */
  mostPlayers: 500,
  fewestPlayers: 3,
  rounds: 3,
  answerLength: 80,
  /** In a round. A larger room shares them. */
  mostPrompts: 8,
  /** More pairs than this go through the heats, which send `finals` pairs to the screen. */
  mostWithoutHeats: 8,
  finals: 6,
  /** The pairs that one phone judges in the heats. */
  ballots: 5,
  /** Of those who voted for an answer, how many the screen names. */
  namedVoters: 6,
  /** A pair shares `screen` or `heat` by its votes. All of them are multiplied by the round's number. */
  points: { screen: 1000, sweep: 250, heat: 500, favourite: 50 },
  /** Every vote, and at least this many. */
  sweepVotes: 2,
  seconds: { write: 90, longestCheck: 15, heats: 60, prompt: 4, vote: 20, reveal: 8, scores: 9, noScores: 3 },
  /** When a reveal shows the votes, the authors and the points. */
  revealMs: [700, 2500, 4000],
} as const;
