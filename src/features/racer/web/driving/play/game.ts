import { createRef } from "react";
import type { FixedStep } from "#kernel/fixed-step.ts";
import { lengthOf } from "#kernel/numbers.ts";
import type { Frame, Game, Pad, PadButton } from "#play/public/client.ts";
import type { RoadBody } from "../../../rules/bodies.ts";
import type { Motion } from "../../../rules/driving/car.ts";
import type { Course } from "../../../rules/driving/course.ts";
import { type Ghost, type Pose, poseAt } from "../../../rules/driving/ghost.ts";
import { timeOf } from "../../../rules/driving/lap.ts";
import { TICK_RATE } from "../../../rules/driving/tuning.ts";
import type { RaceCar } from "../../../rules/simulation.ts";
import { createDriveSound, type DriveSound } from "../../road/drive-sound.ts";
import { createRoadView, type RoadGhost, type RoadView } from "../../road/road-view.ts";
import { formatLap } from "../times.ts";
import { Controls, KEYS } from "./controls.ts";
import { type FinishedLap, LapRun, type Phase } from "./lap-run.ts";
import type { Warning } from "./warnings.ts";

const KMH = 3.6;
/** Nobody reads a figure that changes more often, and each change lays out the page. */
const GAUGES_APART_MS = 80;
const RESTART_KEYS = ["r", "backspace", "delete", "enter"];
const RESTART_BUTTONS: PadButton[] = ["b", "y", "back"];

export interface Rival {
  ghost: Ghost;
  label: string;
  colour: string;
}

export interface Circuit {
  course: Course;
  figures: RaceCar;
  colour: string;
  /** By default the house car's. */
  body?: RoadBody;
  /** Splits are taken against the first. */
  rivals: Rival[];
  /** In a live contest: takes where this car is, and gives where the others are. It is called in each frame. */
  meet?(pose: Pose): RoadGhost[];
  /** No lap can be driven any more. */
  isClosed?: boolean;
  onStart(): void;
  onFinish(lap: FinishedLap): void;
}

/** What changes a few times in a lap. The clock and the speed change in every frame, and bypass React. */
export interface Status {
  phase: Phase;
  count: number;
  warning?: Warning;
  gates: number;
  isFinished: boolean;
  /** At the latest gate. */
  split?: { timeMs: number; gapMs?: number };
}

export interface DrivingView {
  road: RoadView;
  sound: DriveSound;
  close(): void;
}

function statusOf({ phase, count, warnings, lap }: LapRun, ghost?: Ghost): Status {
  const gates = lap.splits.length;
  const [timeMs, theirs] = [lap.splits[gates - 1], ghost?.splits[gates - 1]];
  const split = timeMs === undefined ? undefined : { timeMs, gapMs: theirs && timeMs - theirs };
  return { phase, count, warning: warnings.current, gates, isFinished: timeOf(lap) !== undefined, split };
}

function write(element: HTMLElement | null, text: string): void {
  if (element && element.textContent !== text) element.textContent = text;
}

/** The elements that show the time and the speed. */
export class Gauges {
  readonly timer = createRef<HTMLElement>();
  readonly speedometer = createRef<HTMLElement>();
  private shownMs = 0;
  private lastMs = 0;

  /** In each frame. Gives whether the time has moved since the last. */
  show(timeMs: number, { vx, vy }: Motion): boolean {
    const isMoving = timeMs !== this.lastMs;
    this.lastMs = timeMs;
    if (isMoving && timeMs > 0 && Math.abs(timeMs - this.shownMs) < GAUGES_APART_MS) return true;
    this.shownMs = timeMs;
    write(this.timer.current, formatLap(timeMs));
    write(this.speedometer.current, String(Math.round(lengthOf(vx, vy) * KMH)));
    return isMoving;
  }
}

export function openView(canvas: HTMLCanvasElement, course: Course): DrivingView {
  const [road, sound] = [createRoadView(canvas, course, "underClock"), createDriveSound()];
  function close(): void {
    road.close();
    sound.stop();
  }
  return { road, sound, close };
}

