// Moodle's GIFT format: questions with blank lines between them, and their answers in braces.

import gift, { type GIFTQuestion, type NumericalFormat, type TextChoice, type TextFormat } from "gift-pegjs";
import { msg } from "#kernel/messages.ts";
import { type Entry, ESSAY, type Line, linesOf, PICTURE_MISSING, type Reading } from "./entries.ts";
import { hasPicture, plainText } from "./markup.ts";
import { bestOf, choiceOf, pairsOf, typedOf } from "./moodle.ts";

/** Of one question with its feedback, in characters. */
const LONGEST = 20_000;

export function isGift(start: string): boolean {
  return /\{\s*([=~#}]|(T|F|TRUE|FALSE)\s*[#}])|^(::.+::|\$CATEGORY:|\[(html|markdown)\])|\? ?\{[^{}\n]+\}$/m.test(
    start,
  );
}

/** Without the comments. */
function* blocksOf(whole: string): Iterable<Line> {
  let block: Line | undefined;
  for (const { text, line } of linesOf(whole)) {
    if (/^\s*(\/\/|\$CATEGORY:)/.test(text)) continue;
    if (text.trim()) block = block ? { ...block, text: `${block.text}\n${text}` } : { text, line };
    else if (block) {
      yield block;
      block = undefined;
    }
  }
  if (block) yield block;
}

/** Moodle takes a colon or an equals sign as text wherever it can mean nothing else. The parser wants those escaped. */
function escaped(block: string): string {
  const [title = ""] = /^::(?:\\.|[^\\])*?::/s.exec(block) ?? [];
  const rest = block.slice(title.length);
  let place: "text" | "answers" | "numbers" | "feedback" = "text";
  const body = rest.replace(/\\.|####|[{}:=~#]/gs, (sign, at: number) => {
    if (sign.startsWith("\\")) return sign;
    if (sign === "{") place = /^\s*#(?!###)/.test(rest.slice(at + 1)) ? "numbers" : "answers";
    else if (sign === "}") place = "text";
    else if (place === "text" || place === "feedback") return sign.replace(/./g, "\\$&");
    else if (sign === "####") place = "feedback";
    else if (sign === ":" && !(place === "numbers" && /\d:[\d+]/.test(rest.slice(at - 1, at + 2))))
      return "\\:";
    return sign;
  });
  return title + body;
}

function plain(markup: TextFormat | null | undefined): string {
  return markup ? plainText(markup.text, markup.format) : "";
}

function weightOf({ isCorrect, weight }: Pick<TextChoice, "isCorrect" | "weight">): number {
  return weight ?? (isCorrect ? 100 : 0);
}

function numberOf({ number, range = 0, numberLow, numberHigh }: Partial<NumericalFormat> = {}): object {
  if (numberLow === undefined || numberHigh === undefined)
    return { type: "number", correct: number ?? null, tolerance: range };
  const half = (value: number): number => Number((value / 2).toPrecision(12));
  return {
    type: "number",
    correct: half(numberLow + numberHigh),
    tolerance: half(Math.abs(numberHigh - numberLow)),
  };
}

function kindOf(question: Exclude<GIFTQuestion, { type: "Category" | "Essay" }>): object {
  switch (question.type) {
    case "Description":
      return { type: "slide" };
    case "TF":
      return { type: "truefalse", correct: question.isTrue };
    case "Matching": {
      // The parser leaves its own codes for escaped signs in the right sides.
      const decoded = (text: string): string =>
        text.replace(/&&(\d{3});?/g, (_, code) => String.fromCharCode(Number(code)));
      return pairsOf(
        question.matchPairs.map(({ subquestion, subanswer }) => [plain(subquestion), decoded(subanswer)]),
      );
    }
    case "Numerical": {
      const { choices } = question;
      if (!Array.isArray(choices)) return numberOf(choices);
      return numberOf(bestOf(choices.map((each) => ({ ...each, weight: weightOf(each) })))[0]?.text);
    }
    default: {
      const answers = question.choices.map((each) => ({ text: plain(each.text), weight: weightOf(each) }));
      return question.type === "MC" ? choiceOf(answers, true) : typedOf(answers);
    }
  }
}

function readBlock(block: string): Reading {
  if (block.length > LONGEST)
    return { problem: msg("This question is far too long. Is a blank line missing?") };
  let question: GIFTQuestion | undefined;
  try {
    [question] = gift.parse(escaped(block.trim()));
  } catch {
    question = undefined;
  }
  if (!question || question.type === "Category")
    return { problem: msg("This is not a GIFT question. Check its braces, and the blank lines around it.") };
  if (question.type === "Essay") return ESSAY;
  // The parser puts a gap wherever anything follows the answers, even a full stop.
  const text = plain(question.stem)
    .replace(/(?<=[?.]) _____ \.$/, "")
    .replace(/_____ (?=[.,?!])/, "_____");
  return {
    draft: {
      ...kindOf(question),
      text: text || (question.title ?? ""),
      explanation: "globalFeedback" in question ? plain(question.globalFeedback) : undefined,
    },
    remark: hasPicture(question.stem.text) ? PICTURE_MISSING : undefined,
  };
}

export function* giftEntries(whole: string): Iterable<Entry> {
  for (const { text, line } of blocksOf(whole)) yield { ...readBlock(text), place: { line } };
}
