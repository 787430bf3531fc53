import fc from "fast-check";
import { expect, test } from "vitest";
import { ticksOfRuns } from "./input-runs.ts";
import { Recording } from "./recording.ts";
import { playInputs } from "./simulation.ts";

/** It changes its state in place, depends on the order of the inputs, and ends at a 0. */
const simulation = {
  init: () => ({ hash: 1 }),
  step: (state, [, key]) =>
    key === 0 ? undefined : Object.assign(state, { hash: (state.hash * 31 + key) % 65_521 }),
};
const inputs = fc.array(fc.tuple(fc.integer({ min: 1, max: 700 }), fc.integer({ min: 1, max: 3 })), {
  maxLength: 8,
});

test("any seeks, and then playing on, arrive where the inputs lead", () => {
  fc.assert(
    fc.property(inputs, fc.array(fc.nat(5000), { maxLength: 5 }), (given, ticks) => {
      const run = { inputs: structuredClone(given) };
      const recording = new Recording(simulation, run);
      const stateAt = (mostTicks) =>
        playInputs(simulation, simulation.init(), run.inputs, { mostTicks }).state;
      for (const tick of ticks) {
        while (!recording.seek(tick));
        expect(recording.state).toEqual(stateAt(tick));
      }
      recording.seekEnd();
      for (const key of [2, 0, 2]) recording.play([1, key]);
      expect(ticksOfRuns(run.inputs)).toBe(ticksOfRuns(given) + 2);
      expect(recording.state).toEqual(stateAt(Infinity));
    }),
    { seed: 1, numRuns: 50 },
  );
});
