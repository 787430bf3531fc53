import fc from "fast-check";
import { expect, test } from "vitest";
import { numRuns, oddValue } from "#tests/support/hostile.ts";
import { readAnswer, SET_NAMES, SETS } from "../rules/symbols.ts";

test("any typed answer is refused, or read as symbols of its set", () => {
  const words = fc.array(
    fc.oneof(
      fc.constantFrom(...Object.values(SETS).flat(), " ", ","),
      oddValue.map((each) => `${JSON.stringify(each)}`.slice(1, 9)),
    ),
  );
  fc.assert(
    fc.property(fc.constantFrom(...SET_NAMES), words, (set, typed) => {
      const read = readAnswer(set, typed.join(""));
      expect(!read.ok || read.value.every((symbol) => SETS[set].includes(symbol))).toBe(true);
    }),
    { numRuns: numRuns * 50 },
  );
});
