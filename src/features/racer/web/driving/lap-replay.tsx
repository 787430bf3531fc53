import { useReducedMotion } from "@mantine/hooks";
import { type ReactNode, useEffect, useEffectEvent, useRef, useState } from "react";
import { must } from "#kernel/must.ts";
import { eachFrame, ReplayControls } from "#platform/public/ui.ts";
import type { GhostView, TrackView } from "../../driving/contract.ts";
import { HOUSE_CAR, type Motion } from "../../rules/driving/car.ts";
import { type Course, footingAt } from "../../rules/driving/course.ts";
import { poseAt, poseOf } from "../../rules/driving/ghost.ts";
import { newLap } from "../../rules/driving/lap.ts";
import { GAS } from "../../rules/driving/tuning.ts";
import { createDriveSound, type DriveSound } from "../road/drive-sound.ts";
import { createRoadView, type RoadView } from "../road/road-view.ts";
import classes from "./driving.module.css";
import { paintOf } from "./paint.ts";
import { useCourse } from "./use-ghosts.ts";

/** How often the slider follows the lap. */
const SHOWN_EVERY_MS = 200;

/** A ghost has positions alone, so its speed and its slides are worked out from those. */
function motionAt(course: Course, ghost: GhostView, ms: number): Motion {
  const [x, y, heading] = must(poseAt(ghost, ms) ?? ghost.positions.at(-1));
  const [fromX, fromY] = poseAt(ghost, ms - ghost.stepMs) ?? [x, y];
  const [vx, vy] = [((x - fromX) * 1000) / ghost.stepMs, ((y - fromY) * 1000) / ghost.stepMs];
  const [hx, hy] = [Math.cos(heading), Math.sin(heading)];
  const slip = (vy * hx - vx * hy) / Math.max(Math.hypot(vx, vy), 4);
  return {
    ...newLap(course, HOUSE_CAR).car,
    x,
    y,
    vx,
    vy,
    hx,
    hy,
    slip,
    surface: footingAt(course, x, y).surface,
  };
}

export function LapReplay({ track, ghost }: { track: TrackView; ghost: GhostView }): ReactNode {
  const course = useCourse(track);
  const canvas = useRef<HTMLCanvasElement>(null);
  const isCalm = useReducedMotion(undefined, { getInitialValueInEffect: false });
  const playhead = useRef({ ms: 0, hasJumped: false });
  const [shownMs, setShownMs] = useState(0);
  const [isPaused, setPaused] = useState(isCalm);
  const [speed, setSpeed] = useState(1);
  const lengthMs = ghost.timeMs ?? (ghost.positions.length - 1) * ghost.stepMs;

  const draw = useEffectEvent((view: RoadView, sound: DriveSound, milliseconds: number) => {
    const passed = isPaused ? 0 : Math.min(milliseconds * speed, lengthMs - playhead.current.ms);
    const ms = playhead.current.ms + passed;
    if (playhead.current.hasJumped) view.reset();
    playhead.current = { ms, hasJumped: false };
    const motion = motionAt(course, ghost, ms);
    const car = { pose: poseOf(motion), motion, pedals: GAS, colour: paintOf(ghost.car) };
    view.draw({
      seconds: passed / 1000,
      car,
      ghosts: [],
      nextGate: ghost.splits.filter((split) => split <= ms).length,
      isCalm,
    });
    if (passed > 0) sound.update(motion, GAS);
    else sound.stop();
    if (Math.abs(ms - shownMs) >= SHOWN_EVERY_MS || ms >= lengthMs) setShownMs(ms);
  });
  useEffect(() => {
    if (!canvas.current) return;
    const [view, sound] = [createRoadView(canvas.current, course), createDriveSound()];
    const stopFrames = eachFrame((milliseconds) => draw(view, sound, milliseconds));
    return () => {
      stopFrames();
      sound.stop();
    };
  }, [course]);

  function seek(second: number): void {
    playhead.current = { ms: Math.min(second * 1000, lengthMs), hasJumped: true };
    setShownMs(playhead.current.ms);
  }
  return (
    <>
      <canvas ref={canvas} className={classes.theatre} role="img" aria-label="A replay of the lap" />
      <ReplayControls
        at={shownMs / 1000}
        length={lengthMs / 1000}
        isPaused={isPaused}
        speed={speed}
        onSeek={seek}
        onPause={setPaused}
        onSpeed={setSpeed}
      />
    </>
  );
}
