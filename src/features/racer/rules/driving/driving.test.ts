import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { range } from "#kernel/numbers.ts";
import { seededRandom } from "#kernel/random.ts";
import { createBot, SKILLS } from "./bot.ts";
import { HOUSE_CAR } from "./car.ts";
import { buildCourse, footingAt } from "./course.ts";
import { generateDailyTrack } from "./generated.ts";
import { ghostOf, isSameLine, poseAt } from "./ghost.ts";
import { faultOf } from "./inputs.ts";
import { copyLap, driveThrough, newLap, timeOf } from "./lap.ts";
import { medalLap } from "./medal-laps.ts";
import { MEDALS, medalFor } from "./medals.ts";
import { TRACKS } from "./tracks.ts";

const COURSES = TRACKS.map(({ design }) => buildCourse(design));
const between = (min, max) => fc.integer({ min, max });
const courses = between(0, COURSES.length - 1).map((at) => COURSES[at]);
const cars = fc.record({
  engineLevel: between(1, 10),
  wheelsLevel: between(1, 10),
  turbo: between(0, 100),
  damage: between(0, 99),
});
const inputs = fc.array(fc.tuple(between(1, 60), between(-100, 100), between(0, 3)), {
  maxLength: 40,
  size: "max",
});
const speedOf = ({ car }) => Math.hypot(car.vx, car.vy);

function driven(course, runs, car = HOUSE_CAR, motion = {}) {
  const lap = newLap(course, car);
  Object.assign(lap.car, motion);
  driveThrough(lap, runs);
  return lap;
}

/** The first track, with one surface everywhere and its walls out of reach. */
function field(surface = "asphalt") {
  const everywhere = [{ ...COURSES[0].segments[0], edge: 1e6, wall: 1e6, surface }];
  return { ...COURSES[0], cells: { get: () => everywhere } };
}

test("whatever is pressed, in any car, it stays between the walls and its splits rise", () => {
  fc.assert(
    fc.property(courses, cars, inputs, (course, car, runs) => {
      const lap = newLap(course, car);
      let leastRoom = Number.POSITIVE_INFINITY;
      driveThrough(lap, runs, ({ car }) => {
        leastRoom = Math.min(leastRoom, footingAt(course, car.x, car.y).room);
      });
      expect(leastRoom).toBeGreaterThan(1);
      expect(lap.splits).toEqual(lap.splits.toSorted((a, b) => a - b));
    }),
  );
});

test("cutting runs into ticks changes neither the drive nor the inputs that it used", () => {
  fc.assert(
    fc.property(courses, inputs, (course, runs) => {
      const ticks = runs.flatMap(([count, ...controls]) => Array(count).fill([1, ...controls]));
      const [whole, cut] = [newLap(course, HOUSE_CAR), newLap(course, HOUSE_CAR)];
      expect(driveThrough(cut, ticks)).toEqual(driveThrough(whole, runs));
      expect(cut.car).toEqual(whole.car);
    }),
    { numRuns: 30 },
  );
});

test("going back and forth over the line is no lap", () => {
  expect(
    driven(
      COURSES[0],
      Array(5)
        .fill([
          [70, 0, 1],
          [200, 0, 2],
        ])
        .flat(),
    ).splits,
  ).toEqual([]);
});

test("a checkpoint that is reached the wrong way round the track does not count", () => {
  const [course, backwards] = [
    COURSES[0],
    buildCourse({ ...TRACKS[0].design, outline: TRACKS[0].design.outline.toReversed() }),
  ];
  const lap = newLap(course, HOUSE_CAR);
  Object.assign(lap.car, newLap(backwards, HOUSE_CAR).car);
  const splits = [];
  driveThrough(lap, createBot(backwards, SKILLS.perfect)(() => 0).inputs, () => {
    const { x, y, dx, dy } = course.gates[0];
    if (Math.hypot(lap.car.x - x + dx * 8, lap.car.y - y + dy * 8) > 8) return;
    const turned = copyLap(lap);
    Object.assign(turned.car, { x: x - dx, y: y - dy, hx: dx, hy: dy, vx: dx * 9, vy: dy * 9 });
    driveThrough(turned, [[20, 0, 1]]);
    splits.push(turned.splits.length);
  });
  expect(new Set(splits)).toEqual(new Set([0]));
});

test("each medal's lap wins that medal, and the author's takes 20 to 45 seconds", () => {
  TRACKS.forEach(({ id, medals }, at) => {
    const times = MEDALS.map((medal) => timeOf(driven(COURSES[at], medalLap(id, medal))));
    expect(
      times.map((ms, each) => ms <= medals[MEDALS[each]]),
      id,
    ).toEqual([true, true, true, true]);
    expect(times[3], id).toBe(medals.author);
    expect(medals.author).toSatisfy((ms) => ms >= 20_000 && ms <= 45_000);
    expect([medalFor(medals, medals.gold), medalFor(medals, medals.bronze + 1)]).toEqual(["gold", undefined]);
  });
});

