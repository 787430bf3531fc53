import { must } from "#kernel/must.ts";
import { lengthOf } from "#kernel/numbers.ts";
import type { Motion } from "../../../rules/driving/car.ts";
import { footingAt, type Segment } from "../../../rules/driving/course.ts";
import type { Lap } from "../../../rules/driving/lap.ts";
import { TICK_RATE } from "../../../rules/driving/tuning.ts";

export type Warning = "wrong-way" | "missed" | "stuck" | "ramming";

const LIMITS = {
  /** Metres a second, and for how long. Backing off a wall is not yet the wrong way. */
  backwards: { speed: 4, ticks: 0.7 * TICK_RATE },
  stuck: { speed: 2, ticks: 2.5 * TICK_RATE },
  /** A car that is this many places of the outline beyond its next gate went round it. */
  beyond: { least: 2, most: 12 },
};

/** Watches one car, and says when it is going nowhere. */
export class Warnings {
  current: Warning | undefined;
  private backwards = 0;
  private still = 0;
  private missedGate: number | undefined;

  /** So many ticks of a car on this part of the road. */
  follow({ vx, vy }: Motion, { dx, dy }: Segment, ticks: number): void {
    this.backwards = vx * dx + vy * dy < -LIMITS.backwards.speed ? this.backwards + ticks : 0;
    this.still = lengthOf(vx, vy) < LIMITS.stuck.speed ? this.still + ticks : 0;
    if (this.backwards > LIMITS.backwards.ticks) this.current = "wrong-way";
    else this.current = this.still > LIMITS.stuck.ticks ? "stuck" : undefined;
  }

  /** One tick of a time trial. */
  watch({ car, course, splits }: Lap): void {
    const { segment } = footingAt(course, car.x, car.y);
    const places = course.design.outline.length;
    const beyond = (segment.place - must(course.gates[splits.length]).place + places) % places;
    const isOnward = car.vx * segment.dx + car.vy * segment.dy > 0;
    if (beyond > LIMITS.beyond.least && beyond < LIMITS.beyond.most && isOnward)
      this.missedGate = splits.length;
    this.follow(car, segment, 1);
    if (this.missedGate === splits.length) this.current = "missed";
  }
}
