import fc from "fast-check";
import { expect, test } from "vitest";
import { builtInList } from "#play/public/server.ts";
import { numRuns } from "#tests/support/hostile.ts";
import { blanksOf, countHints, judge, namesOf } from "./guesses.ts";

const WORDS = [...builtInList("words", "en").keys()];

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
  expect(judge(guess, [...namesOf(word), ...(builtInList("words", "en").get(word) ?? [])])).toBe(verdict);
});

test.each([
  ["de", "Fuß", "die Füsse", "right"],
  ["de", "Eisbär", "ein Eisbaer", "right"],
  ["de", "Haus", "Häuser", "right"],
  ["de", "der Hund", "Hund", "right"],
  ["de", "Schal", "Schale", "close"],
  ["es", "oso polar", "los osos polares", "right"],
  ["es", "lápiz", "lapices", "right"],
  ["fr", "œuf", "l’oeuf", "right"],
  ["fr", "pomme de terre", "des pommes de terre", "right"],
  ["pt-BR", "anel", "os anéis", "right"],
  ["pt-BR", "estrela-do-mar", "estrelas do mar", "right"],
  ["en", "cap", "cape", "close"],
])("in %s, for %s, %s is %s", (language, word, guess, verdict) => {
  expect(judge(guess, [word], language)).toBe(verdict);
});

test("no guess that holds the word, or misses it by a letter, counts as one that may be shown", () => {
  fc.assert(
    fc.property(fc.constantFrom(...WORDS), fc.string(), fc.nat(), (word, other, place) => {
      const at = place % word.length;
      expect(judge(word.toUpperCase(), [word])).toBe("right");
      expect(judge(`${other} ${word}`, [word])).not.toBe("wrong");
      expect(judge(`${word.slice(0, at)}q${word.slice(at + 1)}`, [word])).not.toBe("wrong");
    }),
    { numRuns: 5 * numRuns },
  );
});

test("hints give the first letter, and never more than a third", () => {
  expect([0, 1].map((hints) => blanksOf("ice cream", hints))).toEqual(["___ _____", "i__ _____"]);
  expect(["猫", "cat", "yo-yo", "giraffe", "statue of liberty"].map(countHints)).toEqual([0, 1, 1, 2, 3]);
  expect(blanksOf("giraffe", 9).match(/_/g)).toHaveLength(5);
});
