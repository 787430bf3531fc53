export const LIMITS = {
  players: 1000,
  /** As JSON, in characters. */
  value: 8000,
  state: 4_000_000,
  view: 200_000,
  /** The view of a self-paced match whose event has closed, which may look back on all of it. */
  review: 2_000_000,
  /** Of one player in one phase, whatever the game allows. */
  actsPerPhase: 500,
  steps: 5000,
  leaders: 5,
  /** In a report: the hardest questions that it names, and an event's players. */
  hardest: 5,
  reported: 1000,
};

/** A report reads every act of every player. */
export const REPORTS_PER_ACCOUNT = { times: 20, perSeconds: 60 };
