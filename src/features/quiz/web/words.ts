import type { QuizSummary } from "../contract.ts";
import type { QuestionType } from "../rules/questions.ts";

export const UNTITLED = "Untitled quiz";

export const SOURCE_NAMES: Record<QuizSummary["source"], string> = {
  own: "Your quizzes",
  builtIn: "Ready to play",
  shared: "Shared by others",
};

export const KIND_NAMES: Record<QuestionType, string> = {
  choice: "Multiple choice",
  truefalse: "True or false",
  text: "Written answer",
  number: "Number",
  order: "Order",
  pairs: "Pairs",
  poll: "Poll or word cloud",
  slide: "Slide",
};

export const NOTHING_TO_PLAY = "Finish a question first.";
