import { describe, expect, test } from "vitest";
import type { Wire } from "#kernel/live-game.ts";
import { must } from "#kernel/must.ts";
import { lengthOf, range, sum } from "#kernel/numbers.ts";
import { seededRandom } from "#kernel/random.ts";
import { handsOff, oneThumb, type Pilot, rammer, skilled } from "../../testing/pilots.ts";
import { buildOf, ROAD_BODIES } from "../bodies.ts";
import { HOUSE_CAR } from "../driving/car.ts";
import { type Design, footingAt, type Spot } from "../driving/course.ts";
import { TRACKS } from "../driving/tracks.ts";
import { FULL_LOCK, GAS, HANDLINGS, type HandlingKind } from "../driving/tuning.ts";
import { STARTER_CARS } from "../starter.ts";
import { caughtUp, LIVE_RACE } from "./live.ts";
import { type CarResult, copyRace, courseOf, newRace, type RaceState, resultsOf } from "./state.ts";
import { playOut, stepRace } from "./step.ts";
import { START_TICK } from "./tuning.ts";

const designOf = (id: string): Design => must(TRACKS.find((track) => track.id === id)).design;
const DESIGNS = ["old-airfield", "orchard-lanes", "midnight-grand-prix"].map(designOf);

/** So wide that it is a plain. */
const PLAIN: Design = {
  ...designOf("old-airfield"),
  width: 120,
  checkpoints: [2, 5],
  outline: [
    [0, 0],
    [150, 0],
    [300, 0],
    [300, 300],
    [0, 300],
    [-300, 300],
    [-300, 0],
    [-20, 0],
  ].map(([x = 0, y = 0]): Spot => [x, y]),
};

function raceOf(
  design: Design,
  count: number,
  { seed = 1, laps = 1, handling }: { seed?: number; laps?: number; handling?: HandlingKind } = {},
): RaceState {
  return newRace({
    design,
    laps,
    seed,
    cars: range(count).map(() => ({ figures: { ...HOUSE_CAR, handling }, skill: 0.6 })),
  });
}

function driven(race: RaceState, index: number, pilot: Pilot): CarResult[] {
  while (
    stepRace(
      race,
      race.cars.map((_, at) => (at === index ? pilot(race, at) : undefined)),
    )
  );
  return resultsOf(race);
}

/** Cars in mid-race on the plain, each at [x, y, speed], all heading along it. */
function placed(spots: [number, number, number][], handling?: HandlingKind): RaceState {
  const race = { ...raceOf(PLAIN, spots.length, { handling }), tick: 600 };
  race.cars.forEach(({ motion }, at) => {
    const [x, y, vx] = must(spots[at]);
    Object.assign(motion, { x, y, vx, vy: 0, hx: 1, hy: 0 });
  });
  return race;
}

function hold(race: RaceState, ticks: number, steer = 0): RaceState {
  for (const _tick of range(ticks))
    stepRace(
      race,
      race.cars.map(() => [steer, GAS]),
    );
  return race;
}

const speedsOf = ({ cars }: RaceState): number[] => cars.map(({ motion }) => lengthOf(motion.vx, motion.vy));

test("twelve wait for the lights, race two laps, and are placed by their times, also from a copy of the state", () => {
  const race = raceOf(designOf("midnight-grand-prix"), 12, { laps: 2 });
  expect(Math.max(...speedsOf(hold(race, START_TICK)))).toBe(0);
  for (const _tick of range(2400)) stepRace(race, []);
  expect(race.cars.toSorted((a, b) => b.progress - a.progress).map(({ place }) => place)).toEqual(
    range(12).map((at) => at + 1),
  );
  const copy = structuredClone(race);
  const results = resultsOf(playOut(race));
  expect(resultsOf(playOut(copy))).toEqual(results);
  const inOrder = results.toSorted((a, b) => a.place - b.place);
  expect(inOrder.map(({ lapsMs }) => sum(lapsMs))).toEqual(
    results.map(({ timeMs }) => must(timeMs)).sort((a, b) => a - b),
  );
  expect(stepRace(race, [])).toBeUndefined();
  // Stored races are replayed with these rules, so a change to this figure needs a new version.
  expect([LIVE_RACE.version, sum(results.map(({ timeMs }) => must(timeMs)))]).toEqual([1, 645_842]);
});

