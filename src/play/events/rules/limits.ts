export const LIMITS = {
  title: 80,
  attempts: 10,
  held: 5,
  heldForGroup: 20,
  /** The columns of a group's CSV. */
  homework: 200,
  admitted: 200,
  prizes: 10,
  prize: 1_000_000,
  days: 366,
  eventsPerSeason: 400,
};

export const REPEATS = ["daily", "weekly"] as const;
export type Repeat = (typeof REPEATS)[number];
export const DAYS_BETWEEN: Record<Repeat, number> = { daily: 1, weekly: 7 };

/** A season's points for the places in each of its events. */
export const POINTS = [25, 18, 15, 12, 10, 8, 6, 4, 2, 1];
export const TROPHY_PLACES = 3;
/** So many must have scored, the winner included. */
export const TROPHY_RIVALS = 3;
