import { msg } from "#kernel/messages.ts";
import { fold } from "#kernel/text.ts";
import { type Caller, hasRole } from "#platform/public/http.ts";
import { commitChange, defineFacts, type Services } from "#platform/public/server.ts";
import type { Translator } from "#platform/public/shared.ts";
import { newId, type Reader, type Transaction } from "#platform/public/store.ts";
import { audit, replaceImages, requireAccount } from "#site/public/server.ts";
import type { NewQuiz, QuizEdit, QuizView } from "../contract.ts";
import { type Draft, imageIdsOf, isFinished, LIMITS } from "../rules/questions.ts";
import { BUILT_IN } from "./built-in.ts";
import { type Quiz, questionLists, quizQuota, quizzes, refusal } from "./collections.ts";
import { copyPictures } from "./pictures.ts";
import { loadQuestions, loadVisible, readWhole, toQuizView } from "./reading.ts";

const act = defineFacts({
  "quiz/deleted": "Deleted a shared quiz",
});

async function save(
  tx: Transaction,
  now: number,
  head: Pick<Quiz, "id" | "userId" | "title" | "shared" | "version">,
  { before, questions, draft }: { before: Draft[]; questions: Draft[]; draft?: boolean },
): Promise<QuizView> {
  const { id, userId, title } = head;
  const count = questions.filter(isFinished).length;
  const quiz = {
    ...head,
    search: fold(title),
    count,
    unfinishedCount: questions.length - count,
    changedAt: now,
  };
  await replaceImages(tx, { ownerId: userId, before: imageIdsOf(before), after: imageIdsOf(questions), now });
  await tx.put(quizzes, quiz);
  if (questions !== before) await tx.put(questionLists, { id, questions });
  const view = await toQuizView(tx, userId, quiz, questions);
  // An editor saves every few seconds, and each reply is stored for its Idempotency-Key.
  return draft ? { ...view, questions: undefined } : view;
}

export async function addQuiz(
  tx: Transaction,
  now: number,
  userId: string,
  { title, shared = false, ...content }: NewQuiz,
): Promise<QuizView> {
  await requireAccount(tx, userId);
  await quizQuota.require(tx, userId);
  return save(tx, now, { id: newId(), userId, title, shared, version: 1 }, { ...content, before: [] });
}

export function createQuiz({ store, clock }: Services, userId: string, form: NewQuiz): Promise<QuizView> {
  return commitChange(store, userId, (tx) => addQuiz(tx, clock.now(), userId, form));
}

/** The copy is private, and has pictures of its own, so that it outlives the original's author. */
export async function copyQuiz(
  services: Services,
  userId: string,
  id: string,
  translator: Translator,
): Promise<QuizView> {
  const { title, source, questions } = await readWhole(services, userId, id, translator);
  await quizQuota.require(services.store, userId);
  return createQuiz(
    services,
    userId,
    source === "own"
      ? {
          title: translator.t(msg("Copy of {title}", { title })).slice(0, LIMITS.title).toWellFormed().trim(),
          questions,
        }
      : { title, questions: await copyPictures(services, userId, questions) },
  );
}

function loadToChange(reader: Reader, userId: string, id: string): Promise<Quiz> {
  if (BUILT_IN.has(id)) throw refusal("quiz/not-yours");
  return loadVisible(reader, userId, id);
}

export function editQuiz(
  { store, clock }: Services,
  userId: string,
  id: string,
  edit: QuizEdit,
): Promise<QuizView> {
  return commitChange(store, userId, async (tx) => {
    const quiz = await loadToChange(tx, userId, id);
    if (quiz.userId !== userId) throw refusal("quiz/not-yours");
    if (quiz.version !== edit.version) throw refusal("quiz/stale-version");
    const before = await loadQuestions(tx, id);
    const { title = quiz.title, shared = quiz.shared, questions = before, draft } = edit;
    const head = { id, userId, title, shared, version: quiz.version + 1 };
    return save(tx, clock.now(), head, { before, questions, draft });
  });
}

/** Staff may delete a quiz while it is shared. */
export function deleteQuiz({ store, clock }: Services, caller: Caller, id: string): Promise<{ id: string }> {
  return commitChange(store, caller.id, async (tx) => {
    const [{ userId }, now] = [await loadToChange(tx, caller.id, id), clock.now()];
    if (userId !== caller.id) {
      if (!hasRole(caller, "moderator")) throw refusal("quiz/not-yours");
      await audit(tx, caller, now, act("quiz/deleted"));
    }
    await replaceImages(tx, {
      ownerId: userId,
      before: imageIdsOf(await loadQuestions(tx, id)),
      after: [],
      now,
    });
    await tx.delete(quizzes, { id });
    await tx.delete(questionLists, { id });
    return { id };
  });
}
