// Sums to do in the head. Every answer is a whole number above 0.
import { type Message, msg } from "#kernel/messages.ts";
import { pick, type Random } from "#kernel/random.ts";
import type { Question } from "./questions.ts";

type Between = (least: number, most: number) => number;
type Sum = [text: Message, answer: number];

const whatIs = (sum: string): Message => msg("What is {sum}?", { sum });
const plus = (a: number, b: number): Sum => [whatIs(`${a} + ${b}`), a + b];
const minus = (answer: number, b: number): Sum => [whatIs(`${answer + b} − ${b}`), answer];
const times = (a: number, b: number): Sum => [whatIs(`${a} × ${b}`), a * b];
const divided = (answer: number, b: number): Sum => [whatIs(`${answer * b} ÷ ${b}`), answer];
const squared = (a: number): Sum => [whatIs(`${a}²`), a * a];
const percent = (rate: number, whole: number): Sum => [
  msg("What is {rate}% of {whole}?", { rate, whole }),
  (rate * whole) / 100,
];
const timesAfter = (a: number, b: number, c: number): Sum => [whatIs(`${a} + ${b} × ${c}`), a + b * c];

const LEVELS = {
  1: { seconds: 15, kinds: [(n) => plus(n(2, 20), n(2, 20)), (n) => minus(n(1, 15), n(2, 15))] },
  2: {
    seconds: 20,
    kinds: [
      (n) => plus(n(12, 99), n(12, 99)),
      (n) => minus(n(11, 60), n(12, 60)),
      (n) => times(n(3, 12), n(3, 12)),
      (n) => divided(n(3, 12), n(3, 12)),
    ],
  },
  3: {
    seconds: 30,
    kinds: [
      (n) => times(n(13, 49), n(6, 19)),
      (n) => divided(n(13, 40), n(4, 15)),
      (n) => minus(n(101, 499), n(101, 499)),
      (n) => squared(n(13, 30)),
      (n) => percent(5 * n(1, 19), 20 * n(2, 25)),
      (n) => timesAfter(n(11, 60), n(4, 12), n(4, 12)),
    ],
  },
} satisfies Record<number, { seconds: number; kinds: ((between: Between) => Sum)[] }>;

/** All different. Each level has far more sums than a round has questions. */
export function drawSums(
  level: keyof typeof LEVELS,
  count: number,
  random: Random,
  t: (text: Message) => string,
): Question[] {
  const { seconds, kinds } = LEVELS[level];
  const between: Between = (least, most) => least + random(most - least + 1);
  const sums = new Map<string, number>();
  while (sums.size < count) {
    const [text, answer] = pick(kinds, random)(between);
    sums.set(t(text), answer);
  }
  return [...sums].map(([text, correct]) => ({
    type: "number",
    text,
    correct,
    tolerance: 0,
    seconds,
  }));
}
