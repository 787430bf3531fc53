import { gzipSync } from "node:zlib";
import { type BodyFault, readLargeBody } from "#kernel/large-body.ts";
import { HOUSE_CAR } from "./rules/driving/car.ts";
import { buildCourse, type Course, type Design } from "./rules/driving/course.ts";
import { type Ghost, ghostOf } from "./rules/driving/ghost.ts";
import { faultOf } from "./rules/driving/inputs.ts";
import { driveThrough, type InputRun, newLap, timeOf } from "./rules/driving/lap.ts";
import { type Standard, setStandard } from "./rules/driving/medals.ts";
import { LONGEST_DRIVE_TICKS } from "./rules/driving/tuning.ts";
import type { RaceCar } from "./rules/simulation.ts";
import { fingerprintOf } from "./server/driving/fingerprint.ts";

export { generateDailyTrack } from "./rules/driving/generated.ts";

const COURSES_KEPT = 24;
/** Building a course takes longer than replaying a lap on it. */
const courses = new Map<string, Course>();

function courseOf(design: Design): Course {
  const key = JSON.stringify(design);
  if (courses.size >= COURSES_KEPT && !courses.has(key)) courses.clear();
  const course = courses.get(key) ?? buildCourse(design);
  courses.set(key, course);
  return course;
}

/** What is kept of a drive. The ghost is kept too, so that it outlasts its track's version. */
export interface Recording {
  inputs: InputRun[];
  ghost: Ghost;
}

export interface Proof {
  timeMs?: number;
  splits: number[];
  /** Of the inputs that were used. */
  fingerprint: string;
  /** The `Recording`, as gzipped JSON. */
  packed: Uint8Array;
}

/** Drives the inputs in a request's body. */
export function proveDrive({
  design,
  car,
  body,
}: {
  design: Design;
  car: RaceCar;
  body: Uint8Array;
}): Proof | { fault: BodyFault } {
  const read = readLargeBody<InputRun[]>(body, { field: "inputs", mostParts: LONGEST_DRIVE_TICKS, faultOf });
  if ("fault" in read) return read;
  const lap = newLap(courseOf(design), car);
  const inputs = driveThrough(lap, read.value);
  const recording: Recording = { inputs, ghost: ghostOf(lap.course, car, inputs) };
  return {
    timeMs: timeOf(lap),
    splits: lap.splits,
    fingerprint: fingerprintOf(inputs),
    packed: gzipSync(JSON.stringify(recording)),
  };
}

export function houseGhost({ design, inputs }: { design: Design; inputs: InputRun[] }): Ghost {
  return ghostOf(courseOf(design), HOUSE_CAR, inputs);
}

export function standardOf(design: Design): Standard | undefined {
  return setStandard(courseOf(design));
}
