import type { Random } from "#kernel/random.ts";
import type { Question } from "./questions.ts";

export function easySum(random: Random): Question {
  const [a, b] = [2 + random(18), 2 + random(18)];
  return { type: "number", text: `${a} + ${b}`, correct: a + b, tolerance: 0 };
}
