import { addInput, type HeldInput } from "./input-runs.ts";
import { must } from "./must.ts";
import type { Simulation } from "./simulation.ts";

const SNAPSHOT_EVERY_TICKS = 900;
/** What one frame may spend on seeking, so that the page still answers. */
const SEEKING_MS = 25;

/** A game as its inputs. Any tick of it can be reached, from snapshots that are taken on the way, and it can be played on. */
export class Recording<Setup, State, Input extends HeldInput> {
  state: State;
  /** The state of the tick before, if the simulation does not change its state in place. */
  previous: State;
  tick = 0;
  /** One for each tick. */
  private readonly held: Input[];
  private readonly snapshots: State[];

  /** `mute` drops from a state what it collects for the screen, which nobody sees during a seek. */
  constructor(
    private readonly simulation: Simulation<Setup, State, Input, unknown>,
    readonly run: Setup & { inputs: Input[] },
    private readonly mute?: (state: State) => void,
  ) {
    this.held = run.inputs.flatMap((input) => Array<Input>(input[0]).fill(input));
    this.state = this.previous = simulation.init(run);
    this.snapshots = [simulation.init(run)];
  }

  get length(): number {
    return this.held.length;
  }

  /** What was held in the latest tick. */
  get input(): Input | undefined {
    return this.held[this.tick - 1];
  }

  private step(input: Input): boolean {
    const next = this.simulation.step(this.state, input);
    if (next === undefined) return false;
    [this.previous, this.state] = [this.state, next];
    this.tick++;
    return true;
  }

  /** Plays and records one more tick after the last, unless the game is over or waits for other controls. */
  play(input: Input): void {
    if (!this.step(input)) return;
    this.held.push(input);
    addInput(this.run.inputs, input);
  }

  /** Goes to the next recorded tick. The recording ends at an input that the game does not take. */
  forward(): void {
    const input = this.held[this.tick];
    if (!input || !this.step(input)) this.held.length = this.tick;
    else if (this.tick === this.snapshots.length * SNAPSHOT_EVERY_TICKS)
      this.snapshots.push(structuredClone(this.state));
  }

  /** Goes a frame's worth of the way to that tick. Gives whether it has arrived. */
  seek(tick: number): boolean {
    const nearest = Math.min(Math.floor(tick / SNAPSHOT_EVERY_TICKS), this.snapshots.length - 1);
    if (this.tick > tick || this.tick < nearest * SNAPSHOT_EVERY_TICKS) {
      this.state = structuredClone(must(this.snapshots[nearest]));
      this.tick = nearest * SNAPSHOT_EVERY_TICKS;
    }
    this.mute?.(this.state);
    const hasArrived = (): boolean => this.tick >= Math.min(tick, this.length);
    for (const until = performance.now() + SEEKING_MS; !hasArrived() && performance.now() < until; )
      this.forward();
    this.previous = this.state;
    return hasArrived();
  }

  /** Goes to the last tick, however long that takes. */
  seekEnd(): void {
    while (!this.seek(this.length));
  }
}
