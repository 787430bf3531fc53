import fc from "fast-check";
import { expect, test } from "vitest";
import { numRuns, oddValue } from "#tests/support/hostile.ts";
import { inputsBody } from "../contract.ts";
import { prove } from "../tasks.ts";

test("any input log that the route lets through is played without a fault, and not past its limit", () => {
  const number = fc.oneof(
    { arbitrary: fc.integer({ min: -1, max: 17 }), weight: 20 },
    fc.integer(),
    oddValue,
  );
  fc.assert(
    fc.property(fc.array(fc.tuple(number, number, number, number), { maxLength: 4 }), (inputs) => {
      if (!inputsBody.safeParse({ inputs }).success) return;
      const proof = prove({
        setup: { seed: 1, difficulty: "easy", rulesVersion: 1 },
        inputs,
        mostTicks: 100,
      });
      expect(proof?.ticks ?? 0).toBeLessThanOrEqual(100);
    }),
    { numRuns: numRuns * 50 },
  );
});
