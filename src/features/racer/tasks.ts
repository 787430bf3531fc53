import { LRUCache } from "lru-cache";
import { type Claim, type Proved, proveRun } from "#play/public/tasks.ts";
import { QUICK_RACE } from "./rules/driven.ts";
import { HOUSE_CAR } from "./rules/driving/car.ts";
import { buildCourse, type Course, type Design } from "./rules/driving/course.ts";
import { type Ghost, ghostOf } from "./rules/driving/ghost.ts";
import { DRIVING, type InputRun, type LapOutcome } from "./rules/driving/lap.ts";
import { type Standard, setStandard } from "./rules/driving/medals.ts";
import type { CarResult, RaceSetup } from "./rules/racing/state.ts";
import type { RaceCar } from "./rules/simulation.ts";

export { generateDailyTrack } from "./rules/driving/generated.ts";
export { vetTrack } from "./rules/editor/vetting.ts";

/** Building a course takes longer than replaying a lap on it. */
const courses = new LRUCache<string, Course, Design>({
  max: 24,
  memoMethod: (_key, _stale, { context }) => buildCourse(context),
});

function courseOf(design: Design): Course {
  return courses.memo(JSON.stringify(design), { context: design });
}

/** What is kept of a drive. The ghost is kept too, so that it outlasts its track's version. */
export interface Recording {
  inputs: InputRun[];
  ghost: Ghost;
}

export interface DriveSetup {
  design: Design;
  car: RaceCar;
}

export function prove({ setup: { design, car }, ...claim }: Claim<DriveSetup>): Proved<LapOutcome> {
  const course = courseOf(design);
  const recordingOf = (inputs: InputRun[]): Recording => ({ inputs, ghost: ghostOf(course, car, inputs) });
  return proveRun(DRIVING, { ...claim, setup: { course, car } }, recordingOf);
}

export function proveRace(claim: Claim<RaceSetup>): Proved<CarResult[]> {
  return proveRun(QUICK_RACE, claim);
}

export function houseGhosts({ design, laps }: { design: Design; laps: InputRun[][] }): Ghost[] {
  return laps.map((inputs) => ghostOf(courseOf(design), HOUSE_CAR, inputs));
}

export function standardOf(design: Design): Standard | undefined {
  return setStandard(courseOf(design));
}
