// How much longer than it ran an attempt in a contest may take to arrive, so that nobody can rehearse it.

/** In seconds. */
export const SLACK = {
  atFirst: 60,
  /** A pick stops a survival run's clock, and not its contest's. */
  perPick: 10,
  /** What a page leaves unused, for sending the run: when it starts one, and when it ends one that has stood still. */
  spare: { atStart: 15, atEnd: 8 },
};

export function slackSecondsFor(picks: number): number {
  return SLACK.atFirst + picks * SLACK.perPick;
}
