import { msg } from "#kernel/messages.ts";
import { defineRefusals } from "#platform/public/http.ts";
import { totalQuota } from "#platform/public/server.ts";
import { collection } from "#platform/public/store.ts";
import { type Draft, LIMITS } from "../rules/questions.ts";

/** All that a list needs. The questions are apart, since they may be a megabyte. */
export interface Quiz {
  id: string;
  userId: string;
  title: string;
  /** The title, folded. */
  search: string;
  shared: boolean;
  version: number;
  /** Of finished questions. */
  count: number;
  unfinishedCount: number;
  changedAt: number;
}

/** A round's copy of a quiz shows this picture, so it stays in use whatever becomes of the quiz. */
export interface PictureHold {
  /** The quiz's id and the picture's. */
  id: string;
  quizId: string;
  imageId: string;
  /** The picture's owner. */
  userId: string;
  until: number;
  /** No round on the quiz was open when this was last looked at. */
  isEnding?: true;
}

export const quizzes = collection<Quiz>(
  "quizzes",
  { fields: ["userId", "changedAt"] },
  { fields: ["shared", "changedAt"] },
);
export const quizQuota = totalQuota(quizzes, { owner: "userId", most: LIMITS.quizzes, what: msg("quizzes") });
/** By the quiz's id. */
export const questionLists = collection<{ id: string; questions: Draft[] }>("quizQuestions");
export const pictureHolds = collection<PictureHold>(
  "quizPictureHolds",
  { fields: ["userId"] },
  { fields: ["until"] },
);

export const { refusal } = defineRefusals({
  "quiz/no-file": [400, "Send the quiz as a multipart form, in a field named file."],
  "quiz/not-yours": [403, "Only its author can change this quiz. Make a copy of your own."],
  "quiz/being-played": [
    403,
    "This quiz is being played, so its answers are secret until that round, event or duel has closed.",
  ],
  "quiz/not-found": [404, "There is no such quiz. It may have been deleted, or is no longer shared."],
  "quiz/no-such-picture": [404, "There is no such picture."],
  "quiz/stale-version": [409, "This quiz was changed elsewhere since you read it. Load it again."],
  "quiz/generated": [409, "This quiz makes new questions for each round, so it has none to copy or export."],
  "quiz/nothing-to-play": [409, "This quiz has no finished question. Finish one, and then start it."],
  "quiz/too-large": [413, "That file is larger than 15 MB. Split it, or make its pictures smaller."],
});
