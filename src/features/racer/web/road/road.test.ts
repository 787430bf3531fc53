import { expect, test } from "vitest";
import { range } from "#kernel/numbers.ts";
import { HOUSE_CAR } from "../../rules/driving/car.ts";
import { buildCourse, type Spot, USUAL_ROAD } from "../../rules/driving/course.ts";
import { TRACKS } from "../../rules/driving/tracks.ts";
import { newRace } from "../../rules/racing/state.ts";
import { lensFor, project, unproject } from "./camera.ts";
import { Director } from "./director.ts";
import { gearAt, revsAt } from "./engine.ts";
import { brakingPointsOf, cornersOf } from "./geometry.ts";
import { landmarksOf, placeOf } from "./places.ts";

/** Two straights of 140 m between two half circles, clockwise on the screen. */
function oval(radius: number): Spot[] {
  const steps = Math.round((Math.PI * radius) / 7);
  const half = [
    ...range(20).map((at): Spot => [at * 7 - 70, -radius]),
    ...range(steps).map(
      (at): Spot => [
        70 + Math.sin((at * Math.PI) / steps) * radius,
        -Math.cos((at * Math.PI) / steps) * radius,
      ],
    ),
  ];
  return [...half, ...half.map(([x, y]): Spot => [-x, -y])];
}

const courseOn = (outline: Spot[]) =>
  buildCourse({ ...USUAL_ROAD, scenery: "meadow", outline, checkpoints: [], patches: [], shortCuts: [] });

function signsOn(outline: Spot[]): [number, boolean][] {
  return cornersOf(courseOn(outline)).map(({ way, isSharp }) => [way, isSharp]);
}

test("a hairpin is signed the way that it turns, a sweeper has only kerbs, and a gentle bend has neither", () => {
  expect(signsOn(oval(25))).toEqual(Array(2).fill([1, true]));
  expect(signsOn(oval(25).reverse())).toEqual(Array(2).fill([-1, true]));
  expect(signsOn(oval(60))).toEqual(Array(2).fill([1, false]));
  expect(signsOn(oval(120))).toEqual([]);
});

test("the engine's note climbs with the speed, and drops only when it changes up", () => {
  let [gear, revs] = [0, 0];
  for (const speed of range(60)) {
    const next = gearAt(speed, gear);
    expect(revsAt(speed, next) > revs).toBe(next === gear);
    // Just after changing up, a little less speed does not change down again.
    expect(gearAt(speed - 1, next)).toBe(next);
    [gear, revs] = [next, revsAt(speed, next)];
  }
  expect(gear).toBe(5);
});

test("a drawn track has a braking point on the straight before each hairpin, and none before a gentle bend", () => {
  const course = courseOn(oval(25));
  const found = brakingPointsOf(course).map(({ at, way }) => [Math.abs(course.points[at][0]), way]);
  expect(found).toHaveLength(2);
  // The straights end at 70 m.
  for (const [x, way] of found) expect([x > 25 && x < 70, way]).toEqual([true, 1]);
  expect(landmarksOf(course).map(({ name }) => name)).toEqual(["windmill", "barn"]);
  expect(brakingPointsOf(courseOn(oval(160)))).toEqual([]);
});

test.each(TRACKS)("$name is a place of its own, with a landmark at each braking point", ({ design }) => {
  const course = buildCourse(design);
  const { infield, works } = placeOf(course);
  expect(infield ?? works).toBeDefined();
  expect(landmarksOf(course).length).toBeGreaterThan(1);
  expect(landmarksOf(course).filter(({ name }) => !name)).toEqual([]);
});

test.each([
  [390, 780],
  [844, 390],
  [1920, 1080],
])(
  "at 155 km/h a screen of %i by %i shows three seconds of road, with the ground under the cars",
  (width, height) => {
    const speed = 155 / 3.6;
    const view = { ...lensFor({ width, height }, speed), x: 50, y: 80, wayX: 0.6, wayY: 0.8 };
    const [x, y, w] = unproject(view, width / 2, 0);
    expect(Math.hypot(x / w - 50, y / w - 80) / speed).toBeGreaterThanOrEqual(3);
    const [left, top] = project(view, 60, 120);
    const [backX, backY, backW] = unproject(view, left, top);
    expect([backX / backW, backY / backW]).toEqual([expect.closeTo(60), expect.closeTo(120)]);
  },
);

test("television holds the closest fight, cuts to a closer one, and tells of an overtake", () => {
  function heatOf(...progresses: number[]) {
    const cars = progresses.map(() => ({ figures: HOUSE_CAR, skill: 0 }));
    const race = newRace({ design: TRACKS[0].design, laps: 3, seed: 0, cars });
    for (const [at, progress] of progresses.entries())
      Object.assign(race.cars[at], {
        progress,
        place: 1 + progresses.filter((other) => other > progress).length,
      });
    return { race, entrants: cars.map(() => ({})) };
  }
  const director = new Director();
  function watchAt(seconds: number, ...heats) {
    for (const { race } of heats) race.tick = (3 + seconds) * 60;
    return director.watch(heats);
  }
  watchAt(6, heatOf(90, 70, 69), heatOf(90, 80, 60));
  expect(director.fight).toMatchObject({ heat: 0, car: 2, ahead: 1 });
  expect(watchAt(7, heatOf(90, 70, 80), heatOf(90, 89, 60))).toEqual([
    { kind: "overtake", heat: 0, car: 2, passed: 1, place: 2 },
  ]);
  expect(director.fight).toMatchObject({ heat: 0, car: 2 });
  watchAt(12, heatOf(90, 70, 80), heatOf(90, 89, 60));
  expect(director.fight).toMatchObject({ heat: 1, car: 1, ahead: 0 });
  // Where only the top is shown, a fight below it is not.
  watchAt(30, { ...heatOf(90, 80, 79.9), namedPlaces: 2 }, heatOf(90, 60, 30));
  expect(director.fight).toMatchObject({ heat: 0, car: 1 });
});
