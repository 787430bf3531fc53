import { FixedStep } from "#kernel/fixed-step.ts";
import { Recording } from "#kernel/recording.ts";
import { type Frame, type Game, OpenRun } from "#play/public/client.ts";
import { classicSimulation, type Run, type Setup } from "../../rules/classic/replay.ts";
import type { State } from "../../rules/classic/state.ts";
import { TICKS_PER_SECOND } from "../../rules/classic/tuning.ts";
import { markPlayed, saveGame } from "../saving.ts";
import { describe } from "../stage/panel.ts";
import { Stage } from "../stage/stage.ts";
import { type ClassicRun, classicRuns, partsUrlOf } from "../unsent-runs.ts";
import { Controls, DIRECTIONS } from "./controls.ts";

/** `elsewhere`: another tab has taken the run. */
type Phase = "running" | "paused" | "over" | "elsewhere";

/** One screen's playing of a classic game. However it ends, it goes to the outbox, unless it is left before any score. */
export class ClassicGame implements Game<Stage> {
  readonly clock = new FixedStep(TICKS_PER_SECOND);
  readonly controls = new Controls();
  readonly recording: Recording<Setup, State, Run>;
  readonly run: ClassicRun;
  phase: Phase = "running";
  onChange?: () => void;
  /** Only an attempt in a contest can be resumed. */
  private readonly attempt: OpenRun<ClassicRun> | undefined;
  private readonly firstTick: number;
  private stage: Stage | undefined;

  constructor(
    run: ClassicRun,
    /** In a live contest, a run goes on after a reload. Anywhere else, a reload ends it. */
    private readonly isLive: boolean,
  ) {
    this.attempt = run.contestId
      ? new OpenRun(classicRuns, run, () => this.enter("elsewhere"), partsUrlOf(run))
      : undefined;
    this.run = this.attempt?.run ?? { ...run, inputs: [] };
    this.recording = new Recording(classicSimulation(run), this.run);
    this.recording.seekEnd();
    this.firstTick = this.recording.tick;
    if (document.hidden) this.interrupt();
  }

  get isRunning(): boolean {
    return this.phase === "running";
  }

  private enter(phase: Phase): void {
    this.phase = phase;
    this.onChange?.();
  }

  start(): () => void {
    const release = this.attempt?.claim();
    const hide = (): unknown => (this.isLive && this.attempt?.isSaved) || this.leave();
    addEventListener("pagehide", hide);
    return () => {
      removeEventListener("pagehide", hide);
      release?.();
      this.leave();
    };
  }

  private leave(): void {
    const { score, tick } = this.recording.state;
    // An attempt that is left is spent, or a reload would start its seed again.
    if (this.attempt ? tick > this.firstTick : score > 0) this.end();
  }

  /** Ends the game where it is, and its score counts. */
  end(): void {
    if (this.phase === "over" || this.attempt?.end() === false) return;
    saveGame({ ...this.run, screenshot: this.stage?.screenshot() }, this.run);
    this.recording.state = { ...this.recording.state, isOver: true };
    this.enter("over");
  }

  togglePause(): void {
    if (this.phase === "paused") this.enter("running");
    else if (this.isRunning && !this.attempt) this.enter("paused");
  }

  interrupt(): void {
    this.controls.held.clear();
    if (this.isRunning) this.togglePause();
    if (this.recording.tick > this.firstTick) this.attempt?.checkpoint();
  }

  keyDown({ code }: KeyboardEvent): boolean {
    if (code in DIRECTIONS) this.controls.held.add(code);
    return code in DIRECTIONS && this.isRunning;
  }

  keyUp({ code }: KeyboardEvent): void {
    this.controls.held.delete(code);
  }

  open(canvas: HTMLCanvasElement): Stage {
    this.stage = new Stage(canvas, this.recording);
    return this.stage;
  }

  tick(_time: number, stage: Stage): void {
    if (!this.isRunning) return;
    const { recording, run } = this;
    recording.play(this.controls.inputFor(stage, recording.state));
    stage.afterTick(true);
    const { previous, state } = recording;
    if (state.score > 0 && previous.score === 0 && !this.attempt) markPlayed(run.id, run);
    if (state.isOver) this.end();
    else if (describe(state) !== describe(previous)) this.onChange?.();
    this.attempt?.afterTick(recording.tick);
  }

  draw(stage: Stage, frame: Frame): void {
    const milliseconds = this.phase === "paused" ? 0 : frame.milliseconds;
    const blend = this.isRunning ? this.clock.blend : 1;
    stage.draw({ ...frame, milliseconds, blend }, this.controls.aim(stage, this.recording.state));
  }
}
