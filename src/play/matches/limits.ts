import { GAME_LIMITS } from "#kernel/match-referee.ts";

export const LIMITS = {
  ...GAME_LIMITS,
  players: 1000,
  /** The largest room in which a game can have everyone named. */
  named: 100,
  leaders: 5,
  /** In a report: the hardest questions that it names, and an event's players. */
  hardest: 5,
  reported: 1000,
};

/** A report reads every act of every player. */
export const REPORTS_PER_ACCOUNT = { times: 20, perSeconds: 60 };

export const ATTACHMENTS_AT_ONCE = 25;

/** Of one account, or of all the screens of one match. */
export const ATTACHMENT_REQUESTS = { times: 240, perSeconds: 60 };
