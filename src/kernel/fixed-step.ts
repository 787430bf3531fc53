/** After a longer stall a game goes on where it was, rather than leap ahead. */
const LONGEST_FRAME_MS = 200;

/** Turns frames of any length into whole ticks, so that a game plays the same on every screen. */
export class FixedStep {
  /** How far it is from the last tick to the next, from 0 to 1. A frame is drawn that far between the last two states. */
  blend = 0;

  constructor(private readonly ticksPerSecond: number) {}

  /** Calls `tick` for each one that is due. Gives the time that passed, in ticks. */
  pass(milliseconds: number, tick: () => void, speed = 1): number {
    const ticks = (Math.min(milliseconds, LONGEST_FRAME_MS) * speed * this.ticksPerSecond) / 1000;
    for (this.blend += ticks; this.blend >= 1; this.blend--) tick();
    return ticks;
  }
}
