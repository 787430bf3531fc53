import { FixedStep } from "#kernel/fixed-step.ts";
import { must } from "#kernel/must.ts";
import { withStorage } from "#platform/public/client.ts";
import type { Frame, Game, Pad } from "#play/public/client.ts";
import { around, type Course } from "../../../rules/driving/course.ts";
import { GAS, TICK_RATE } from "../../../rules/driving/tuning.ts";
import { caughtUp } from "../../../rules/racing/live.ts";
import {
  finishOf,
  flagMs,
  isRaceOver,
  lapOf,
  orderOf,
  type RaceState,
  raceMs,
} from "../../../rules/racing/state.ts";
import { ASSIST } from "../../../rules/racing/tuning.ts";
import { createField, type Entrant, lightsOf, type RaceFeed } from "../../road/race.ts";
import { Controls, KEYS } from "./controls.ts";
import { type DrivingView, Gauges, openView } from "./game.ts";
import { type Warning, Warnings } from "./warnings.ts";

const ASSISTS_KEY = "pitstop.racer.assists";
/** The flag is announced when it is this near. */
const FLAG_NOTICE_MS = 10_000;

export interface DrivenRace {
  course: Course;
  entrants: readonly Entrant[];
  namedPlaces?: number;
  own: number;
  feed: RaceFeed;
  isLive?: boolean;
  isAssistedByDefault?: boolean;
}

/** What changes now and then. The clock and the speed bypass React. */
export interface RaceStatus {
  lights?: number;
  /** The cars' indexes, the leader's first. */
  order: number[];
  lap: number;
  isTowed: boolean;
  isFinished: boolean;
  isOver: boolean;
  warning?: Warning;
  /** Seconds until the race ends without this car. */
  flag?: number;
}

/** One driver's race. */
export class RaceGame implements Game<DrivingView> {
  readonly controls = new Controls();
  readonly gauges = new Gauges();
  /** The feed has the clock that counts. */
  readonly clock = new FixedStep(TICK_RATE);
  phase: "ready" | "racing" | "menu";
  isAssisted: boolean;
  status: RaceStatus | undefined;
  onChange?: () => void;
  private readonly field = createField();
  private readonly warnings = new Warnings();

  /** The page keeps `race` up to date. */
  constructor(public race: DrivenRace) {
    const choice = withStorage("local", (storage) => storage.getItem(ASSISTS_KEY));
    this.isAssisted = choice ? choice === "on" : Boolean(race.isAssistedByDefault);
    this.phase = race.isLive ? "racing" : "ready";
  }

  get isRunning(): boolean {
    return this.phase === "racing" && !this.status?.isFinished && !this.status?.isOver;
  }

  setPhase(phase: RaceGame["phase"]): void {
    this.phase = phase;
    this.onChange?.();
  }

  setAssisted(isAssisted: boolean): void {
    this.isAssisted = isAssisted;
    Object.assign(this.controls.touch, { steer: 0, pedals: 0 });
    withStorage("local", (storage) => storage.setItem(ASSISTS_KEY, isAssisted ? "on" : "off"));
    this.onChange?.();
  }

  togglePause(): void {
    if (this.phase !== "racing") this.setPhase("racing");
    else if (this.isRunning) this.setPhase("menu");
  }

  interrupt(): void {
    this.controls.letGo();
    if (this.isRunning && !this.race.isLive) this.setPhase("menu");
  }

  keyDown({ code, timeStamp }: KeyboardEvent): boolean {
    if (code in KEYS) this.controls.key(code, true, timeStamp);
    return code in KEYS;
  }

  keyUp({ code, timeStamp }: KeyboardEvent): void {
    if (code in KEYS) this.controls.key(code, false, timeStamp);
  }

  readPad(pad: Pad): void {
    this.controls.pad = pad;
  }

  open(canvas: HTMLCanvasElement): DrivingView {
    return openView(canvas, this.race.course);
  }

  tick(time: number): void {
    if (this.phase === "ready" && this.controls.read(time)[1] & GAS) this.setPhase("racing");
  }

  private statusOf(race: RaceState): RaceStatus {
    const car = must(race.cars[this.race.own]);
    const [isFinished, isOver] = [finishOf(race, car) !== undefined, isRaceOver(race)];
    const leftMs = flagMs(race) - raceMs(race);
    const isOut = !isFinished && !isOver;
    return {
      lights: lightsOf({ tick: race.ownTick }),
      order: orderOf(race),
      lap: lapOf(race, car),
      isTowed: isOut && car.tow > (this.status?.isTowed ? 0.2 : 0.5),
      isFinished,
      isOver,
      warning: isOut ? (car.penalty > 0 ? "ramming" : this.warnings.current) : undefined,
      flag: isOut && leftMs < FLAG_NOTICE_MS ? Math.ceil(leftMs / 1000) : undefined,
    };
  }

  private update(now: RaceStatus, { sound }: DrivingView): void {
    const before = this.status;
    if (JSON.stringify(now) === JSON.stringify(before)) return;
    const [place, was] = [now, before ?? now].map(({ order }) => order.indexOf(this.race.own));
    if (now.lights !== undefined && now.lights !== before?.lights) sound.cue(now.lights ? "countdown" : "go");
    else if (before && now.isFinished && !before.isFinished) sound.cue("finish");
    else if (must(place) < must(was)) sound.cue("ahead");
    this.status = now;
    this.onChange?.();
  }

  draw(view: DrivingView, { milliseconds, reducesMotion }: Frame): void {
    const { feed, own, entrants, course, isLive } = this.race;
    const [played, now] = [isLive || this.phase === "racing" ? milliseconds : 0, performance.now()];
    const known = feed.frame(played, (lateMs = 0) => {
      const [steer, pedals] = this.controls.read(now - lateMs);
      return [steer, pedals + (this.isAssisted ? ASSIST : 0)];
    });
    if (!known) return;
    const race = isLive ? caughtUp(known, own) : known;
    const racer = must(race.cars[own]);
    const { car, rivals } = this.field(race, entrants, own);
    const ms = raceMs({ tick: race.ownTick });
    const isMoving = this.gauges.show(finishOf(race, racer) ?? Math.max(0, ms), car.motion);
    const isStill = played === 0 || isRaceOver(race);
    const seconds = isStill ? 0 : played / 1000;
    view.road.draw({ seconds, car: { ...car, label: undefined }, rivals, reducesMotion });
    if (isStill) view.sound.stop();
    else view.sound.update({ ...car.motion, hit: Math.max(car.motion.hit, car.bump ?? 0) }, car.pedals);
    if (ms > 0 && isMoving)
      this.warnings.follow(
        car.motion,
        around(course.segments, Math.floor(racer.progress)),
        seconds * TICK_RATE,
      );
    this.update(this.statusOf(race), view);
  }
}
