import { leaderOf, type Racer } from "./order.ts";

export interface Callout {
  kind: "lead" | "finish";
  userId: string;
  nickname: string;
  /** How many more have finished with them. */
  others: number;
}

/** What the commentary has seen so far. */
export interface Seen {
  leaderId: string | undefined;
  finished: ReadonlySet<string>;
}

export function seenIn(racers: readonly Racer[], before?: Seen): Seen {
  return {
    leaderId: leaderOf(racers)?.player.userId ?? before?.leaderId,
    finished: new Set(racers.filter(({ row }) => row.state === "finished").map(({ row }) => row.userId)),
  };
}

/** The most exciting thing that has happened since. To draw level is not to take the lead. */
export function calloutOf(before: Seen, racers: readonly Racer[]): Callout | undefined {
  const about = ({ player: { userId, nickname } }: Racer, kind: Callout["kind"], others = 0): Callout => ({
    kind,
    userId,
    nickname,
    others,
  });
  const [done, ...also] = racers.filter(
    ({ row }) => row.state === "finished" && !before.finished.has(row.userId),
  );

  const leader = leaderOf(racers);
  if (leader && leader.player.userId !== before.leaderId) return about(leader, "lead");
  return done && about(done, "finish", also.length);
}
