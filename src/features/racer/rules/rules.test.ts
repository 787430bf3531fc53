import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { range } from "#kernel/numbers.ts";
import { seededRandom } from "#kernel/random.ts";
import { brandNew, nextUpgrade, PARTS, repairCost, salePrice, upgrade } from "./cars.ts";
import { levelOf } from "./driver.ts";
import { houseDrivers } from "./house.ts";
import { finishMs, runRace, showMs } from "./race.ts";
import { plainLapMs } from "./simulation.ts";
import { STARTER_CARS, STARTER_MAPS } from "./starter.ts";
import { FIELD, generateTrack } from "./track.ts";
import { STYLES } from "./tuning.ts";

const maps = STARTER_MAPS.map((map) => ({ ...map, track: generateTrack(map) }));
const [airfield, orchard] = maps;
const level = fc.integer({ min: 1, max: 10 });
const stats = { engineLevel: level, wheelsLevel: level, turbo: fc.nat(100) };
const plain = { engineLevel: 5, wheelsLevel: 5, turbo: 50, damage: 0 };
const person = (more = {}) => ({ car: plain, style: "normal", isHouse: false, racesToday: 0, ...more });
const SEEDED = { seed: 4, numRuns: 60 };

test("levels come at 100, 300, 600 and 4,500 respect", () => {
  expect([0, 99, 100, 299, 300, 600, 4499, 4500].map(levelOf)).toEqual([1, 1, 2, 2, 3, 4, 9, 10]);
});

test("a repair costs 0.2% of the price a point, rounded up", () => {
  expect(
    [
      [1200, 7],
      [1000, 100],
      [1, 1],
      [35_000, 0],
    ].map(([price, damage]) => repairCost({ price, damage })),
  ).toEqual([17, 200, 1, 0]);
});

test("upgrades end at a cap within the scale, and a sale never brings back what was spent", () => {
  const cars = fc.record({ ...stats, price: fc.integer({ min: 1, max: 1e9 }) });
  fc.assert(
    fc.property(cars, fc.nat(100), (stock, damage) => {
      let [car, spent] = [{ ...brandNew(stock), damage }, stock.price];
      for (const part of [...PARTS, ...PARTS]) {
        const work = upgrade(car, part);
        if (work.ok) [car, spent] = [work.value.car, spent + work.value.cost];
        expect(salePrice(car)).toSatisfy((price) => Number.isInteger(price) && price >= 0 && price < spent);
      }
      expect(PARTS.map((part) => nextUpgrade(car, part))).toEqual([undefined, undefined, undefined]);
      expect([car.engineLevel, car.turbo]).toEqual([
        Math.min(10, stock.engineLevel + 2),
        Math.min(100, stock.turbo + 20),
      ]);
    }),
    SEEDED,
  );
});

test("a track is a closed course inside the field that never crosses itself", () => {
  const side = (a, b, c) => Math.sign((b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x));
  const cross = ([a, b], [c, d]) => side(a, b, c) * side(a, b, d) < 0 && side(c, d, a) * side(c, d, b) < 0;
  fc.assert(
    fc.property(fc.string({ unit: "grapheme" }), fc.nat(100), (name, twistiness) => {
      const track = generateTrack({ name, twistiness });
      const pieces = track.map((point, at) => [point, track[(at + 1) % track.length]]);
      const lengths = pieces.map(([a, b]) => Math.hypot(a.x - b.x, a.y - b.y));
      expect(Math.max(...lengths) / Math.min(...lengths)).toBeLessThan(1.2);
      expect(pieces.some((one) => pieces.some((other) => cross(one, other)))).toBe(false);
      expect(
        track.every(({ x, y }) => x > 30 && y > 30 && x < FIELD.width - 30 && y < FIELD.height - 30),
      ).toBe(true);
    }),
    { ...SEEDED, numRuns: 40 },
  );
});

