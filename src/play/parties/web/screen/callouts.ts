import { leaderOf, type Racer } from "./order.ts";

export interface Callout {
  kind: "lead" | "finish";
  userId: string;
  nickname: string;
  /** What follows the name. */
  words: string;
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
  const about = ({ player: { userId, nickname } }: Racer, kind: Callout["kind"], words: string): Callout => ({
    kind,
    userId,
    nickname,
    words,
  });
  const [done, ...also] = racers.filter(
    ({ row }) => row.state === "finished" && !before.finished.has(row.userId),
  );
  const who = also.length > 0 ? `and ${also.length} more are` : "is";
  const leader = leaderOf(racers);
  if (leader && leader.player.userId !== before.leaderId) return about(leader, "lead", "takes the lead!");
  return done && about(done, "finish", `${who} done!`);
}
