export const SIDES = ["challenger", "opponent"] as const;
export type Side = (typeof SIDES)[number];

export const STATUSES = ["open", "finished", "expired", "declined", "cancelled"] as const;
export type Status = (typeof STATUSES)[number];

export const NOTICE_KINDS = [
  "challenged",
  "your-turn",
  "won",
  "lost",
  "tied",
  "declined",
  "expired",
] as const;
export type NoticeKindName = (typeof NOTICE_KINDS)[number];

export const LIMITS = {
  days: 7,
  /** That one player has begun, and that are still open. */
  open: 50,
  daily: 100,
  /** To one person within `days`, which that person has not played. */
  unanswered: 10,
  /** For which someone who has declined is left in peace. */
  hoursAfterDecline: 24,
  blocks: 500,
};

export interface Outcome {
  status: Exclude<Status, "open">;
  winner?: Side | "tie";
}

export function otherSide(side: Side): Side {
  return side === "challenger" ? "opponent" : "challenger";
}

/**
 * From each player's key, of which the lower is the better, or nothing if they never played. Nobody wins by default:
 * a record could otherwise be built by challenging people who are away.
 */
export function outcomeOf({ challenger, opponent }: Record<Side, string | undefined>): Outcome {
  if (challenger === undefined || opponent === undefined) return { status: "expired" };
  if (challenger === opponent) return { status: "finished", winner: "tie" };
  return { status: "finished", winner: challenger < opponent ? "challenger" : "opponent" };
}
