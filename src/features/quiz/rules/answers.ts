// How a question is put, which answers it takes, and what each earns.
import { type Message, msg } from "#kernel/messages.ts";
import { range } from "#kernel/numbers.ts";
import { type Random, shuffled } from "#kernel/random.ts";
import { ok, type Result, refuse } from "#kernel/result.ts";
import { textKey } from "#kernel/text.ts";
import { LIMITS, type Question, type QuestionType, secondsOf, worthOf } from "./questions.ts";

/** A question as one round puts it. */
export interface Dealt {
  question: Question;
  /** What there is to pick from, as the players see it: the choices, the things to order, or the pairs' right sides. */
  choices: string[];
}

/** Indexes into `choices`, a yes or no, or what was typed. */
export type Answer = number[] | boolean | string;

/** All that a player may know while they answer. */
export interface Asked extends Pick<Question, "text" | "imageId" | "picture"> {
  type: QuestionType;
  seconds: number;
  points: number;
  choices?: string[];
  pickAll?: boolean;
  /** The pairs' left sides. Their right sides are the `choices`. */
  left?: string[];
}

/** Of two things, the wrong order would give the right one away. */
function outOfOrder(items: string[], random: Random): string[] {
  const mixed = shuffled(items, random);
  const isSolved =
    items.length > 2 && new Set(items).size > 1 && mixed.every((item, at) => item === items[at]);
  return isSolved ? outOfOrder(items, random) : mixed;
}

export function deal(question: Question, isShuffled: boolean, random: Random): Dealt {
  if (question.type === "order") return { question, choices: outOfOrder(question.choices, random) };
  if (question.type === "pairs")
    return {
      question,
      choices: outOfOrder(
        question.pairs.map(([, right]) => right),
        random,
      ),
    };
  if (question.type !== "choice" || !isShuffled)
    return { question, choices: ("choices" in question && question.choices) || [] };
  const order = shuffled(range(question.choices.length), random);
  const choices = order.map((at) => question.choices[at] ?? "");
  return {
    question: { ...question, choices, correct: question.correct.map((at) => order.indexOf(at)) },
    choices,
  };
}

/** The question alone, for reading. */
export function headingOf({ question }: Dealt): Asked {
  const { type, text, imageId, picture } = question;
  return { type, text, imageId, picture, seconds: secondsOf(question), points: worthOf(question) };
}

export function askedOf(dealt: Dealt): Asked {
  const { question, choices } = dealt;
  return {
    ...headingOf(dealt),
    choices: choices.length > 0 ? choices : undefined,
    pickAll: question.type === "choice" ? question.pickAll === true : undefined,
    left: question.type === "pairs" ? question.pairs.map(([left]) => left) : undefined,
  };
}

/** An answer that the question takes, from someone who knows nothing. */
export function blindAnswer({ type, choices = [] }: Asked, random: Random): Answer {
  if (type === "truefalse") return random(2) === 0;
  if (type === "order" || type === "pairs") return shuffled(range(choices.length), random);
  return choices.length > 0 ? [random(choices.length)] : String(random(100));
}