describe("in an open field", () => {
  const asphalt = field();
  const flatOut = (car, ticks, course = asphalt) =>
    speedOf(driven(course, [[ticks, 0, 1]], { ...HOUSE_CAR, ...car }));
  const turned = (car, course = asphalt) => {
    const { vx, vy } = driven(course, [[40, 100, 1]], { ...HOUSE_CAR, ...car }, { hx: 1, hy: 0, vx: 30 }).car;
    return Math.atan2(vy, vx);
  };

  test("the engine gives top speed, the turbo pick-up and the wheels grip, and damage takes speed", () => {
    expect(flatOut({ engineLevel: 10 }, 900)).toBeGreaterThan(flatOut({}, 900) * 1.2);
    expect(flatOut({ turbo: 100 }, 60)).toBeGreaterThan(flatOut({}, 60) * 1.15);
    expect(turned({ wheelsLevel: 10 })).toBeGreaterThan(turned({}) * 1.15);
    expect(flatOut({ damage: 80 }, 900)).toBeLessThan(flatOut({}, 900) * 0.9);
  });

  test("grass is slow, and ice turns less than gravel, which turns less than asphalt", () => {
    expect(flatOut({}, 900, field("grass"))).toBeLessThan(flatOut({}, 900) / 2);
    expect(turned({}, field("ice"))).toBeLessThan(turned({}, field("gravel")));
    expect(turned({}, field("gravel"))).toBeLessThan(turned({}));
  });

  test("a slide that is held on the gas ends in a push, and a gentle turn does not", () => {
    const after = (runs) =>
      driven(asphalt, [...runs, [25, 0, 1]], HOUSE_CAR, { hx: 1, hy: 0, vx: 35 }).car.boost;
    expect(
      after([
        [20, 100, 3],
        [60, 100, 1],
      ]),
    ).toBeGreaterThan(0);
    expect(after([[80, 50, 1]])).toBe(0);
  });
});

test("a ghost follows the car, and ends with its lap", () => {
  const runs = medalLap(TRACKS[0].id, "gold");
  const ghost = ghostOf(COURSES[0], HOUSE_CAR, runs);
  let farthest = 0;
  driveThrough(newLap(COURSES[0], HOUSE_CAR), runs, ({ tick, car }) => {
    const [x, y] = poseAt(ghost, (tick * 1000) / 60) ?? [car.x, car.y];
    farthest = Math.max(farthest, Math.hypot(x - car.x, y - car.y));
  });
  expect(farthest).toBeLessThan(0.3);
  expect([poseAt(ghost, ghost.timeMs - 20)?.length, poseAt(ghost, ghost.timeMs + 200)]).toEqual([
    3,
    undefined,
  ]);
});

test.for([
  [{}, "a list"],
  [
    [
      [1, 0, 1],
      [1, 101, 1],
    ],
    "Run 2",
  ],
  [[[0, 0, 1]], "Run 1"],
  [[[1, 0.5, 1]], "Run 1"],
  [[[1, 0, 4]], "Run 1"],
  [[[18_001, 0, 1]], "at most 5 minutes"],
])("the inputs %j are refused", ([runs, words]) => {
  expect(faultOf(runs)).toContain(words);
});

test("a generated track comes with a lap that drives it", () => {
  const { design, medals, laps } = generateDailyTrack(1);
  expect(timeOf(driven(buildCourse(design), laps.bronze.inputs))).toBeLessThanOrEqual(medals.bronze);
  expect([medals.author >= 20_000, medals.bronze <= 45_000]).toEqual([true, true]);
});

test("a lap with any one input changed has the same line, and no two laps of a practised bot do", () => {
  const course = buildCourse(TRACKS[0].design);
  const lineOf = (inputs) => ghostOf(course, HOUSE_CAR, [...inputs, [120, 0, 1]]);
  const random = seededRandom(1);
  const laps = range(12).map(() => createBot(course, SKILLS.practised)(random).inputs);
  const lines = laps.map(lineOf);
  for (const [at, inputs] of laps.entries()) {
    const copy = structuredClone(inputs);
    const input = copy[random(copy.length)];
    input[1] += input[1] > 0 ? -1 : 1;
    const line = lineOf(copy);
    expect(lines.flatMap((other, which) => (isSameLine(line, other) ? which : []))).toEqual([at]);
  }
});
