// Other players' cars, from positions that arrive a few times a second, late and unevenly.
import type { Position } from "#play/public/client.ts";
import { between, type Pose } from "../../rules/driving/ghost.ts";

const TRAFFIC = {
  /** Cars are drawn this far in the past, so that there is mostly a later position to move towards. */
  delayMs: 400,
  /** When that one is late, a car rolls on for this long, and then waits. */
  coastsMs: 250,
  goneAfterMs: 2500,
  /** In metres a second. Anything faster is a restart. */
  fastest: 120,
  /** How much of a lucky quick arrival is forgotten with each later one. */
  driftMs: 2,
};
const PER_UNIT = 100;

interface Sample {
  /** By its sender's clock. */
  at: number;
  pose: Pose;
}

interface Trail {
  samples: Sample[];
  /** From the sender's clock to this one, by the quickest arrival. */
  offset: number;
  heardAt: number;
}

export function toPosition(pose: Pose, now: number): Position {
  return [Math.round(now) % 2 ** 31, ...pose.map((value) => Math.round(value * PER_UNIT))];
}

function poseOn({ samples, offset }: Trail, now: number): Pose | undefined {
  const at = now - offset - TRAFFIC.delayMs;
  const next = samples.findIndex((sample) => sample.at > at);
  const index = next < 0 ? samples.length - 1 : next;
  const [from, to] = [samples[index - 1], samples[index]];
  if (!from || !to) return to?.pose;
  const span = to.at - from.at;
  const metres = Math.hypot(to.pose[0] - from.pose[0], to.pose[1] - from.pose[1]);
  if (metres > (TRAFFIC.fastest * span) / 1000) return (at < to.at ? from : to).pose;
  return between(from.pose, to.pose, (Math.min(at, to.at + TRAFFIC.coastsMs) - from.at) / span);
}

export interface Traffic {
  hear(players: readonly [string, Position][], now: number): void;
  poseOf(userId: string, now: number): Pose | undefined;
}

export function createTraffic(): Traffic {
  const trails = new Map<string, Trail>();
  const current = (userId: string, now: number): Trail | undefined => {
    const trail = trails.get(userId);
    return trail && now - trail.heardAt < TRAFFIC.goneAfterMs ? trail : undefined;
  };
  return {
    hear(players, now) {
      for (const [userId, [at = 0, x = 0, y = 0, heading = 0]] of players) {
        const known = current(userId, now);
        // A page that was loaded again has a new clock.
        const before = at > (known?.samples.at(-1)?.at ?? Infinity) ? known : undefined;
        const pose: Pose = [x / PER_UNIT, y / PER_UNIT, heading / PER_UNIT];
        trails.set(userId, {
          samples: [...(before?.samples.slice(-7) ?? []), { at, pose }],
          offset: Math.min(now - at, (before?.offset ?? Infinity) + TRAFFIC.driftMs),
          heardAt: now,
        });
      }
    },
    poseOf(userId, now) {
      const trail = current(userId, now);
      return trail && poseOn(trail, now);
    },
  };
}
