import { leaderOf, type Racer } from "./order.ts";

export interface Callout {
  kind: "lead" | "finish" | "out" | "survivor";
  userId: string;
  nickname: string;
  /** What follows the name. */
  words: string;
}

/** What the commentary has seen so far. */
export interface Seen {
  leaderId: string | undefined;
  survivorId: string | undefined;
  finished: ReadonlySet<string>;
}

/** The only one left in a knockout, once they have got further than everyone. Until then a slip may still lose it. */
function survivorOf(racers: readonly Racer[]): Racer | undefined {
  const [survivor, rival] = racers.filter(({ row }) => row.state !== "finished");
  return !rival && survivor === leaderOf(racers) ? survivor : undefined;
}

export function seenIn(racers: readonly Racer[], before?: Seen): Seen {
  return {
    leaderId: leaderOf(racers)?.player.userId ?? before?.leaderId,
    survivorId: survivorOf(racers)?.player.userId,
    finished: new Set(racers.filter(({ row }) => row.state === "finished").map(({ row }) => row.userId)),
  };
}

/** The most exciting thing that has happened since. To draw level is not to take the lead. */
export function calloutOf(before: Seen, racers: readonly Racer[], isKnockout: boolean): Callout | undefined {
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
  if (isKnockout) {
    const survivor = survivorOf(racers);
    if (survivor && survivor.player.userId !== before.survivorId)
      return about(survivor, "survivor", "is the last one standing!");
    return done && about(done, "out", `${who} out!`);
  }
  const leader = leaderOf(racers);
  if (leader && leader.player.userId !== before.leaderId) return about(leader, "lead", "takes the lead!");
  return done && about(done, "finish", `${who} done!`);
}
