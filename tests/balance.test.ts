import { expect, test } from "vitest";
import { playBot, standStill } from "#features/chase/server/bot.ts";
import { plainLapMs } from "#features/racer/rules/simulation.ts";
import { JOBS, STARTER_CARS } from "#features/racer/rules/starter.ts";
import { skilled } from "#features/racer/testing/pilots.ts";
import { bestStyles, mapsOfLevel, upsetRate, worstRepairShare } from "../bench/racer/balance.ts";
import { career } from "../bench/racer/career.ts";
import { driving, takingsAt, waiting } from "../bench/racer/driven.ts";

test.for([false, true])(
  "a career (with company: %s) reaches level 2 in ten races and the best car in 200 to 500",
  (company) => {
    for (const seed of [0, 1, 2]) {
      const { level2, bestCar } = career(seed, company);
      expect(level2).toBeLessThanOrEqual(10);
      expect(bestCar).toSatisfy((races) => races >= 200 && races <= 500);
    }
  },
);

test("a repair costs less than a mid-field prize", () => {
  expect(worstRepairShare()).toBeLessThan(1);
});

test("a slightly worse car wins sometimes, a much worse one almost never", () => {
  expect(upsetRate(1, 300)).toSatisfy((rate) => rate > 0.03 && rate < 0.3);
  expect(upsetRate(3, 300)).toBeLessThan(0.01);
});

test("no style is best everywhere, and at no level is one car", () => {
  expect(new Set(bestStyles(20)).size).toBe(3);
  for (let level = 1; level <= 10; level++) {
    const cars = STARTER_CARS.filter(({ levelRequired }) => levelRequired <= level).map((car) => ({
      ...car,
      damage: 0,
    }));
    const best = mapsOfLevel(level).map(
      (map) => cars.toSorted((a, b) => plainLapMs(a, map) - plainLapMs(b, map))[0],
    );
    expect(best[0], `level ${level}`).not.toBe(best[1]);
  }
});

test("a Quick Race at a silver medal's pace pays twice as much as letting the driver race, and more than a 15-minute job", () => {
  const { profit } = takingsAt(
    1,
    driving(() => skilled(0.45)),
    1,
  );
  expect(profit).toBeGreaterThan(2 * takingsAt(1, waiting, 20).profit);
  expect(profit).toBeGreaterThan(JOBS.find(({ busyHours }) => busyHours === 0.25).money);
});

test("in Monster Chase, standing still loses within a minute", () => {
  for (const difficulty of ["easy", "normal", "hard"]) {
    for (let seed = 0; seed < 10; seed++) expect(standStill(seed, difficulty).tick).toBeLessThan(3600);
  }
});

test("a bot lasts 2 to 5 minutes on normal, longer on easy, shorter on hard, and usually meets a boss", () => {
  const [easy, normal, hard] = ["easy", "normal", "hard"].map(
    (difficulty) =>
      Array.from({ length: 15 }, (_, seed) => playBot(seed, difficulty).state).sort(
        (a, b) => a.tick - b.tick,
      )[7],
  );
  expect(normal.tick / 3600).toSatisfy((minutes) => minutes >= 2 && minutes <= 5);
  expect([easy.tick > normal.tick, hard.tick < normal.tick, normal.level >= 5]).toEqual([true, true, true]);
});
