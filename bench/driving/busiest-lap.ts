// Runs in a page. A bot's lap among twenty ghosts, which is as many as a party shows a driver.
import { HOUSE_CAR } from "#features/racer/rules/driving/car.ts";
import { buildCourse } from "#features/racer/rules/driving/course.ts";
import { ghostOf, poseAt, poseOf } from "#features/racer/rules/driving/ghost.ts";
import { advance, newLap } from "#features/racer/rules/driving/lap.ts";
import { medalLap } from "#features/racer/rules/driving/medal-laps.ts";
import { TRACKS } from "#features/racer/rules/driving/tracks.ts";
import { TICK_RATE } from "#features/racer/rules/driving/tuning.ts";
import { createRoadView } from "#features/racer/web/road/road-view.ts";
import { must } from "#kernel/must.ts";
import { range } from "#kernel/numbers.ts";

const TRACK = "midnight-grand-prix";
const GHOSTS = 20;

export interface Frames {
  /** In milliseconds: the simulation and the calls that draw, and from each frame to the next. */
  script: number[];
  apart: number[];
  /** The script of the first frame after a restart. */
  restart: number;
}

/** One tick in each of the browser's frames. */
export async function driveBusiestLap(): Promise<Frames> {
  const canvas = document.body.appendChild(document.createElement("canvas"));
  canvas.style.cssText = "position: fixed; inset: 0; width: 100%; height: 100%";
  const course = buildCourse(must(TRACKS.find(({ id }) => id === TRACK)).design);
  const inputs = must(medalLap(TRACK, "gold"));
  const [view, ghost] = [createRoadView(canvas, course), ghostOf(course, HOUSE_CAR, inputs)];
  let lap = newLap(course, HOUSE_CAR);

  function play(steer: number, pedals: number, seconds: number): number {
    const from = performance.now();
    advance(lap, steer, pedals);
    const ghosts = range(GHOSTS).flatMap((at) => {
      const pose = poseAt(ghost, (lap.tick * 1000) / TICK_RATE + (at - 5) * 80);
      return pose ? { pose, colour: `hsl(${at * 18} 80% 60%)`, label: `Driver ${at + 1}` } : [];
    });
    const car = { pose: poseOf(lap.car), motion: lap.car, pedals, colour: "#f26b12" };
    view.draw({ seconds, car, ghosts, nextGate: lap.splits.length, reducesMotion: false });
    return performance.now() - from;
  }

  const [script, apart]: [number[], number[]] = [[], []];
  let last = await new Promise(requestAnimationFrame);
  for (const [ticks, steer, pedals] of inputs)
    for (const _ of range(ticks)) {
      const now = await new Promise(requestAnimationFrame);
      apart.push(now - last);
      script.push(play(steer, pedals, (now - last) / 1000));
      last = now;
    }
  lap = newLap(course, HOUSE_CAR);
  view.reset();
  return { script, apart, restart: play(0, 0, 0) };
}
