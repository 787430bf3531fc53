import { msg } from "#kernel/messages.ts";
import { currentLanguage, t } from "#platform/public/shared.ts";
import type { QuizSummary } from "../contract.ts";
import type { QuestionType } from "../rules/questions.ts";

/** What a quiz is saved as until its author names it. */
export function untitled(): string {
  return t("Untitled quiz");
}

export function countOfQuestions(count: number): string {
  return t("{count, plural, one {# question} other {# questions}}", { count });
}

export function decimalSign(): string {
  return (0.5).toLocaleString(currentLanguage()).includes(",") ? "," : ".";
}

/** With every digit, and with the thousands unparted, since it may be a year. */
export function plainNumber(value: number): string {
  return String(value).replace(".", decimalSign());
}

export const SOURCE_NAMES: Record<QuizSummary["source"], string> = {
  own: msg("Your quizzes"),
  builtIn: msg("Ready to play"),
  shared: msg("Shared by others"),
};

export const KIND_NAMES: Record<QuestionType, string> = {
  choice: msg("Multiple choice"),
  truefalse: msg("True or false"),
  text: msg("Written answer"),
  number: msg("question|Number"),
  order: msg("question|Order"),
  pairs: msg("Pairs"),
  poll: msg("Poll or word cloud"),
  slide: msg("presentation|Slide"),
};

export const NOTHING_TO_PLAY = msg("Finish a question first.");
