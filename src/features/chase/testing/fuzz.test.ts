import fc from "fast-check";
import { expect, test } from "vitest";
import { numRuns, oddValue } from "#tests/support/hostile.ts";
import { prove } from "../tasks.ts";

test.each([
  [{ difficulty: "easy" }, 17],
  [{ mode: "survival", character: "scout", arena: "meadow", minutes: 1 }, 260],
  [{ mode: "survival", character: "wisp", arena: "glacier", minutes: 1, danger: 5, rulesVersion: 2 }, 260],
])("any input log for %j is refused, or played without a fault and not past its limit", (terms, max) => {
  const number = fc.oneof({ arbitrary: fc.integer({ min: -1, max }), weight: 20 }, fc.integer(), oddValue);
  fc.assert(
    fc.property(fc.array(fc.tuple(number, number, number, number), { maxLength: 4 }), (inputs) => {
      const { outcome } = prove({
        setup: { seed: 1, rulesVersion: 1, ...terms },
        body: Buffer.from(JSON.stringify({ inputs })),
        mostTicks: 100,
      });
      expect(outcome?.ticks ?? 0).toBeLessThanOrEqual(100);
    }),
    { numRuns: numRuns * 25 },
  );
});
