import { type ReactNode, useState } from "react";
import { must } from "#kernel/must.ts";
import { t } from "#platform/public/ui.ts";
import { type Playback, Replay, type ReplayView } from "#play/public/ui.ts";
import type { GhostView, TrackView } from "../../driving/contract.ts";
import { HOUSE_CAR, type Motion } from "../../rules/driving/car.ts";
import { type Course, footingAt } from "../../rules/driving/course.ts";
import { poseAt, poseOf } from "../../rules/driving/ghost.ts";
import { newLap } from "../../rules/driving/lap.ts";
import { GAS, TICK_RATE } from "../../rules/driving/tuning.ts";
import { createDriveSound } from "../road/drive-sound.ts";
import { liveryOf } from "../road/race.ts";
import { createRoadView } from "../road/road-view.ts";
import { useCourse } from "./use-ghosts.ts";

const TICK_MS = 1000 / TICK_RATE;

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

function playbackOf({ timeMs, positions, stepMs }: GhostView): Playback {
  const playback = {
    tick: 0,
    length: (timeMs ?? (positions.length - 1) * stepMs) / TICK_MS,
    forward: (): unknown => playback.seek(playback.tick + 1),
    seek(tick: number): boolean {
      playback.tick = Math.min(tick, playback.length);
      return true;
    },
  };
  return playback;
}

export function LapReplay({ track, ghost }: { track: TrackView; ghost: GhostView }): ReactNode {
  const course = useCourse(track);
  const [playback] = useState(() => playbackOf(ghost));

  function open(canvas: HTMLCanvasElement): ReplayView {
    const [road, sound] = [createRoadView(canvas, course), createDriveSound()];
    return {
      draw({ milliseconds, blend, isHeard, reducesMotion }) {
        const ms = Math.max(0, playback.tick - 1 + blend) * TICK_MS;
        const motion = motionAt(course, ghost, ms);
        road.draw({
          seconds: playback.tick < playback.length ? milliseconds / 1000 : 0,
          car: { pose: poseOf(motion), motion, pedals: GAS, ...liveryOf(ghost.car) },
          ghosts: [],
          nextGate: ghost.splits.filter((split) => split <= ms).length,
          reducesMotion,
        });
        if (isHeard) sound.update(motion, GAS);
        else sound.stop();
      },
      reset: () => road.reset(),
      close() {
        road.close();
        sound.stop();
      },
    };
  }
  return (
    <Replay playback={playback} ticksPerSecond={TICK_RATE} label={t("A replay of the lap")} open={open} />
  );
}
