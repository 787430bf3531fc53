import fc from "fast-check";
import { expect, test } from "vitest";
import { seededRandom } from "#kernel/random.ts";
import { newCode, readCode, spaced } from "./code.ts";
import { pointsFor, worthOf } from "./points.ts";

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