/** Lap after lap on one screen. */
export class DrivingGame implements Game<DrivingView> {
  readonly controls = new Controls();
  readonly gauges = new Gauges();
  status: Status;
  onChange?: () => void;
  private run: LapRun;
  private rivals: Rival[];
  private view: DrivingView | undefined;

  /** The page keeps `circuit` up to date. */
  constructor(public circuit: Circuit) {
    this.run = this.newRun();
    this.rivals = circuit.rivals;
    this.status = statusOf(this.run);
  }

  get clock(): FixedStep {
    return this.run.clock;
  }

  get isRunning(): boolean {
    return this.run.phase === "countdown" || this.run.phase === "driving";
  }

  private newRun(): LapRun {
    const { course, figures } = this.circuit;
    return new LapRun(course, figures, this.controls, (lap) => this.circuit.onFinish(lap));
  }

  restart(): void {
    if (this.circuit.isClosed) return;
    this.run = this.newRun();
    this.run.countDown("again");
    this.view?.road.reset();
    this.updateStatus();
  }

  togglePause(): void {
    if (this.run.phase === "paused") this.run.countDown("first");
    else this.run.pause();
    this.updateStatus();
  }

  interrupt(): void {
    this.controls.letGo();
    if (this.isRunning) this.togglePause();
  }

  keyDown({ code, key, repeat, timeStamp }: KeyboardEvent): boolean {
    const restarts = code === "KeyR" || RESTART_KEYS.includes(key.toLowerCase());
    if (code in KEYS) this.controls.key(code, true, timeStamp);
    else if (restarts && !repeat) this.restart();
    return code in KEYS || restarts;
  }

  keyUp({ code, timeStamp }: KeyboardEvent): void {
    if (code in KEYS) this.controls.key(code, false, timeStamp);
  }

  readPad(pad: Pad, isPressed: (button: PadButton) => boolean): void {
    this.controls.pad = pad;
    if (RESTART_BUTTONS.some(isPressed)) this.restart();
  }

  open(canvas: HTMLCanvasElement): DrivingView {
    this.view = openView(canvas, this.circuit.course);
    return this.view;
  }

  tick(time: number): void {
    if (this.circuit.isClosed) this.run.phase = "over";
    // The lap that has just ended keeps the ghosts that it was driven against.
    if (this.run.phase !== "over") this.rivals = this.circuit.rivals;
    this.run.tick(time);
  }

  private updateStatus(): void {
    const [before, now] = [this.status, statusOf(this.run, this.rivals[0]?.ghost)];
    if (JSON.stringify(now) === JSON.stringify(before)) return;
    const sound = this.view?.sound;
    if (now.count > 0 && now.count !== before.count) sound?.cue("countdown");
    if (now.phase === "driving" && before.phase !== "driving") sound?.cue("go");
    if (now.gates > before.gates)
      sound?.cue(now.isFinished ? "finish" : (now.split?.gapMs ?? 0) > 0 ? "behind" : "ahead");
    if (now.phase === "countdown" && before.phase !== "countdown") this.circuit.onStart();
    this.status = now;
    this.onChange?.();
  }

  draw({ road, sound }: DrivingView, { milliseconds, reducesMotion }: Frame): void {
    const { colour, body, meet, isClosed } = this.circuit;
    const { lap, pose, pedals, shownMs, phase } = this.run;
    const ghosts = this.rivals.flatMap(({ ghost, ...rest }) => {
      const there = poseAt(ghost, shownMs);
      return there ? { pose: there, ...rest } : [];
    });
    const isHeld = phase !== "driving" && phase !== "over";
    const motion = isHeld ? { ...lap.car, slip: 0, hit: 0 } : lap.car;
    road.draw({
      seconds: isHeld && lap.tick > 0 ? 0 : milliseconds / 1000,
      car: { pose, motion, pedals, colour, body },
      ghosts: [...ghosts, ...(meet?.(pose) ?? [])],
      nextGate: lap.splits.length,
      reducesMotion,
    });
    if (phase === "paused" || phase === "ready" || isClosed) sound.stop();
    else sound.update(motion, pedals);
    const timeMs = timeOf(lap) ?? (phase === "over" ? (lap.tick * 1000) / TICK_RATE : shownMs);
    this.gauges.show(timeMs, lap.car);
    this.updateStatus();
  }
}
