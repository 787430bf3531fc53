// Finding a quiz, and what a member sees of it.
import { fold } from "#kernel/text.ts";
import type { List } from "#platform/public/contract.ts";
import type { Services } from "#platform/public/server.ts";
import { inEnglish, isoDate, type Translator } from "#platform/public/shared.ts";
import type { Reader } from "#platform/public/store.ts";
import { publicUsers } from "#site/public/server.ts";
import type { QuizSummary, QuizView, QuizzesQuery } from "../contract.ts";
import { type Draft, lacksOf } from "../rules/questions.ts";
import { BUILT_IN, type BuiltIn, USUAL_COUNT } from "./built-in.ts";
import { type Quiz, questionLists, quizzes, refusal } from "./collections.ts";
import { isLockedFor } from "./secrecy.ts";

/** A list has the latest of the shared quizzes that match. */
const SHARED_LISTED = 1000;

/** Another member's private quiz is as good as none. */
export async function loadVisible(reader: Reader, userId: string, id: string): Promise<Quiz> {
  const quiz = await reader.get(quizzes, id);
  if (!quiz || (quiz.userId !== userId && !quiz.shared)) throw refusal("quiz/not-found");
  return quiz;
}

export async function loadQuestions(reader: Reader, id: string): Promise<Draft[]> {
  const found = await reader.get(questionLists, id);
  if (!found) throw refusal("quiz/not-found");
  return found.questions;
}

function summaryOfBuiltIn(
  { id, title, description, count, questions }: BuiltIn,
  { t }: Translator,
): QuizSummary {
  return {
    id,
    title: t(title),
    source: "builtIn",
    author: null,
    description: t(description),
    shared: true,
    count,
    unfinishedCount: 0,
    usualCount: USUAL_COUNT,
    generated: !questions,
    changedAt: null,
  };
}

function summaryOf(quiz: Quiz, readerId: string, author = ""): QuizSummary {
  const { id, userId, title, shared, count, unfinishedCount, changedAt } = quiz;
  return {
    id,
    title,
    source: userId === readerId ? "own" : "shared",
    author,
    description: null,
    shared,
    count,
    unfinishedCount,
    usualCount: count,
    generated: false,
    changedAt: isoDate(changedAt),
  };
}

export async function toQuizView(
  reader: Reader,
  readerId: string,
  quiz: Quiz,
  questions: Draft[] | undefined,
): Promise<QuizView> {
  const author = (await publicUsers(reader, [quiz.userId])).get(quiz.userId);
  const unfinished = (questions ?? []).map((question, index) => ({
    index,
    lacks: lacksOf(question).map(({ field, message }) => ({ field, message: inEnglish(message) })),
  }));
  return {
    ...summaryOf(quiz, readerId, author?.username),
    version: quiz.version,
    locked: !questions,
    questions,
    unfinished: unfinished.filter(({ lacks }) => lacks.length > 0),
  };
}

/** At one moment, so that the version is that of the questions. */
export function readQuiz(
  { store, clock }: Services,
  userId: string,
  id: string,
  translator: Translator,
): Promise<QuizView> {
  return store.atOneMoment(async (reader) => {
    const builtIn = BUILT_IN.get(id);
    if (builtIn) {
      const locked =
        builtIn.questions !== undefined && (await isLockedFor(reader, id, { userId }, clock.now()));
      const questions = locked ? undefined : builtIn.questions?.(translator.t);
      return { ...summaryOfBuiltIn(builtIn, translator), version: 1, locked, questions, unfinished: [] };
    }
    const quiz = await loadVisible(reader, userId, id);
    const isLocked = await isLockedFor(reader, id, { userId, authorId: quiz.userId }, clock.now());
    return toQuizView(reader, userId, quiz, isLocked ? undefined : await loadQuestions(reader, id));
  });
}

/** For a copy or an export. */
export async function readWhole(
  services: Services,
  userId: string,
  id: string,
  translator: Translator,
): Promise<QuizView & { questions: Draft[] }> {
  const { questions, ...quiz } = await readQuiz(services, userId, id, translator);
  if (!questions) throw refusal(quiz.locked ? "quiz/being-played" : "quiz/generated");
  return { ...quiz, questions };
}

/** The caller's own, then the built-in ones, then those that others share. */
export async function listQuizzes(
  reader: Reader,
  userId: string,
  { q = "", source, page, size, sort }: QuizzesQuery,
  translator: Translator,
): Promise<List<QuizSummary>> {
  const words = fold(q).split(" ").filter(Boolean);
  const matching = words.length > 0 ? { search: { contains: words } } : {};
  const isWanted = (each: QuizSummary["source"]): boolean => (source ?? each) === each;
  const find = (where: { userId: string } | { shared: true }): Promise<Quiz[]> =>
    reader.find(quizzes, { where: { ...where, ...matching }, by: "changedAt", sort, limit: SHARED_LISTED });
  const all = [
    ...(isWanted("own") ? await find({ userId }) : []),
    ...[...BUILT_IN.values()].filter(
      ({ title }) => isWanted("builtIn") && words.every((word) => fold(translator.t(title)).includes(word)),
    ),
    ...(isWanted("shared") ? await find({ shared: true }) : []).filter((quiz) => quiz.userId !== userId),
  ];
  const shown = all.slice((page - 1) * size, page * size);
  const authors = await publicUsers(reader, [
    ...new Set(shown.flatMap((each) => ("userId" in each ? each.userId : []))),
  ]);
  const items = shown.map((each) =>
    "userId" in each
      ? summaryOf(each, userId, authors.get(each.userId)?.username)
      : summaryOfBuiltIn(each, translator),
  );
  return { items, page, size, total: all.length };
}
