import fc from "fast-check";
import { expect, test } from "vitest";
import { range } from "#kernel/numbers.ts";
import { seededRandom } from "#kernel/random.ts";
import { newCode, readCode, spaced } from "./code.ts";
import { awardsFor, pointsFor, worthOf } from "./points.ts";
import { dealTeams, smallestTeam, teamPointsOf, teamsOf } from "./teams.ts";

test("a code has no vowel or look-alike, and is read back however it is typed", () => {
  fc.assert(
    fc.property(fc.integer(), (seed) => {
      const code = newCode(seededRandom(seed));
      expect(code).toMatch(/^[^AEIOUYLQ\d]{6}$/);
      expect(readCode(` ${spaced(code).toLowerCase().replace(" ", " – ")}\n`)).toBe(code);
    }),
  );
});

test("each place earns more than the next, the last earns some, and a later round is worth more", () => {
  fc.assert(
    fc.property(
      fc.integer({ min: 1, max: 50 }),
      fc.integer({ min: 2, max: 100 }),
      fc.nat(),
      (round, players, at) => {
        const place = 1 + (at % (players - 1));
        expect(pointsFor(round, players, place, true)).toBeGreaterThan(
          pointsFor(round, players, place + 1, true),
        );
        expect(pointsFor(round, players, players, true)).toBeGreaterThanOrEqual(
          pointsFor(round, players, 1, false),
        );
        expect(pointsFor(round, players, 1, false)).toBeGreaterThan(0);
        expect(pointsFor(round + 1, players, 1, true)).toBeGreaterThan(worthOf(round));
      },
    ),
  );
});

test("a round gives places only if someone scored, and points only if it is no practice either", () => {
  fc.assert(
    fc.property(fc.array(fc.boolean(), { maxLength: 8 }), fc.boolean(), (scores, isPractice) => {
      const finishes = scores.map((scored, at) => ({ place: at + 1, scored }));
      const awards = awardsFor({ number: 1, isPractice }, finishes);
      const counts = scores.includes(true);
      expect(awards.map(({ place }) => place)).toEqual(
        finishes.map(({ place }) => (counts ? place : undefined)),
      );
      expect(awards.map(({ points }) => points > 0)).toEqual(scores.map(() => counts && !isPractice));
    }),
  );
});

const teamCount = fc.integer({ min: 2, max: 12 });

test("everyone is dealt into one team, and the teams stay within one of each other as latecomers join", () => {
  fc.assert(
    fc.property(fc.nat(60), teamCount, fc.nat(15), fc.integer(), (size, count, late, seed) => {
      const players = range(size).map((id) => ({ id }));
      const room = dealTeams(players, count, ({ id }) => id % 3, seededRandom(seed));
      expect(room.map(({ id }) => id).sort((a, b) => a - b)).toEqual(range(size));
      for (const _ of range(late + 1)) {
        const sizes = teamsOf(count).map(({ id }) => room.filter(({ teamId }) => teamId === id).length);
        expect(sizes.reduce((a, b) => a + b)).toBe(room.length);
        expect(Math.max(...sizes) - Math.min(...sizes)).toBeLessThanOrEqual(1);
        room.push({ teamId: smallestTeam(count, room) });
      }
    }),
  );
});

test("the strongest and the weakest are dealt together, and no two teams share a name, a colour or a shape", () => {
  const dealt = dealTeams(
    [1, 2, 3, 4].map((points) => ({ points })),
    2,
    ({ points }) => points,
    seededRandom(1),
  );
  expect(teamPointsOf(dealt.map((each) => ({ ...each, points: each.points * 100 })))).toEqual({
    foxes: 250,
    whales: 250,
  });
  for (const key of ["id", "name", "colour", "shape"])
    expect(new Set(teamsOf(12).map((team) => team[key])).size).toBe(12);
});

test("size gives a team no edge", () => {
  fc.assert(
    fc.property(fc.array(fc.nat(5000), { minLength: 1 }), fc.integer({ min: 2, max: 5 }), (earned, times) => {
      const team = (teamId) => earned.map((points) => ({ teamId, points }));
      const { foxes, whales, ...others } = teamPointsOf([
        ...team("foxes"),
        ...range(times).flatMap(() => team("whales")),
      ]);
      expect([whales, others]).toEqual([foxes, {}]);
      expect(foxes).toBeGreaterThanOrEqual(Math.min(...earned));
      expect(foxes).toBeLessThanOrEqual(Math.max(...earned));
    }),
  );
});
