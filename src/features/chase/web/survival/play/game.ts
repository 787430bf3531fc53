import { FixedStep } from "#kernel/fixed-step.ts";
import { must } from "#kernel/must.ts";
import { type Frame, type Game, OpenRun, type Pad } from "#play/public/client.ts";
import { rerollsLeft, type Survival } from "../../../rules/survival/state.ts";
import { KEYS, REROLL_KEYS, SECOND } from "../../../rules/survival/tuning.ts";
import { DIRECTIONS } from "../../play/controls.ts";
import { markPlayed } from "../../saving.ts";
import { partsUrlOf, type SurvivalRun, survivalRuns } from "../../unsent-runs.ts";
import { sendRun } from "../requests.ts";
import { recordingOf, type SurvivalRecording, SurvivalView } from "../view.ts";
import { Controls, DASH_KEYS } from "./controls.ts";
import { hitStopFor } from "./hit-stop.ts";

/** `seeking`: the inputs so far are played again. `elsewhere`: another tab has taken the run. */
type Phase = "seeking" | "ready" | "running" | "picking" | "paused" | "over" | "elsewhere";

/** One screen's playing of a survival run, from where its inputs end. */
export class SurvivalGame implements Game<SurvivalView> {
  readonly clock = new FixedStep(SECOND);
  readonly controls = new Controls();
  readonly openRun: OpenRun<SurvivalRun>;
  readonly run: SurvivalRun;
  readonly recording: SurvivalRecording;
  phase: Phase = "seeking";
  onChange?: () => void;
  private hasMoved = false;
  /** The ticks for which the run still stands after a big hit. They are not on its clock. */
  private hitStop = 0;
  private isHeld = false;

  constructor(run: SurvivalRun) {
    this.openRun = new OpenRun(survivalRuns, run, () => this.enter("elsewhere"), partsUrlOf(run));
    this.run = this.openRun.run;
    this.recording = recordingOf(this.run);
  }

  get state(): Survival {
    return this.recording.state;
  }

  get isRunning(): boolean {
    return this.phase === "running";
  }

  private enter(phase: Phase): void {
    this.phase = phase;
    this.onChange?.();
  }

  start(): () => void {
    const release = this.openRun.claim();
    return () => {
      release();
      // An attempt cannot wait for its player to come back.
      if (this.run.contestId && this.hasMoved) this.end();
      else this.openRun.checkpoint();
    };
  }

  pause(): void {
    if (!this.run.contestId && (this.isRunning || this.phase === "picking")) this.enter("paused");
    this.openRun.checkpoint();
  }

  resume(): void {
    if (this.openRun.status !== "open") return;
    this.controls.forgetPresses();
    this.enter(this.state.offer ? "picking" : "running");
  }

  togglePause(): void {
    if (this.phase === "paused") this.resume();
    else this.pause();
  }

  interrupt(): void {
    this.controls.letGo();
    this.pause();
  }

  private answer(keys: number): void {
    if (this.phase !== "picking") return;
    this.controls.forgetPresses();
    this.enter("running");
    this.play(keys);
    this.openRun.checkpoint();
  }

  pick(index: number): void {
    this.answer(must(KEYS.picks[index]));
  }

  reroll(): void {
    if (rerollsLeft(this.state) > 0) this.answer(REROLL_KEYS);
  }

  /** Ends the run where it is, and its score counts. */
  end(): void {
    if (!this.openRun.end()) return;
    if (this.phase === "seeking") this.recording.seekEnd();
    sendRun(this.run);
    this.enter("over");
  }

  keyDown({ code, repeat }: KeyboardEvent): boolean {
    this.controls.key(code, true);
    if (this.isRunning && DASH_KEYS.includes(code) && !repeat) this.controls.dash();
    return this.isRunning && (DASH_KEYS.includes(code) || code in DIRECTIONS);
  }

  keyUp({ code }: KeyboardEvent): void {
    this.controls.key(code, false);
  }

  readPad(pad: Pad): void {
    this.controls.readPad(pad);
  }

  open(canvas: HTMLCanvasElement): SurvivalView {
    return new SurvivalView(canvas, this.recording);
  }

  private play(pick: number): void {
    const { state, run } = this;
    if (!this.hasMoved && !run.contestId) markPlayed(run.id, run);
    this.hasMoved = true;
    const told = state.news?.length;
    this.recording.play([1, this.controls.read(state) + pick, 0, 0]);
    this.hitStop = hitStopFor(state, state.news?.slice(told) ?? []);
    if (state.ending) this.end();
    else if (state.offer) {
      this.enter("picking");
      this.openRun.checkpoint();
    } else this.openRun.afterTick(state.tick);
  }

  tick(): void {
    if (this.phase === "ready" && this.controls.way) this.enter("running");
    this.isHeld = this.hitStop > 0;
    if (this.isHeld) this.hitStop--;
    else if (this.isRunning) this.play(0);
  }

  private arrive(): void {
    if (this.state.ending) this.end();
    else if (this.run.contestId) this.resume();
    else this.enter(this.state.tick > 0 ? "paused" : "ready");
  }

  draw(view: SurvivalView, frame: Frame): void {
    const { phase, isRunning, recording } = this;
    if (phase === "seeking") {
      if (recording.seek(recording.length)) this.arrive();
      return;
    }
    view.draw({
      ...frame,
      milliseconds: phase === "paused" || phase === "elsewhere" ? 0 : frame.milliseconds,
      blend: isRunning && !this.isHeld ? this.clock.blend : 1,
      isHeard: isRunning || phase === "picking" || this.state.ending !== undefined,
    });
  }
}
