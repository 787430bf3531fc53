// The eight kinds of question, as their author writes them.

export const LIMITS = {
  questions: 200,
  text: 500,
  choice: 150,
  /** Of choices, of things to order, and of pairs. */
  choices: { min: 2, max: 6 },
  accepted: 20,
  seconds: { min: 5, max: 240, usual: 20 },
  quizzes: 200,
  fileBytes: 15 * 1024 * 1024,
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

export type Question = {
  text: string;
  /** An uploaded picture. */
  imageId?: string;
  /** In its place, the address of one that comes with Pitstop, such as a flag. It must not name the answer. */
  picture?: string;
  seconds?: number;
  points?: (typeof POINTS)[number];
  explanation?: string;
} & (
  | { type: "choice"; choices: string[]; correct: number[]; pickAll?: boolean }
  | { type: "truefalse"; correct: boolean }
  | { type: "text"; accepted: string[] }
  | { type: "number"; correct: number; tolerance?: number }
  /** `choices` are in the right order. */
  | { type: "order"; choices: string[] }
  | { type: "pairs"; pairs: [left: string, right: string][] }
  /** With no choices, it is a word cloud. */
  | { type: "poll"; choices?: string[] }
  | { type: "slide" }
);

export function secondsOf({ seconds }: Question): number {
  return seconds ?? LIMITS.seconds.usual;
}

/** What a right answer earns at most. */
export function worthOf({ type, points }: Question): number {
  return type === "poll" || type === "slide" ? 0 : (points ?? USUAL_POINTS);
}
