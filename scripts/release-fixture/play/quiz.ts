import { fileNameOf } from "#features/quiz/drawings.ts";
import { QUESTIONS } from "#features/quiz/testing/samples.ts";
import { pictureForm } from "../client.ts";
import type { Unfinished } from "../format.ts";
import { openParty, settleRound, startMatch } from "./hosting.ts";
import { playMatch, type Tactic } from "./matches.ts";
import type { Stage } from "./stage.ts";

/** By the kind of question: what the even seats answer, and what the odd ones do. */
const ANSWERS: Record<string, unknown[]> = {
  choice: [[1], [0]],
  truefalse: [false, true],
  text: ["zola", "Hugo"],
  number: [3.5, 4],
  order: [
    [0, 1, 2],
    [2, 0, 1],
  ],
  pairs: [
    [0, 1, 2],
    [1, 2, 0],
  ],
  poll: ["Sunny", "Long"],
};

export const answerQuiz: Tactic<{ question: { type: string } }> = (phase, view, seat) =>
  phase === "ask" ? [{ action: "answer", value: ANSWERS[view.question.type]?.[seat % 2] }] : [];

/** The moderator's quiz, with a question of each kind and a picture, and Bob's copy of it. Gives its id. */
export async function writeQuiz({ moderator, bob, watch }: Stage): Promise<string> {
  const picture = await moderator.post("/api/images", await pictureForm("navy"));
  const questions = QUESTIONS.map((each, at) => (at === 0 ? { ...each, imageId: picture.id } : each));
  const { id } = await moderator.post("/api/quizzes", { title: "Friday", questions, shared: true });
  const path = `/api/quizzes/${id}`;
  const copy = await bob.post(`${path}/copy`);
  watch(moderator, path, `${path}/export.csv`, `${path}/export.zip`);
  watch(bob, "/api/quizzes", path, `/api/quizzes/${copy.id}`);
  watch(undefined, `/api/quiz-pictures/${fileNameOf("de")}`);
  return id;
}

/** A party plays it through, and is paused at the first question of a second round, which one player has answered. */
export async function playQuiz(stage: Stage, quizId: string): Promise<Unfinished["match"]> {
  const { release, moderator, ada, bob, guest, cheat, leaver, watch } = stage;
  const players = [ada, bob, guest, cheat, leaver];
  const { path } = await openParty(moderator, players);
  const round = { format: "quiz", options: { quizId } };
  const played = await startMatch(release, moderator, path, round);
  await playMatch(release, played, moderator, players, answerQuiz);
  await settleRound(release, moderator, path);

  const paused = await startMatch(release, moderator, path, round);
  await moderator.post(`${paused}/next`, { step: 0 });
  const answer = { step: 1, action: "answer", value: [1] };
  await ada.post(`${paused}/actions`, answer);
  const { id } = await moderator.post(`${paused}/pause`);
  watch(moderator, path, `${played}/report`, `${played}/report.csv`);
  for (const asker of [moderator, ada, bob]) watch(asker, played, paused);
  return { id, host: moderator.name, as: bob.name, answer };
}
