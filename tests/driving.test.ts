import { describe, expect, test } from "vitest";
import { buildCourse } from "#features/racer/rules/driving/course.ts";
import { TRACKS } from "#features/racer/rules/driving/tracks.ts";
import { seededRandom } from "#kernel/random.ts";
import { flatOutMs, medalShare } from "../bench/driving/balance.ts";
import { BEST_CAR, searchForCheats } from "../bench/driving/search.ts";

const search = (course) => searchForCheats(course, BEST_CAR, 1500, seededRandom(1));

describe.for(TRACKS)("$name", (track) => {
  const course = buildCourse(track.design);

  test("a beginner gets bronze within five tries but no gold, and never braking is slower than braking", () => {
    expect(medalShare(track, course, "beginner", "bronze", 5)).toBeGreaterThan(0);
    expect(medalShare(track, course, "beginner", "gold", 5)).toBe(0);
    expect(flatOutMs(course) ?? Number.POSITIVE_INFINITY).toBeGreaterThan(track.medals.author);
  });

  test("a search that gets all the way round finds no unfair lap", () => {
    const { faults, laps } = search(course);
    expect([...faults]).toEqual([]);
    expect(laps).toBeGreaterThan(0);
  });
});

test("the search finds the cheats on a track whose walls meet, and on one whose checkpoint is misplaced", () => {
  const { design } = TRACKS.find(({ id }) => id === "switchback-hill");
  expect(search(buildCourse({ ...design, verge: 18 })).faults).toContain("The car passed a wall.");
  const misplaced = {
    ...buildCourse(design),
    gates: buildCourse({ ...design, checkpoints: [10, 42] }).gates,
  };
  expect(search(misplaced).faults).toContain("A gate counted before the car had driven to it.");
});