describe("a race", () => {
  test("places every car once, by time, and follows from its seed", () => {
    const entrant = fc.record({
      car: fc.record({ ...stats, damage: fc.nat(99) }),
      style: fc.constantFrom(...STYLES),
      isHouse: fc.boolean(),
      racesToday: fc.nat(40),
    });
    fc.assert(
      fc.property(
        fc.constantFrom(...maps),
        fc.array(entrant, { minLength: 2, maxLength: 10 }),
        fc.nat(),
        (map, entrants, seed) => {
          const outcomes = runRace(map, entrants, seededRandom(seed));
          const byPlace = outcomes.toSorted((a, b) => a.place - b.place);
          expect(byPlace.map(({ place }) => place)).toEqual(range(entrants.length).map((at) => at + 1));
          expect(byPlace.map(finishMs)).toEqual(outcomes.map(finishMs).sort((a, b) => a - b));
          for (const [at, { prize, respect, damage }] of outcomes.entries()) {
            expect(entrants[at].car.damage + damage).toBeLessThanOrEqual(100);
            if (entrants[at].isHouse || entrants[at].racesToday >= 30)
              expect([prize, respect, damage]).toEqual([0, 0, 0]);
          }
          expect(runRace(map, entrants, seededRandom(seed))).toEqual(outcomes);
        },
      ),
      SEEDED,
    );
  });

  test("pays the first five, and the sixth car takes damage but wins nothing", () => {
    const outcomes = runRace(
      airfield,
      range(6).map(() => person()),
      seededRandom(1),
    ).sort((a, b) => a.place - b.place);
    expect(outcomes.map(({ prize }) => prize)).toEqual([600, 420, 300, 210, 150, 0]);
    expect(outcomes[5]).toMatchObject({ respect: 0, damage: 6 });
  });

  test("does half the damage to the careful, and half as much again to the aggressive", () => {
    expect(
      runRace(
        airfield,
        STYLES.map((style) => person({ style })),
        seededRandom(1),
      ).map(({ damage }) => damage),
    ).toEqual([6, 3, 9]);
  });

  test("gives no seat an edge", () => {
    const random = seededRandom(2);
    const wins = [0, 0, 0];
    for (const _ of range(900))
      wins[
        runRace(
          { ...airfield, laps: 1 },
          wins.map(() => person()),
          random,
        ).findIndex(({ place }) => place === 1)
      ]++;
    // Three standard deviations are 42.
    for (const count of wins) expect(Math.abs(count - 300)).toBeLessThan(42);
  });

  test("suits an engine on straights and wheels in corners, and damage slows", () => {
    const [strong, nimble] = [
      { ...plain, engineLevel: 8 },
      { ...plain, wheelsLevel: 8 },
    ];
    expect(plainLapMs(strong, airfield)).toBeLessThan(plainLapMs(nimble, airfield));
    expect(plainLapMs(nimble, orchard)).toBeLessThan(plainLapMs(strong, orchard));
    expect(plainLapMs({ ...plain, turbo: 90 }, orchard)).toBeLessThan(plainLapMs(plain, orchard));
    expect(plainLapMs({ ...plain, damage: 30 }, orchard)).toBeGreaterThan(plainLapMs(plain, orchard));
  });

  test("is on show for 20 to 40 seconds, whatever its laps", () => {
    for (const laps of range(10))
      expect(showMs({ laps: laps + 1 })).toSatisfy((ms) => ms >= 20_000 && ms <= 40_000);
  });
});

test("house drivers have names of their own and cars of about the level", () => {
  fc.assert(
    fc.property(fc.integer({ min: 1, max: 30 }), fc.nat(), (driverLevel, seed) => {
      const house = houseDrivers(driverLevel, 5, ["Max Revs"], seededRandom(seed));
      expect(new Set(["Max Revs", ...house.map(({ name }) => name)]).size).toBe(6);
      for (const { car } of house) expect([0, 1]).toContain(Math.min(driverLevel, 10) - car.levelRequired);
    }),
    SEEDED,
  );
});

test("each starter car has a picture of its own", () => {
  expect(new Set(STARTER_CARS.map(({ urlImage }) => urlImage)).size).toBe(STARTER_CARS.length);
});
