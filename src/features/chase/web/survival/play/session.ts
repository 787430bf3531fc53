import { FixedStep } from "#kernel/fixed-step.ts";
import { must } from "#kernel/must.ts";
import { readGamepad } from "#platform/public/ui.ts";
import { recordKeys, survivalRulesOf } from "../../../rules/survival/replay.ts";
import type { Survival } from "../../../rules/survival/state.ts";
import { KEYS, SECOND } from "../../../rules/survival/tuning.ts";
import { markPlayed } from "../../saving.ts";
import { sendRun } from "../begin.ts";
import { type KeptRun, keepRun, keptRun } from "../kept-runs.ts";
import { Reel } from "../reel.ts";
import type { Theatre } from "../theatre.ts";
import { Controls } from "./controls.ts";

/** `winding`: the inputs so far are played again. `elsewhere`: another tab has taken the run. */
export type Phase = "winding" | "ready" | "running" | "picking" | "paused" | "over" | "elsewhere";

/** The most that a crash of the browser loses. */
const KEEP_EVERY = 2 * SECOND;

/** One screen's playing of a run: it steps the run, records it, keeps it, and sends it when it ends. */
export class Session {
  readonly controls = new Controls();
  readonly reel: Reel;
  readonly game: KeptRun;
  phase: Phase = "winding";
  /** Whether the browser's storage takes it. */
  isKept = true;
  onChange = (): void => {};
  private readonly clock = new FixedStep(SECOND);
  private isStartDown = true;
  private hasMoved = false;

  constructor(game: KeptRun) {
    this.game = { ...structuredClone(game), holder: String(Math.random()) };
    this.reel = new Reel(game);
  }

  get run(): Survival {
    return this.reel.run;
  }

  private get isClosed(): boolean {
    return this.phase === "over" || this.phase === "elsewhere";
  }

  private enter(phase: Phase): void {
    this.phase = phase;
    this.onChange();
  }

  /** Takes the run from any other tab. */
  claim(): void {
    if (!this.isClosed) this.isKept = keepRun(this.game);
  }

  /** Gives way if another tab has claimed the run. */
  checkClaim(): void {
    const { id, holder } = this.game;
    if (!this.isClosed && (keptRun(id)?.holder ?? holder) !== holder) this.enter("elsewhere");
  }

  /** Another tab has changed what is kept, or ended the run. */
  yieldToOther(): void {
    if (!this.isClosed && keptRun(this.game.id)?.holder !== this.game.holder) this.enter("elsewhere");
  }

  keep(): void {
    this.checkClaim();
    this.claim();
  }

  pause(): void {
    if (!this.game.contestId && (this.phase === "running" || this.phase === "picking")) this.enter("paused");
    this.keep();
  }

  resume(): void {
    if (this.isClosed) return;
    this.controls.forgetPresses();
    this.enter(this.run.offer ? "picking" : "running");
  }

  togglePause(): void {
    if (this.phase === "paused") this.resume();
    else this.pause();
  }

  pick(index: number): void {
    if (this.phase !== "picking") return;
    this.controls.forgetPresses();
    this.enter("running");
    this.tick(must(KEYS.picks[index]));
    this.keep();
  }

  /** Ends the run where it is, and its score counts. */
  end(): void {
    this.checkClaim();
    if (this.isClosed) return;
    while (this.phase === "winding" && !this.reel.windTo(this.reel.length));
    sendRun(this.game);
    this.enter("over");
  }

  private tick(pick = 0): void {
    if (this.phase !== "running") return;
    const { run, game } = this;
    const keys = this.controls.read(run) + pick;
    if (!this.hasMoved && !game.contestId) markPlayed(game.id, game);
    this.hasMoved = true;
    if (survivalRulesOf(game).step(run, keys)) recordKeys(game.inputs, keys);
    if (run.ending) this.end();
    else if (run.offer) this.enter("picking");
    if (run.offer || run.tick % KEEP_EVERY === 0) this.keep();
  }

  private arrive(): void {
    if (this.run.ending) this.end();
    else if (this.game.contestId) this.resume();
    else this.enter(this.run.tick > 0 ? "paused" : "ready");
  }

  private readPad(): void {
    const pad = readGamepad();
    this.controls.readPad(pad);
    if (pad.isDown("start") && !this.isStartDown) this.togglePause();
    this.isStartDown = pad.isDown("start");
  }

  frame(milliseconds: number, theatre: Theatre): void {
    if (this.phase === "winding") {
      if (this.reel.windTo(this.reel.length)) this.arrive();
      return;
    }
    this.readPad();
    if (this.phase === "ready" && this.controls.way) this.enter("running");
    if (this.phase === "running") this.clock.pass(milliseconds, () => this.tick());
    const isStill = this.phase === "paused" || this.phase === "elsewhere";
    const isHeard = this.phase === "running" || this.phase === "picking" || this.run.ending !== undefined;
    const share = this.phase === "running" ? this.clock.blend : 1;
    theatre.show(this.run, share, isStill ? 0 : milliseconds / 1000, isHeard);
  }
}
