// The questions that a round gets.

import type { Random } from "#kernel/random.ts";
import { httpRefusal } from "#platform/public/http.ts";
import type { Services } from "#platform/public/server.ts";
import type { Translator } from "#platform/public/shared.ts";
import type { Reader } from "#platform/public/store.ts";
import { loadUser } from "#site/public/server.ts";
import { isFinished, type Question } from "../rules/questions.ts";
import { BUILT_IN } from "./built-in.ts";
import { quizzes, refusal } from "./collections.ts";
import { holdPictures } from "./pictures.ts";
import { loadQuestions, loadVisible } from "./reading.ts";
import { requireFreeToHost } from "./secrecy.ts";

export interface Playable {
  title: string;
  authorId?: string;
  questions: Question[];
}

export async function requirePlayable(
  reader: Reader,
  services: Services,
  quizId: string,
  hostId: string,
): Promise<void> {
  if (BUILT_IN.has(quizId)) return;
  // A guest can begin a duel, and its end shows the answers. Members' quizzes are for members to choose.
  if ((await loadUser(reader, hostId)).guest) throw httpRefusal("auth/members-only");
  const { userId, count } = await loadVisible(reader, hostId, quizId);
  if (count === 0) throw refusal("quiz/nothing-to-play");
  if (userId !== hostId)
    await requireFreeToHost(reader, services, quizId, { userId: hostId, authorId: userId });
}

/** A built-in quiz gives `count` questions at random, in that translator's language. A member's gives all that are finished. */
export async function loadPlayable(
  { store, clock }: Services,
  quizId: string,
  count: number,
  random: Random,
  translator: Translator,
): Promise<Playable> {
  const builtIn = BUILT_IN.get(quizId);
  if (builtIn)
    return { title: translator.t(builtIn.title), questions: builtIn.draw(count, random, translator) };
  return store.transaction(quizId, async (tx) => {
    const quiz = await tx.get(quizzes, quizId);
    if (!quiz) throw refusal("quiz/not-found");
    const questions = (await loadQuestions(tx, quizId)).filter(isFinished);
    if (questions.length === 0) throw refusal("quiz/nothing-to-play");
    await holdPictures(tx, quiz, questions, clock.now());
    return { title: quiz.title, authorId: quiz.userId, questions };
  });
}
