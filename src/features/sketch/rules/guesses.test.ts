import fc from "fast-check";
import { expect, test } from "vitest";
import { textKey } from "#kernel/text.ts";
import { isRude } from "#site/public/server.ts";
import { numRuns } from "#tests/support/hostile.ts";
import { blanksOf, countHints, judge, namesOf } from "./guesses.ts";
import { WORDS } from "./words.ts";

test.each([
  ["ice cream", " ICE-créam! ", "right"],
  ["ice cream", "icecream", "right"],
  ["cat", "a Cat", "right"],
  ["cat", "cats", "right"],
  ["strawberry", "strawberries", "right"],
  ["aeroplane", "plane", "right"],
  ["Zug / Eisenbahn", "eisenbahn", "right"],
  ["AC/DC", "acdc", "right"],
  ["猫/ねこ", "ねこ", "right"],
  ["cat", "car", "close"],
  ["cat", "dog cat bird", "close"],
  ["giraffe", "girafe", "close"],
  ["horse", "hrose", "close"],
  ["polar bear", "bear", "close"],
  ["polar bear", "brown bear", "close"],
  ["snowman", "snow", "close"],
  ["television", "an old tv", "close"],
  ["猫", "黒猫", "close"],
  ["猫", "犬", "wrong"],
  ["cat", "dog", "wrong"],
  ["axe", "taxi", "wrong"],
  ["elephant", "a", "wrong"],
  ["AC/DC", "ac", "wrong"],
])("for %s, %s is %s", (word, guess, verdict) => {
  expect(judge(guess, word)).toBe(verdict);
});

test("no guess that holds the word, or misses it by a letter, counts as one that may be shown", () => {
  fc.assert(
    fc.property(fc.constantFrom(...WORDS), fc.string(), fc.nat(), (word, other, place) => {
      const at = place % word.length;
      expect(judge(word.toUpperCase(), word)).toBe("right");
      expect(judge(`${other} ${word}`, word)).not.toBe("wrong");
      expect(judge(`${word.slice(0, at)}q${word.slice(at + 1)}`, word)).not.toBe("wrong");
    }),
    { numRuns: 5 * numRuns },
  );
});

test("hints give the first letter, and never more than a third", () => {
  expect([0, 1].map((hints) => blanksOf("ice cream", hints))).toEqual(["___ _____", "i__ _____"]);
  expect(["猫", "cat", "yo-yo", "giraffe", "statue of liberty"].map(countHints)).toEqual([0, 1, 1, 2, 3]);
  expect(blanksOf("giraffe", 9).match(/_/g)).toHaveLength(5);
});

test("there are over 500 words, no name belongs to two, and none is rude", () => {
  const names = WORDS.flatMap((word) => [...new Set(namesOf(word).map(textKey))]);
  expect(WORDS.length).toBeGreaterThan(500);
  expect(names.filter((name, at) => names.indexOf(name) !== at)).toEqual([]);
  expect(WORDS.filter((word) => isRude(word))).toEqual([]);
});
