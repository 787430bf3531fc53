// The quizzes that come with Pitstop.
import type { Random } from "#kernel/random.ts";
import { drawSums } from "../rules/arithmetic.ts";
import type { Question } from "../rules/questions.ts";

/** Of questions in a round, unless its options say. */
export const USUAL_COUNT = 10;

export interface BuiltIn {
  id: string;
  title: string;
  description: string;
  /** null where its questions never run out. */
  count: number | null;
  /** Where they are fixed, and so can be read and copied. */
  questions?: Question[];
  draw(count: number, random: Random): Question[];
}

function arithmetic(level: 1 | 2 | 3, name: string, description: string): BuiltIn {
  return {
    id: `arithmetic-${level}`,
    title: `Mental arithmetic: ${name}`,
    description,
    count: null,
    draw: (count, random) => drawSums(level, count, random),
  };
}

const ALL: BuiltIn[] = [
  arithmetic(1, "easy", "Adding and subtracting small numbers."),
  arithmetic(2, "medium", "Times tables, and sums with two digits."),
  arithmetic(3, "hard", "Larger products, squares and percentages."),
];

export const BUILT_IN: ReadonlyMap<string, BuiltIn> = new Map(ALL.map((quiz) => [quiz.id, quiz]));
