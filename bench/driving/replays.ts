// Runs in Node and in the browsers.
import { buildCourse } from "#features/racer/rules/driving/course.ts";
import { driveThrough, type InputRun, newLap } from "#features/racer/rules/driving/lap.ts";
import { TRACKS } from "#features/racer/rules/driving/tracks.ts";
import type { RaceCar } from "#features/racer/rules/simulation.ts";
import { must } from "#kernel/must.ts";

export interface Drive {
  /** An index into `TRACKS`. */
  track: number;
  car: RaceCar;
  inputs: InputRun[];
}

/** How each ends, to the last bit. */
export function replayAll(drives: readonly Drive[]): unknown[] {
  const courses = TRACKS.map(({ design }) => buildCourse(design));
  return drives.map(({ track, car, inputs }) => {
    const lap = newLap(must(courses[track]), car);
    driveThrough(lap, inputs);
    return [lap.tick, lap.splits, lap.car];
  });
}