test("backing over the line and crossing it again is no lap", () => {
  const race = raceOf(designOf("old-airfield"), 1);
  for (const tick of range(START_TICK + 900))
    stepRace(race, [[0, must(race.cars[0]).gates < 0 || tick < START_TICK ? GAS : 2]]);
  expect(race.cars[0]).toMatchObject({ lapEnds: [], progress: expect.toSatisfy((progress) => progress < 5) });
});

test("whatever twelve drivers press between close walls, each stays by the road and has a place of its own", () => {
  const [race, random] = [raceOf(designOf("harbour-lights"), 12), seededRandom(1)];
  for (const _spell of range(60)) {
    const controls = race.cars.map(() => [(random(3) - 1) * FULL_LOCK, random(3) ? GAS : random(8)] as const);
    for (const _tick of range(20)) stepRace(race, controls);
    expect(new Set(race.cars.map(({ place }) => place)).size).toBe(12);
    for (const { motion } of race.cars)
      expect(footingAt(courseOf(race), motion.x, motion.y).room).toBeGreaterThan(0);
  }
  expect(Math.min(...race.cars.map(({ damage }) => damage))).toBeGreaterThan(0);
});

test("a car in another's wake gains on it, and one beside the wake does not", () => {
  const [leader = 0, towed = 0, beside] = speedsOf(
    hold(
      placed([
        [20, 0, 40],
        [5, 0, 40],
        [5, 6, 40],
      ]),
      120,
    ),
  );
  expect(towed - leader).toBeGreaterThan(1.5);
  expect(beside).toBeCloseTo(leader);
});

describe("ramming", () => {
  test("costs the car that hits its speed, its power and most of the damage, and the other car no speed", () => {
    const race = hold(
      placed([
        [10, 0, 20],
        [0, 0, 40],
      ]),
      40,
    );
    const [victim, hitter] = race.cars.map((car) => must(car));
    const [alone = 0] = speedsOf(hold(placed([[10, 0, 20]]), 40));
    expect(speedsOf(race)[0]).toBeGreaterThanOrEqual(alone);
    expect(speedsOf(race)[1]).toBeLessThan(alone - 3);
    expect([hitter?.isGhost, victim?.isGhost]).toEqual([true, false]);
    expect(hitter?.damage).toBeCloseTo(4 * must(victim).damage);
  });

  test("cannot be done by parking on the road", () => {
    const race = placed([
      [10, 0, 0],
      [0, 0, 40],
    ]);
    for (const _tick of range(30))
      stepRace(race, [
        [0, 0],
        [0, GAS],
      ]);
    expect(race.cars.map(({ bumps }) => bumps)).toEqual([0, 0]);
    expect(race.cars[1]?.motion.x).toBeGreaterThan(15);
  });

  test("leaves the heaviest car further behind the field than racing does, however it picks its victims", () => {
    function tally(pilot: Pilot): { behindMs: number; places: number; damage: number } {
      const races = DESIGNS.map((design, seed) =>
        driven(raceOf(design, 6, { seed, handling: "heavy" }), 3, pilot),
      );
      const timeOf = (result?: CarResult): number => must(result?.timeMs ?? undefined);
      return {
        behindMs: sum(races.map((all) => timeOf(all[3]) - sum(all.map(timeOf)) / 6)),
        places: sum(races.map((all) => must(all[3]).place)),
        damage: sum(races.map((all) => must(all[3]).damage)),
      };
    }
    const racing = tally(skilled(0.6));
    for (const reach of [5, 8, 15]) {
      const ramming = tally(rammer(0.6, reach));
      for (const key of ["behindMs", "places", "damage"] as const)
        expect(ramming[key], `${key} with a reach of ${reach}`).toBeGreaterThan(racing[key]);
    }
  });
});

