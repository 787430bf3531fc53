// What a track must pass to be published. It takes a few seconds, so it runs in a worker.
import { ok, type Result, refuse } from "#kernel/result.ts";
import { HOUSE_CAR } from "../driving/car.ts";
import { buildCourse, type Design } from "../driving/course.ts";
import { driveThrough, type InputRun, newLap, timeOf } from "../driving/lap.ts";
import { type Standard, setStandard } from "../driving/medals.ts";
import { type Fault, faultOfRoad } from "./faults.ts";
import { type Layout, roadOf } from "./layout.ts";

export interface Submission {
  layout: Layout;
  /** Its maker's lap, in the house car. */
  inputs: InputRun[];
}

/** The cheap checks come first. The bots' work is bounded, since each gives up on a lap after 90 seconds. */
export function vetTrack({
  layout,
  inputs,
}: Submission): Result<Standard & { design: Design }, Fault["kind"] | "unfinished" | "too-hard"> {
  const road = roadOf(layout);
  const fault = faultOfRoad(road);
  if (fault) return refuse(fault.kind);
  const course = buildCourse(road.design);
  const lap = newLap(course, HOUSE_CAR);
  driveThrough(lap, inputs);
  if (timeOf(lap) === undefined) return refuse("unfinished");
  const standard = setStandard(course);
  return standard ? ok({ ...standard, design: road.design }) : refuse("too-hard");
}
