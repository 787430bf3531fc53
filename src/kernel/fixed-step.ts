/** After a longer stall a game goes on where it was, rather than leap ahead. */
const LONGEST_FRAME_MS = 200;

/** Turns frames of any length into whole ticks, so that a game plays the same on every screen. */
export class FixedStep {
  /** How far it is from the last tick to the next, from 0 to 1. A frame is drawn that far between the last two states. */
  blend = 0;

  constructor(private readonly ticksPerSecond: number) {}

  /** Calls `tick` for each one that is due, with how many milliseconds ago that was. */
  pass(milliseconds: number, tick: (lateMs: number) => void, speed = 1): void {
    const tickMs = 1000 / this.ticksPerSecond;
    this.blend += (Math.min(milliseconds, LONGEST_FRAME_MS) * speed * this.ticksPerSecond) / 1000;
    for (; this.blend >= 1; this.blend--) tick((this.blend - 1) * tickMs);
  }
}
