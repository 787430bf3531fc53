import { gunzipSync } from "node:zlib";
import fc from "fast-check";
import { expect, test } from "vitest";
import { sliceInputs, ticksOfRuns } from "#kernel/input-runs.ts";
import { numRuns } from "#tests/support/hostile.ts";
import { proveRun } from "./proof.ts";

/** Its outcome depends on every control and their order. */
function counted() {
  const simulation = {
    version: 1,
    steps: 0,
    init: () => ({ hash: 0 }),
    step(state, [, control]) {
      simulation.steps++;
      return { hash: (state.hash * 31 + control + 1) % 1_000_003 };
    },
    outcome: ({ hash }) => hash,
    longest: () => 1000,
    faultOf: () => undefined,
    mostInputs: 1000,
  };
  const prove = (inputs, claim) =>
    proveRun(simulation, { body: Buffer.from(JSON.stringify({ inputs })), ...claim });
  return { simulation, prove };
}

const record = fc.array(fc.tuple(fc.integer({ min: 1, max: 9 }), fc.nat(2)), { maxLength: 12 });

test("a run in parts that overlap, repeat or leave gaps proves as it does whole, and no tick is played twice", () => {
  const parts = fc.array(fc.tuple(fc.nat(40), fc.nat(40)), { maxLength: 8 });
  fc.assert(
    fc.property(record, parts, (inputs, spans) => {
      const { simulation, prove } = counted();
      let last = { ticks: 0 };
      for (const [from, length] of spans) {
        const part = sliceInputs(inputs, from, from + length);
        const expected = from > last.ticks ? last.ticks : Math.max(last.ticks, from + ticksOfRuns(part));
        last = prove(part, { checkpoint: last.packed, from, isUnfinished: true });
        expect(last.ticks).toBe(expected);
      }
      const whole = prove(inputs, { checkpoint: last.packed });
      expect(simulation.steps).toBe(ticksOfRuns(inputs));
      expect(whole).toEqual(prove(inputs));
    }),
    { numRuns: numRuns * 10 },
  );
});

test.each([
  ["other inputs", [[9, 2]], {}],
  ["fewer inputs", [[3, 1]], {}],
  ["an earlier close", [[9, 1]], { cutAt: 4 }],
  ["another release", [[9, 1]], { release: "next" }],
])("a checkpoint is set aside for %s", (_name, inputs, claim) => {
  const { simulation, prove } = counted();
  const checkpoint = prove([[6, 1]], { from: 0, isUnfinished: true }).packed;
  const proof = prove(inputs, { ...claim, checkpoint });
  expect(simulation.steps).toBe(6 + proof.ticks);
  expect(proof).toEqual(prove(inputs, claim));
  expect(JSON.parse(String(gunzipSync(proof.packed)))).toEqual(sliceInputs(inputs, 0, claim.cutAt));
});