/** What a typed number may mean: "1,500" is one and a half, or fifteen hundred. */
export function readingsOf(typed: string): number[] {
  const text = typed
    .normalize("NFKC")
    .replace(/[\s'’]/g, "")
    .replace("−", "-");
  const ways = [
    [/^[-+]?(\d+[.,]?\d*|[.,]\d+)(e[-+]?\d+)?$/i, text.replace(",", ".")],
    [/^[-+]?[1-9]\d{0,2}(,\d{3})+(\.\d+)?$/, text.replaceAll(",", "")],
    [/^[-+]?[1-9]\d{0,2}(\.\d{3})+(,\d+)?$/, text.replaceAll(".", "").replace(",", ".")],
  ] as const;
  return ways.flatMap(([form, plain]) => (form.test(text) ? Number(plain) : [])).filter(Number.isFinite);
}

function readIndexes(value: unknown, count: number, least: number, most: number): number[] | undefined {
  const given: unknown[] = Array.isArray(value) ? value : [value];
  const picked = given.filter((at): at is number => typeof at === "number" && range(count).includes(at));
  return new Set(picked).size === given.length && picked.length >= least && picked.length <= most
    ? picked
    : undefined;
}

/** The answer as it is kept, or the sentence that refuses it. */
export function readAnswer(
  { question, choices: { length } }: Dealt,
  value: unknown,
): Result<Answer, string | Message> {
  const { type } = question;
  if (type === "truefalse")
    return typeof value === "boolean" ? ok(value) : refuse(msg("Answer true or false."));
  if (type === "order" || type === "pairs") {
    const picked = readIndexes(value, length, length, length);
    return picked ? ok(picked) : refuse(msg("Use each of the {count} once.", { count: length }));
  }
  if (length > 0) {
    const isSeveral = type === "choice" && question.pickAll;
    const picked = readIndexes(value, length, 1, isSeveral ? length : 1);
    return picked
      ? ok(picked.sort())
      : refuse(isSeveral ? msg("Pick one or more of the choices.") : msg("Pick one of the choices."));
  }
  const typed =
    typeof value === "string" || typeof value === "number"
      ? String(value)
          .toWellFormed()
          .replace(/[\s\p{Cc}]+/gu, " ")
          .trim()
      : "";
  if (typed.length > LIMITS.choice)
    return refuse(msg("An answer has at most {most} characters.", { most: LIMITS.choice }));
  if (type !== "number") return typed ? ok(typed) : refuse(msg("Type an answer."));
  // A number from a program has one reading, which the exponent keeps.
  const kept = typeof value === "number" && readingsOf(typed).length > 1 ? `${typed}e0` : typed;
  return readingsOf(kept).length > 0 ? ok(kept) : refuse(msg("Type a number, such as 12 or 3.5."));
}

function rightOrderOf(question: Question): string[] {
  if (question.type === "pairs") return question.pairs.map(([, right]) => right);
  return question.type === "order" ? question.choices : [];
}

function distanceOf(answer: Answer, correct: number): number {
  return Math.min(...readingsOf(String(answer)).map((reading) => Math.abs(reading - correct)));
}

/** null where there is no right answer. `alsoAccepted` are the keys of texts that the host has let count. */
export function isCorrect(
  { question, choices }: Dealt,
  answer: Answer,
  alsoAccepted: readonly string[] = [],
): boolean | null {
  const picked = Array.isArray(answer) ? answer : [];
  switch (question.type) {
    case "choice":
      return (
        picked.every((at) => question.correct.includes(at)) &&
        (!question.pickAll || picked.length === new Set(question.correct).size)
      );
    case "truefalse":
      return answer === question.correct;
    case "text":
      return [...question.accepted.map(textKey), ...alsoAccepted].includes(textKey(String(answer)));
    case "number": {
      const { correct, tolerance = 0 } = question;
      // 0.3 − 0.1 is a hair under 0.2 in binary, and 0.4 − 0.1 a hair over 0.3.
      return distanceOf(answer, correct) <= tolerance + 2 * Number.EPSILON * (Math.abs(correct) + tolerance);
    }
    case "order":
    case "pairs":
      return rightOrderOf(question).every((text, at) => choices[picked[at] ?? -1] === text);
    default:
      return null;
  }
}

export interface Mark {
  correct: boolean | null;
  points: number;
}

/** A near number earns less than the slowest right one, however quick it was, so that the closer always earns more. */
export function mark(
  dealt: Dealt,
  { answer, ms }: { answer: Answer; ms: number },
  isTimed: boolean,
  alsoAccepted?: readonly string[],
): Mark {
  const { question } = dealt;
  const [correct, worth] = [isCorrect(dealt, answer, alsoAccepted), worthOf(question)];
  const lateness = isTimed ? Math.min(1, ms / 1000 / secondsOf(question)) : 0;
  if (correct) return { correct, points: Math.round(worth * (1 - lateness / 2)) };
  if (question.type !== "number" || question.tolerance !== undefined) return { correct, points: 0 };
  const offBy = distanceOf(answer, question.correct) / Math.max(1, Math.abs(question.correct));
  return { correct, points: Math.max(0, Math.ceil(worth / 2 / (1 + 10 * offBy)) - 1) };
}

/** In words, for a reveal or a report. "True" and "False" are translated where they are shown. */
export function describeAnswer(
  { choices = [], left }: Pick<Asked, "choices" | "left">,
  answer: Answer,
): string {
  if (typeof answer === "boolean") return answer ? msg("True") : msg("False");
  if (typeof answer === "string") return answer.replace(/^(-?\d+\.\d{3})e0$/, "$1");
  const texts = answer.map((at) => choices[at] ?? "");
  return (left?.map((each, at) => `${each}: ${texts[at]}`) ?? texts).join(", ");
}

/** The right answer, in the form of a player's. For a choice, it has all that are right. */
export function solutionOf({ question, choices }: Dealt): Answer | null {
  if (question.type === "choice") return question.correct.toSorted();
  if (question.type === "truefalse") return question.correct;
  if (question.type === "number") return String(question.correct);
  if (question.type === "text") return question.accepted[0] ?? null;
  const unused: (string | null)[] = [...choices];
  const order = rightOrderOf(question).map((text) => {
    const at = unused.indexOf(text);
    unused[at] = null;
    return at;
  });
  return order.length > 0 ? order : null;
}
