import fc from "fast-check";
import { expect, test } from "vitest";
import { readAnswer, SET_NAMES, SETS } from "./symbols.ts";

const NAMES = "zero one two three four five six seven eight nine".split(" ");

test("any mix of words and letters, in any case and with any spaces or commas, is the same answer", () => {
  const typed = fc.record({
    index: fc.nat(),
    isShort: fc.boolean(),
    isLoud: fc.boolean(),
    gap: fc.constantFrom("", " ", ",", " , ", "\u00a0", "，"),
  });
  fc.assert(
    fc.property(
      fc.constantFrom(...SET_NAMES),
      fc.array(typed, { minLength: 1, maxLength: 40 }),
      (set, entries) => {
        const symbols = entries.map(({ index }) => SETS[set][index % SETS[set].length]);
        const words = entries.map(({ isShort, isLoud, gap }, at) => {
          const word = isShort ? symbols[at][0] : (NAMES[symbols[at]] ?? symbols[at]);
          return gap + (isLoud ? word.toUpperCase() : word);
        });
        expect(readAnswer(set, words.join(""))).toEqual({ ok: true, value: symbols });
      },
    ),
    { seed: 6, numRuns: 400 },
  );
});

test.for([
  ["classic", "red gren blue", "gren"],
  ["classic", "cyan", "cyan"],
  ["numbers", "1 t", "t"],
  ["arrows", "↑ upp", "upp"],
  ["classic", " , ", ""],
])("in %s, the word of %j that is no symbol is %j", ([set, text, reason]) => {
  expect(readAnswer(set, text)).toEqual({ ok: false, reason });
});
