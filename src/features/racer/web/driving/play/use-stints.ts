import { useReducedMotion } from "@mantine/hooks";
import { type RefObject, useEffect, useEffectEvent, useRef, useState } from "react";
import { lengthOf } from "#kernel/numbers.ts";
import { eachFrame, readGamepad } from "#platform/public/ui.ts";
import type { Course } from "../../../rules/driving/course.ts";
import { type Ghost, type Pose, poseAt } from "../../../rules/driving/ghost.ts";
import { timeOf } from "../../../rules/driving/lap.ts";
import { TICK_RATE } from "../../../rules/driving/tuning.ts";
import type { RaceCar } from "../../../rules/simulation.ts";
import { createDriveSound } from "../../road/drive-sound.ts";
import { createRoadView, type RoadGhost } from "../../road/road-view.ts";
import { formatLap } from "../times.ts";
import { Controls } from "./controls.ts";
import type { Warning } from "./marshal.ts";
import { type FinishedLap, type Phase, Stint } from "./stint.ts";

const KMH = 3.6;
const PAD = [
  ["b", "restart"],
  ["y", "restart"],
  ["back", "restart"],
  ["start", "togglePause"],
] as const;

export interface Rival {
  ghost: Ghost;
  label: string;
  colour: string;
}

export interface Circuit {
  course: Course;
  figures: RaceCar;
  colour: string;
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

export interface Stints {
  canvas: RefObject<HTMLCanvasElement | null>;
  clock: RefObject<HTMLElement | null>;
  speed: RefObject<HTMLElement | null>;
  controls: Controls;
  status: Status;
  restart(): void;
  pause(): void;
  togglePause(): void;
}

function statusOf({ phase, count, marshal, lap }: Stint, ghost?: Ghost): Status {
  const gates = lap.splits.length;
  const [timeMs, theirs] = [lap.splits[gates - 1], ghost?.splits[gates - 1]];
  const split = timeMs === undefined ? undefined : { timeMs, gapMs: theirs && timeMs - theirs };
  return { phase, count, warning: marshal.warning, gates, isFinished: timeOf(lap) !== undefined, split };
}

function write(element: HTMLElement | null, text: string): void {
  if (element && element.textContent !== text) element.textContent = text;
}

/** Drives lap after lap on a canvas. */
export function useStints(circuit: Circuit): Stints {
  const canvas = useRef<HTMLCanvasElement>(null);
  const clock = useRef<HTMLElement>(null);
  const speed = useRef<HTMLElement>(null);
  const isCalm = useReducedMotion(undefined, { getInitialValueInEffect: false });
  const latest = useRef({ ...circuit, isCalm });
  latest.current = { ...circuit, isCalm };
  const [controls] = useState(() => new Controls());
  const newStint = (): Stint =>
    new Stint(latest.current.course, latest.current.figures, controls, (lap) => latest.current.onFinish(lap));
  const [current] = useState(() => ({ stint: newStint() }));
  const [status, setStatus] = useState(() => statusOf(current.stint));

  const commands = {
    restart() {
      if (latest.current.isClosed) return;
      current.stint = newStint();
      current.stint.countDown("again");
    },
    pause() {
      controls.letGo();
      current.stint.pause();
      setStatus((shown) => ({ ...shown, phase: current.stint.phase }));
    },
    togglePause() {
      if (current.stint.phase === "paused") current.stint.countDown("first");
      else commands.pause();
    },
  };
  const command = useEffectEvent((name: keyof typeof commands) => commands[name]());

  useEffect(() => {
    if (!canvas.current) return;
    const [view, sound] = [createRoadView(canvas.current, circuit.course), createDriveSound()];
    let [drawn, shown, rivals] = [current.stint, statusOf(current.stint), latest.current.rivals];

    function announce(now: Status): void {
      if (now.count > 0 && now.count !== shown.count) sound.cue("countdown");
      if (now.phase === "driving" && shown.phase !== "driving") sound.cue("go");
      if (now.gates > shown.gates)
        sound.cue(now.isFinished ? "finish" : (now.split?.gapMs ?? 0) > 0 ? "behind" : "ahead");
      if (now.phase === "countdown" && shown.phase !== "countdown") latest.current.onStart();
      shown = now;
      setStatus(now);
    }

    function listenToPad(): void {
      const [before, pad] = [controls.pad, readGamepad()];
      controls.pad = pad;
      for (const [button, name] of PAD)
        if (pad.isDown(button) && before?.isDown(button) === false) command(name);
    }

    const stopFrames = eachFrame((milliseconds) => {
      listenToPad();
      const { stint } = current;
      const { colour, meet, isCalm, isClosed } = latest.current;
      if (stint !== drawn) view.reset();
      drawn = stint;
      if (isClosed) stint.phase = "over";
      // The lap that has just ended keeps the ghosts that it was driven against.
      if (stint.phase !== "over") rivals = latest.current.rivals;
      stint.pass(milliseconds, performance.now());

      const { lap, pose, pedals, shownMs, phase } = stint;
      const ghosts = rivals.flatMap(({ ghost, ...rest }) => {
        const there = poseAt(ghost, shownMs);
        return there ? { pose: there, ...rest } : [];
      });
      const isHeld = phase !== "driving" && phase !== "over";
      const motion = isHeld ? { ...lap.car, slip: 0, hit: 0 } : lap.car;
      view.draw({
        seconds: isHeld && lap.tick > 0 ? 0 : milliseconds / 1000,
        car: { pose, motion, pedals, colour },
        ghosts: [...ghosts, ...(meet?.(pose) ?? [])],
        nextGate: lap.splits.length,
        isCalm,
      });
      if (phase === "paused" || phase === "ready" || isClosed) sound.stop();
      else sound.update(motion, pedals);
      write(
        clock.current,
        formatLap(timeOf(lap) ?? (phase === "over" ? (lap.tick * 1000) / TICK_RATE : shownMs)),
      );
      write(speed.current, String(Math.round(lengthOf(lap.car.vx, lap.car.vy) * KMH)));
      const now = statusOf(stint, rivals[0]?.ghost);
      if (JSON.stringify(now) !== JSON.stringify(shown)) announce(now);
    });
    return () => {
      stopFrames();
      sound.stop();
    };
  }, [circuit.course, controls, current]);

  return { canvas, clock, speed, controls, status, ...commands };
}
