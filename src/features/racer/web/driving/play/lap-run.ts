import { FixedStep } from "#kernel/fixed-step.ts";
import { Recording } from "#kernel/recording.ts";
import { moveCar } from "../../../rules/driving/car.ts";
import type { Course } from "../../../rules/driving/course.ts";
import { between, type Pose, poseOf } from "../../../rules/driving/ghost.ts";
import { DRIVING, type InputRun, isOver, type Lap, timeOf } from "../../../rules/driving/lap.ts";
import { BRAKE, GAS, TICK_RATE } from "../../../rules/driving/tuning.ts";
import type { RaceCar } from "../../../rules/simulation.ts";
import type { Controls } from "./controls.ts";
import { Warnings } from "./warnings.ts";

const TICK_MS = 1000 / TICK_RATE;
const BEATS = 3;
/** The ticks of one beat of the countdown. Whoever restarts knows what is coming. */
const BEAT = { first: 30, again: 15 };

export type Phase = "ready" | "countdown" | "driving" | "paused" | "over";

export interface FinishedLap {
  inputs: InputRun[];
  timeMs: number;
  splits: number[];
  figures: RaceCar;
}

/** One try at a lap, from the grid to beyond the line. A restart is a new one. */
export class LapRun {
  phase: Phase = "ready";
  pedals = 0;
  readonly lap: Lap;
  readonly warnings = new Warnings();
  readonly clock = new FixedStep(TICK_RATE);
  private readonly recording: Recording<{ course: Course; car: RaceCar }, Lap, InputRun>;
  private before: Pose;
  private countdown = { left: 0, beat: BEAT.first };
  /** The ticks for which the car has rolled on since the line. */
  private after = 0;

  constructor(
    course: Course,
    private readonly figures: RaceCar,
    private readonly controls: Controls,
    private readonly onFinish: (lap: FinishedLap) => void,
  ) {
    this.recording = new Recording(DRIVING, { course, car: figures, inputs: [] });
    this.lap = this.recording.state;
    this.before = poseOf(this.lap.car);
  }

  countDown(pace: keyof typeof BEAT): void {
    this.phase = "countdown";
    this.countdown = { left: BEATS * BEAT[pace], beat: BEAT[pace] };
  }

  pause(): void {
    if (this.phase === "countdown" || this.phase === "driving") this.phase = "paused";
  }

  private drive(steer: number, pedals: number): void {
    const { lap, recording, figures } = this;
    recording.play([1, steer, pedals]);
    if (isOver(lap)) this.phase = "over";
    else this.warnings.watch(lap);
    const timeMs = timeOf(lap);
    if (timeMs !== undefined)
      this.onFinish({ inputs: recording.run.inputs, timeMs, splits: lap.splits, figures });
  }

  /** `time` is on the clock of the keys' events. */
  tick(time: number): void {
    const { lap, phase } = this;
    const [steer, pedals] = this.controls.read(time);
    this.before = poseOf(lap.car);
    this.pedals = phase === "over" || phase === "paused" ? 0 : pedals;
    if (phase === "driving") this.drive(steer, pedals);
    if (phase === "ready" && pedals & GAS) this.countDown("first");
    if (phase === "countdown" && --this.countdown.left === 0) this.phase = "driving";
    if (phase === "over") {
      // Both pedals stop a car, where the brake alone would reverse it.
      moveCar(lap.car, lap.handling, lap.course, 0, GAS + BRAKE);
      this.after++;
    }
  }

  /** 3, 2, 1, and 0 when there is no countdown. */
  get count(): number {
    return this.phase === "countdown" ? Math.ceil(this.countdown.left / this.countdown.beat) : 0;
  }

  get pose(): Pose {
    return between(this.before, poseOf(this.lap.car), this.clock.blend);
  }

  /** The moment of the lap that `pose` shows, at which a ghost is drawn too. */
  get shownMs(): number {
    const isMoving = this.phase === "driving" || this.phase === "over";
    return Math.max(0, this.lap.tick + this.after - (isMoving ? 1 - this.clock.blend : 0)) * TICK_MS;
  }
}
