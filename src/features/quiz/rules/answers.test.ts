import fc from "fast-check";
import { expect, test } from "vitest";
import { range } from "#kernel/numbers.ts";
import { seededRandom } from "#kernel/random.ts";
import { oddValue } from "#tests/support/hostile.ts";
import { QUESTIONS } from "../testing/samples.ts";
import { askedOf, deal, describeAnswer, mark, readAnswer, solutionOf } from "./answers.ts";
import { generalKnowledge } from "./general-knowledge.ts";

const dealt = (question, seed = 1, isShuffled = false) =>
  deal({ text: "?", ...question }, isShuffled, seededRandom(seed));

function marked(question, value, ms = 0, isTimed = true) {
  const read = readAnswer(question, value);
  return read.ok ? mark(question, { answer: read.value, ms }, isTimed) : "refused";
}

test.each([
  ["Émile Zola", " emile  ZOLA! ", true],
  ["Łódź", "lodz", true],
  ["Tromsø", "Tromso", true],
  ["Straße", "STRASSE", true],
  ["İstanbul", "istanbul", true],
  ["Hawaiʻi", "Hawai`i", true],
  ["New York", "new-york", true],
  ["東京", "東京。", true],
  ["1,000", "1000", true],
  ["1.5", "1,5", true],
  ["3,5", "3.5", true],
  ["1.5", "15", false],
  ["-4", "4", false],
  ["C++", "C", false],
  ["?", "!", false],
  ["Zola", "Zol", false],
])("where %j is accepted, %j is right: %s", (accepted, typed, correct) => {
  expect(marked(dealt({ type: "text", accepted: [accepted] }), typed).correct).toBe(correct);
});

test.each([
  [3.5, 0, "3,5", true],
  [3.5, 0, 3.5, true],
  [3.5, 0, "3,50", true],
  [3.5, 0, "35", false],
  [-3.5, 0, "-3,5", true],
  [3.125, 0, "3,125", true],
  [1500, 0, "1.500", true],
  [1234.5, 0, "1\u202f234,5", true],
  [1500, 0, "1,500", true],
  [1500, 0, "1 500", true],
  [1500, 0, 1.5, false],
  [1234, 0, 1.234, false],
  [1234567.5, 0, "1.234.567,5", true],
  [-4, 0, "−4", true],
  [0.1, 0.3, "0.4", true],
  [0.1, 1000.1, "1000.2", true],
  [0.1, 0.3, "0.4001", false],
  [9_460_730_472_580, 0, "9460730472581", false],
  [0, 0, "0.0000000000000001", false],
])("%d ± %d, answered with %j, is right: %s", (correct, tolerance, typed, isRight) => {
  expect(marked(dealt({ type: "number", correct, tolerance }), typed)).toEqual({
    correct: isRight,
    points: isRight ? 1000 : 0,
  });
});

test.each([
  [{}, [0], true],
  [{}, 2, true],
  [{}, [1], false],
  [{}, [0, 2], "refused"],
  [{}, [3], "refused"],
  [{}, [], "refused"],
  [{ pickAll: true }, [2, 0], true],
  [{ pickAll: true }, [0], false],
  [{ pickAll: true }, [0, 1, 2], false],
  [{ pickAll: true }, [0, 0], "refused"],
])("with the first and third choices right and %j, %j is %s", (more, value, expected) => {
  const result = marked(dealt({ type: "choice", choices: ["a", "b", "c"], correct: [0, 2], ...more }), value);
  expect(result.correct ?? result).toBe(expected);
});

test.each([
  [{}, 0, true, 1000],
  [{}, 5000, true, 875],
  [{}, 20_000, true, 500],
  [{}, 21_000, true, 500],
  [{ points: 2000, seconds: 30 }, 10_000, true, 1667],
  [{ points: 0 }, 0, true, 0],
  [{}, 19_000, false, 1000],
])("a right answer to %j after %d ms, timed: %s, earns %d", (more, ms, isTimed, points) => {
  expect(marked(dealt({ type: "truefalse", correct: true, ...more }), true, ms, isTimed).points).toBe(points);
});

test("with no tolerance a closer number never earns less, however slow it was", () => {
  const [whole, ms] = [fc.integer({ min: -9999, max: 9999 }), fc.nat(20_000)];
  fc.assert(
    fc.property(
      whole,
      fc.nat(50),
      fc.integer({ min: 1, max: 500 }),
      ms,
      ms,
      (correct, near, further, a, b) => {
        const question = dealt({ type: "number", correct });
        const [closer, other] = [
          marked(question, correct + near, a),
          marked(question, correct - near - further, b),
        ];
        expect(closer.points).toBeGreaterThanOrEqual(other.points + (near === 0 ? 1 : 0));
      },
    ),
  );
});

const anyDealt = fc
  .tuple(fc.constantFrom(...QUESTIONS.slice(0, 7), ...generalKnowledge(String)), fc.nat(), fc.boolean())
  .map(([question, seed, isShuffled]) => dealt(question, seed, isShuffled));

test("the solution earns all the points however a question is dealt, and the question as asked does not hold it", () => {
  fc.assert(
    fc.property(anyDealt, (each) => {
      const { type, points = 1000 } = each.question;
      if (type !== "poll") expect(marked(each, solutionOf(each))).toEqual({ correct: true, points });
      expect(JSON.stringify(askedOf(each))).not.toMatch(/"(correct|accepted|pairs|tolerance|explanation)":/);
      if (type === "order" || type === "pairs")
        expect(solutionOf(each)).not.toEqual(range(each.choices.length));
    }),
    { numRuns: 400 },
  );
});

test("shuffled choices keep their right answer, two things to order come either way, and equal ones may swap", () => {
  for (const seed of range(20)) {
    const each = dealt(QUESTIONS[0], seed, true);
    expect(describeAnswer(each, solutionOf(each))).toBe("Lima");
  }
  const firsts = range(20).map((seed) => dealt({ type: "order", choices: ["a", "b"] }, seed).choices[0]);
  expect(new Set(firsts).size).toBe(2);
  const twins = {
    question: { type: "order", text: "?", choices: ["a", "a", "b"] },
    choices: ["b", "a", "a"],
  };
  expect(
    [
      [1, 2, 0],
      [2, 1, 0],
      [0, 1, 2],
    ].map((value) => marked(twins, value).correct),
  ).toEqual([true, true, false]);
});

test("any value is refused, or earns whole points within the question's worth", () => {
  fc.assert(
    fc.property(
      anyDealt,
      fc.oneof(oddValue, fc.array(fc.nat(5)), fc.double()),
      fc.nat(300_000),
      (each, value, ms) => {
        const { points = 0 } = marked(each, value, ms);
        expect(Number.isInteger(points) && points >= 0 && points <= (each.question.points ?? 1000)).toBe(
          true,
        );
      },
    ),
    { numRuns: 1000 },
  );
});