test("with the assists a late thumb finishes unharmed, ahead of no steering and behind good driving", () => {
  for (const design of DESIGNS) {
    const [good, thumb, idle] = [skilled(0.85), oneThumb(seededRandom(1)), handsOff].map((pilot) =>
      must(driven(raceOf(design, 1), 0, pilot)[0]),
    );
    const share = must(thumb?.timeMs ?? undefined) / must(good?.timeMs ?? undefined);
    expect(share).toSatisfy((slower: number) => slower > 1.1 && slower < 1.45);
    expect(idle?.timeMs).toBeGreaterThan(must(thumb?.timeMs ?? undefined));
    expect(thumb?.damage).toBeLessThan(3);
  }
});

test("at full lock a grip car holds its line and a drift car slides, and a heavy one turns in last and is fastest", () => {
  const [grip, drift, heavy] = HANDLINGS.map((handling) => {
    const motionAfter = (ticks: number, steer: number) =>
      must(hold(placed([[0, -30, 35]], handling), ticks, steer).cars[0]).motion;
    return {
      slip: Math.abs(motionAfter(60, FULL_LOCK).slip),
      turned: motionAfter(12, FULL_LOCK).hy,
      speed: motionAfter(240, 0).vx,
    };
  });
  expect(grip?.slip).toBeLessThan(0.14);
  expect(drift?.slip).toBeGreaterThan(2 * must(grip).slip);
  expect(heavy?.turned).toBeLessThan(0.8 * Math.min(must(grip).turned, must(drift).turned));
  expect(heavy?.speed).toBeGreaterThan(Math.max(must(grip).speed, must(drift).speed) + 1);
});

test("the shop has every body, its first three cars handle in the three ways, and a photographed car has a build too", () => {
  const builds = STARTER_CARS.map(buildOf);
  expect(builds[0]).toEqual({ body: "bubble", handling: "grip", paint: "yellow" });
  expect(new Set(builds.map(({ body }) => body))).toEqual(new Set(ROAD_BODIES));
  expect(new Set(builds.slice(0, 3).map(({ handling }) => handling))).toEqual(new Set(HANDLINGS));
  for (const model of range(30).map((at) => `Photographed model ${at}`))
    expect(ROAD_BODIES).toContain(buildOf({ model, urlImage: "/api/images/1" }).body);
});

test("from what a snapshot carries, a browser puts its own car and the others where the server will have them", () => {
  const [server, sent]: [RaceState, unknown[]] = [raceOf(designOf("orchard-lanes"), 2), []];
  const wireOf = (pass: <Value>(value: Value, precision?: number) => Value): Wire => ({
    number: (value, precision = 1) => pass(value, precision),
    smooth: pass,
    angle: pass,
    flag: pass,
    layout: pass,
    oneOf: (_values, value) => pass(value),
  });
  const writing = wireOf((value, precision) => {
    sent.push(precision ? Math.round(Number(value) / precision) * precision : value);
    return value;
  });
  const reading = wireOf(() => sent.shift());
  while (server.tick < 1200) {
    for (const _tick of range(100)) stepRace(server, [undefined, handsOff(server, 1)]);
    const [browser, later] = [newRace(server.setup), copyRace(server)];
    for (const [race, wire] of [
      [server, writing],
      [browser, reading],
    ] as const) {
      LIVE_RACE.syncWorld(race, wire, 1);
      LIVE_RACE.syncPlayer(race, wire, 1);
    }
    for (const _tick of range(12)) {
      LIVE_RACE.predict(browser, 1, handsOff(browser, 1));
      stepRace(later, [undefined, handsOff(later, 1)]);
    }
    const [other, own] = caughtUp(browser, 1).cars.map(({ motion: { x, y } }, at) => {
      const { motion } = must(later.cars[at]);
      return lengthOf(x - motion.x, y - motion.y);
    });
    expect(own).toBeLessThan(0.1);
    expect(other).toBeLessThan(0.7);
  }
});
