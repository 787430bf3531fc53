export const LIMITS = {
  /** As JSON, in characters. */
  value: 8000,
  state: 4_000_000,
  view: 200_000,
  /** Of one player in one phase, whatever the game allows. */
  actsPerPhase: 500,
  steps: 5000,
  leaders: 5,
};
