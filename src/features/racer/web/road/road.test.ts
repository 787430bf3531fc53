import { expect, test } from "vitest";
import { range } from "#kernel/numbers.ts";
import { buildCourse, type Spot, USUAL_ROAD } from "../../rules/driving/course.ts";
import { gearAt, revsAt } from "./engine.ts";
import { cornersOf } from "./geometry.ts";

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

function signsOn(outline: Spot[]): [number, boolean][] {
  const course = buildCourse({
    ...USUAL_ROAD,
    scenery: "meadow",
    outline,
    checkpoints: [],
    patches: [],
    shortCuts: [],
  });
  return cornersOf(course).map(({ way, isSharp }) => [way, isSharp]);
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
