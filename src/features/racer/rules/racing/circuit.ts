// What a race needs of its track, worked out once. It is kept apart from the state, which is copied often.
import { HOUSE_CAR, handlingOf } from "../driving/car.ts";
import { around, buildCourse, type Course, type Design } from "../driving/course.ts";
import { racingLine, speedsAlong } from "../driving/line.ts";

const LINE_WIDTH = 0.7;
const MOST_KEPT = 24;

export interface Circuit {
  course: Course;
  /** For each segment: how far the racing line lies to the right. It goes over the boost pads, and by no short cut. */
  offsets: number[];
  /** For each segment: the speed on that line with a grip of 1. It grows with the grip's square root. */
  speeds: number[];
}

/** To the right of the centre line at segment `at`. */
export function offsetFrom(course: Course, at: number, x: number, y: number): number {
  const segment = around(course.segments, at);
  return (y - segment.y) * segment.dx - (x - segment.x) * segment.dy;
}

function build(design: Design): Circuit {
  const course = buildCourse(design);
  const line = racingLine({ ...course, shortCuts: [] }, LINE_WIDTH, true);
  // Twice round, so that the end of a lap brakes for the start of the next.
  const speeds = speedsAlong(
    course,
    [...line, ...line],
    { ...handlingOf(HOUSE_CAR), grip: 1, braking: 1.05 },
    1,
  );
  return {
    course,
    offsets: line.map(([x, y], at) => offsetFrom(course, at, x, y)),
    speeds: speeds.slice(0, line.length),
  };
}

const byIdentity = new WeakMap<Design, Circuit>();
const byContent = new Map<string, Circuit>();

/** Equal designs get the same object, as long as they are among the latest. */
export function circuitOf(design: Design): Circuit {
  const known = byIdentity.get(design);
  if (known) return known;
  const content = JSON.stringify(design);
  const circuit = byContent.get(content) ?? build(design);
  byContent.delete(content);
  byContent.set(content, circuit);
  const [oldest = content] = byContent.keys();
  if (byContent.size > MOST_KEPT) byContent.delete(oldest);
  byIdentity.set(design, circuit);
  return circuit;
}
