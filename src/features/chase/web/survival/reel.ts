import { must } from "#kernel/must.ts";
import {
  type KeyRun,
  type SurvivalRules,
  type SurvivalSetup,
  survivalRulesOf,
} from "../../rules/survival/replay.ts";
import type { Survival } from "../../rules/survival/state.ts";
import { SECOND } from "../../rules/survival/tuning.ts";

const SNAPSHOT_EVERY = 15 * SECOND;
/** What a frame may spend on winding, so that the page still answers. */
const WINDING_MS = 25;

/** A recorded run in which any tick can be reached, from snapshots that are left on the way. */
export class Reel {
  run: Survival;
  /** For each tick. */
  private keys: number[];
  private readonly rules: SurvivalRules;
  private readonly snapshots: Survival[];

  constructor(game: SurvivalSetup & { inputs: KeyRun[] }) {
    this.rules = survivalRulesOf(game);
    this.keys = game.inputs.flatMap(([ticks, keys]) => Array<number>(ticks).fill(keys));
    this.run = this.rules.newRun(game);
    this.snapshots = [structuredClone(this.run)];
  }

  get length(): number {
    return this.keys.length;
  }

  forward(): void {
    const { run, snapshots } = this;
    if (run.tick >= this.length) return;
    if (!this.rules.step(run, must(this.keys[run.tick]))) this.keys = this.keys.slice(0, run.tick);
    if (run.tick === snapshots.length * SNAPSHOT_EVERY)
      snapshots.push(structuredClone({ ...run, news: undefined }));
  }

  /** Goes a frame's worth of the way to that tick, with no news. Gives whether it has arrived. */
  windTo(tick: number): boolean {
    const snapshot = must(this.snapshots[Math.floor(tick / SNAPSHOT_EVERY)] ?? this.snapshots.at(-1));
    if (this.run.tick > tick || this.run.tick < snapshot.tick) this.run = structuredClone(snapshot);
    this.run.news = undefined;
    const hasArrived = (): boolean => this.run.tick >= Math.min(tick, this.length);
    for (const until = performance.now() + WINDING_MS; !hasArrived() && performance.now() < until; )
      this.forward();
    return hasArrived();
  }
}
