// The quizzes that a round can name.
import { range } from "#kernel/numbers.ts";
import type { Random } from "#kernel/random.ts";
import { defineRefusals } from "#platform/public/http.ts";
import type { Reader } from "#platform/public/store.ts";
import { easySum } from "../rules/arithmetic.ts";
import type { Question } from "../rules/questions.ts";

const { refusal } = defineRefusals({ "quiz/not-found": [404, "There is no such quiz."] });

export interface Playable {
  title: string;
  authorId?: string;
  questions: Question[];
}

export async function requirePlayable(_reader: Reader, quizId: string, _holderId: string): Promise<void> {
  if (quizId !== "arithmetic-1") throw refusal("quiz/not-found");
}

/** `count` is for a quiz whose questions are made as they are needed. */
export async function loadPlayable(
  _reader: Reader,
  _quizId: string,
  count: number | undefined,
  random: Random,
): Promise<Playable> {
  return { title: "Mental arithmetic", questions: range(count ?? 10).map(() => easySum(random)) };
}
