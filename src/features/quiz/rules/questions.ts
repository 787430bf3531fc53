// The eight kinds of question, as their author writes them.
import { msg, type Text } from "#kernel/messages.ts";

export const LIMITS = {
  title: 100,
  questions: 200,
  /** Of a question, and of its explanation. */
  text: 500,
  choice: 150,
  /** Of choices, of things to order, and of pairs. */
  choices: { min: 2, max: 6 },
  accepted: 20,
  seconds: { min: 5, max: 240, usual: 20 },
  quizzes: 200,
  fileBytes: 15 * 1024 * 1024,
  bodyBytes: 3 * 1024 * 1024,
};

export const POINTS = [0, 1000, 2000] as const;
export const USUAL_POINTS = 1000;

export const QUESTION_TYPES = [
  "choice",
  "truefalse",
  "text",
  "number",
  "order",
  "pairs",
  "poll",
  "slide",
] as const;
export type QuestionType = (typeof QUESTION_TYPES)[number];

interface Common {
  text: string;
  /** An uploaded picture. */
  imageId?: string;
  seconds?: number;
  points?: (typeof POINTS)[number];
  explanation?: string;
}

/** `Unset` is what stands for a right answer that its author has not given yet. */
type Kinds<Unset> =
  | { type: "choice"; choices: string[]; correct: number[]; pickAll?: boolean }
  | { type: "truefalse"; correct: boolean | Unset }
  | { type: "text"; accepted: string[] }
  | { type: "number"; correct: number | Unset; tolerance?: number }
  /** `choices` are in the right order. */
  | { type: "order"; choices: string[] }
  | { type: "pairs"; pairs: [left: string, right: string][] }
  /** With no choices, it is a word cloud. */
  | { type: "poll"; choices?: string[] }
  | { type: "slide" };

/** A member's question. It may be unfinished. */
export type Draft = Common & Kinds<null>;

/** One that can be played. */
export type Question = Common &
  Kinds<never> & {
    /** The address of a picture that comes with Pitstop, such as a flag. It must not name the answer. */
    picture?: string;
  };

/** Something that keeps a question from being played. */
export interface Lack {
  field: "text" | "choices" | "correct" | "accepted" | "pairs";
  message: Text;
}

export function lacksOf(draft: Draft): Lack[] {
  const lacks: Lack[] = [];
  function check(field: Lack["field"], isMet: unknown, message: Text): void {
    if (!isMet) lacks.push({ field, message });
  }
  const { min } = LIMITS.choices;
  if (draft.type === "slide")
    check("text", draft.text || draft.imageId, msg("Write a text, or add a picture."));
  else check("text", draft.text, msg("Write the question."));
  if (draft.type === "choice" || draft.type === "order" || (draft.type === "poll" && draft.choices?.length)) {
    const { choices = [] } = draft;
    check("choices", choices.length >= min, msg("Give at least {min} choices.", { min }));
    check("choices", choices.every(Boolean), msg("Fill in or remove the empty choice."));
  }
  if (draft.type === "choice") {
    const { choices, correct } = draft;
    check("correct", correct.length > 0, msg("Mark the right answer."));
    check(
      "correct",
      new Set(correct.filter((at) => at in choices)).size === correct.length,
      msg("Mark only choices that exist, each once."),
    );
  }
  if (draft.type === "truefalse")
    check("correct", draft.correct !== null, msg("Say whether it is true or false."));
  if (draft.type === "number") check("correct", draft.correct !== null, msg("Give the right number."));
  if (draft.type === "text") {
    check("accepted", draft.accepted.length > 0, msg("Give an answer to accept."));
    check("accepted", draft.accepted.every(Boolean), msg("Fill in or remove the empty answer."));
  }
  if (draft.type === "pairs") {
    check("pairs", draft.pairs.length >= min, msg("Give at least {min} pairs.", { min }));
    check("pairs", draft.pairs.flat().every(Boolean), msg("Fill in both sides of each pair."));
  }
  return lacks;
}

export function isFinished(draft: Draft): draft is Question {
  return lacksOf(draft).length === 0;
}

export function imageIdsOf(questions: readonly Draft[]): string[] {
  return [...new Set(questions.flatMap(({ imageId }) => imageId ?? []))];
}

export function secondsOf({ seconds }: Question): number {
  return seconds ?? LIMITS.seconds.usual;
}

/** What a right answer earns at most. */
export function worthOf({ type, points }: Question): number {
  return type === "poll" || type === "slide" ? 0 : (points ?? USUAL_POINTS);
}
