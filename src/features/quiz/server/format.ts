import { randomInt } from "node:crypto";
import { z } from "zod";
import { msg, nested } from "#kernel/messages.ts";
import { shuffled } from "#kernel/random.ts";
import { id } from "#platform/public/contract.ts";
import { translatorFor } from "#platform/public/server.ts";
import { matchFormat } from "#play/public/server.ts";
import { imageUrl } from "#site/public/shared.ts";
import { deal } from "../rules/answers.ts";
import { authorKeyOf, type QuizContent, type QuizState, quizGame } from "../rules/game.ts";
import { LIMITS, type Question } from "../rules/questions.ts";
import { BUILT_IN, DEFAULT_QUIZ, USUAL_COUNT } from "./built-in.ts";
import { quizzes } from "./collections.ts";
import { loadPlayable, requirePlayable } from "./playable.ts";

/** To read it, for the whole room to answer, and for the reveal. */
const USUAL_SECONDS_A_QUESTION = 24;
/** Of a built-in quiz, to choose among. None of those with fixed questions has more. */
const MOST_DRAWN = 200;

/** Those that the room has not seen, and then those that it saw longest ago. They keep their order. */
function freshest(questions: Question[], seen: Question[], count: number): Question[] {
  const keyOf = ({ text, picture, imageId }: Question): string => [text, picture, imageId].join();
  const lastSeen = new Map(seen.map((question, at) => [keyOf(question), at]));
  const seenAt = (question: Question): number => lastSeen.get(keyOf(question)) ?? -1;
  const chosen = new Set(questions.toSorted((a, b) => seenAt(a) - seenAt(b)).slice(0, count));
  return questions.filter((question) => chosen.has(question));
}

const options = z.strictObject({
  quizId: id.default(DEFAULT_QUIZ).meta({ title: msg("Quiz"), picker: "quiz" }),
  speed: z
    .boolean()
    .default(true)
    .meta({ title: msg("A quicker answer earns more") }),
  shuffle: z
    .boolean()
    .default(false)
    .meta({ title: msg("Shuffle the questions and their choices") }),
  count: z
    .int()
    .min(0)
    .max(LIMITS.questions)
    .default(0)
    .meta({ title: msg("Questions (0 for the usual number)") }),
  auto: z
    .boolean()
    .default(false)
    .meta({ title: msg("Go on by itself after each answer") }),
});
export type QuizOptions = z.output<typeof options>;

export const format = matchFormat<QuizState, QuizContent, QuizOptions>(quizGame, {
  options,
  isPlayableAlone: true,
  card: { line: msg("Answer questions on your phone, right and quickly."), kind: "knowing" },
  live: {
    secondsFor: ({ count }) => (count || USUAL_COUNT) * USUAL_SECONDS_A_QUESTION,
    async estimateSeconds(reader, { quizId, count }) {
      const quiz = await reader.get(quizzes, quizId);
      return quiz?.count ? Math.min(quiz.count, count || quiz.count) * USUAL_SECONDS_A_QUESTION : undefined;
    },
  },
  describe: ({ speed }) =>
    speed ? quizGame.description : msg("Everyone answers the same questions, and speed does not matter."),
  requireUsable: (reader, { quizId }, holderId, services) =>
    requirePlayable(reader, services, quizId, holderId),
  async subjectOf(reader, { quizId }) {
    const builtIn = BUILT_IN.get(quizId);
    return builtIn ? nested(builtIn.title) : (await reader.get(quizzes, quizId))?.title;
  },
  async makeSetup(services, { quizId, speed, shuffle, count, auto }, earlier = [], _players, language) {
    const random = (bound: number): number => randomInt(bound);
    const seen = earlier.flatMap((content) => content.questions.map(({ question }) => question));
    const wanted = count || (BUILT_IN.has(quizId) ? USUAL_COUNT : Infinity);
    const drawn = Math.max(wanted, Math.min(wanted + seen.length, MOST_DRAWN));
    const { title, authorId, questions } = await loadPlayable(
      services,
      quizId,
      drawn,
      random,
      translatorFor(language),
    );
    const chosen = freshest(shuffle ? shuffled(questions, random) : questions, seen, wanted);
    return {
      title,
      authorKey: authorId === undefined ? undefined : authorKeyOf(authorId),
      questions: chosen.map((question) => deal(question, shuffle, random)),
      isTimed: speed,
      isAutomatic: auto,
    };
  },
  picturesOf: ({ questions }) =>
    questions.flatMap(({ question }) => (question.imageId ? imageUrl(question.imageId) : [])),
});
