import { must } from "#kernel/must.ts";
import { lengthOf } from "#kernel/numbers.ts";
import { footingAt } from "../../../rules/driving/course.ts";
import type { Lap } from "../../../rules/driving/lap.ts";
import { TICK_RATE } from "../../../rules/driving/tuning.ts";

export type Warning = "wrong-way" | "missed" | "stuck";

const LIMITS = {
  /** Metres a second, and for how long. Backing off a wall is not yet the wrong way. */
  backwards: { speed: 4, ticks: 0.7 * TICK_RATE },
  stuck: { speed: 2, ticks: 2.5 * TICK_RATE },
  /** A car that is this many places of the outline beyond its next gate went round it. */
  beyond: { least: 2, most: 12 },
};

/** Watches one lap, and says when it is going nowhere. */
export class Warnings {
  current: Warning | undefined;
  private backwards = 0;
  private still = 0;
  private missedGate: number | undefined;

  watch({ car, course, splits }: Lap): void {
    const { segment } = footingAt(course, car.x, car.y);
    const places = course.design.outline.length;
    const beyond = (segment.place - must(course.gates[splits.length]).place + places) % places;
    const along = car.vx * segment.dx + car.vy * segment.dy;
    this.backwards = along < -LIMITS.backwards.speed ? this.backwards + 1 : 0;
    this.still = lengthOf(car.vx, car.vy) < LIMITS.stuck.speed ? this.still + 1 : 0;
    if (beyond > LIMITS.beyond.least && beyond < LIMITS.beyond.most && along > 0)
      this.missedGate = splits.length;

    if (this.missedGate === splits.length) this.current = "missed";
    else if (this.backwards > LIMITS.backwards.ticks) this.current = "wrong-way";
    else this.current = this.still > LIMITS.stuck.ticks ? "stuck" : undefined;
  }
}
