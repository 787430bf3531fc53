import { buildCourse } from "#features/racer/rules/driving/course.ts";
import { TRACKS } from "#features/racer/rules/driving/tracks.ts";
import { flatOutMs, medalShare } from "./balance.ts";

const LAPS = 40;
const percent = (share: number): string => `${Math.round(share * 100)}%`;

console.table(
  TRACKS.map((track) => {
    const course = buildCourse(track.design);
    return {
      track: track.id,
      "beginner: bronze": percent(medalShare(track, course, "beginner", "bronze", LAPS)),
      "beginner: gold": percent(medalShare(track, course, "beginner", "gold", LAPS)),
      "regular: gold": percent(medalShare(track, course, "regular", "gold", LAPS)),
      "practised: gold": percent(medalShare(track, course, "practised", "gold", LAPS)),
      "never braking costs (ms)": (flatOutMs(course) ?? Number.POSITIVE_INFINITY) - track.medals.author,
    };
  }),
);
