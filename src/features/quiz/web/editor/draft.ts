// A quiz while it is being written, and the form in which it is saved.
import { type Draft, LIMITS, type QuestionType } from "../../rules/questions.ts";
import { untitled } from "../words.ts";

/** A question as it is typed, with its empty lines. The server has no id for it, so its key is this page's own. */
export interface Item {
  key: string;
  question: Draft;
}

export interface QuizDraft {
  title: string;
  items: Item[];
}

/** What the server keeps. */
export interface Content {
  title: string;
  questions: Draft[];
}

export function newItem(question: Draft): Item {
  return { key: crypto.getRandomValues(new Uint32Array(2)).join("-"), question };
}

/** As the server cleans it, so that what was saved compares equal to what is read back. */
function cleaned(text: string): string {
  return text
    .replace(/\p{Cs}/gu, "\ufffd")
    .replaceAll("\t", " ")
    .replace(/(?!\n)[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu, "")
    .trim();
}

function filled(lines: string[]): string[] {
  return lines.map(cleaned).filter(Boolean);
}

function withoutEmptyLines(draft: Draft): Draft {
  switch (draft.type) {
    case "choice": {
      const used = draft.choices.flatMap((choice, at) => (cleaned(choice) ? at : []));
      const correct = used.flatMap((was, at) => (draft.correct.includes(was) ? at : []));
      return { ...draft, choices: filled(draft.choices), correct, pickAll: draft.pickAll || undefined };
    }
    case "text":
      return { ...draft, accepted: filled(draft.accepted) };
    case "order":
      return { ...draft, choices: filled(draft.choices) };
    case "pairs": {
      const pairs = draft.pairs.map(([left, right]): [string, string] => [cleaned(left), cleaned(right)]);
      return { ...draft, pairs: pairs.filter((pair) => pair.some(Boolean)) };
    }
    case "poll": {
      const choices = filled(draft.choices ?? []);
      return { ...draft, choices: choices.length > 0 ? choices : undefined };
    }
    default:
      return draft;
  }
}

export function savedForm(draft: Draft): Draft {
  const explanation = cleaned(draft.explanation ?? "") || undefined;
  return { ...withoutEmptyLines(draft), text: cleaned(draft.text), explanation };
}

/** Its choices or answers. */
export function linesOf(draft: Draft): string[] {
  if (draft.type === "text") return filled(draft.accepted);
  if (draft.type === "pairs") return filled(draft.pairs.flat());
  if (draft.type === "number") return draft.correct === null ? [] : [String(draft.correct)];
  return "choices" in draft ? filled(draft.choices ?? []) : [];
}

/** Nothing has been typed into it, so it is not saved. */
export function isBlank(draft: Draft): boolean {
  return !draft.imageId && filled([draft.text, draft.explanation ?? "", ...linesOf(draft)]).length === 0;
}

export function savedDraft({ title, items }: QuizDraft): QuizDraft {
  return {
    title: cleaned(title) || untitled(),
    items: items.flatMap(({ key, question }) =>
      isBlank(question) ? [] : { key, question: savedForm(question) },
    ),
  };
}

export function contentOf(draft: QuizDraft): Content {
  const { title, items } = savedDraft(draft);
  return { title, questions: items.map(({ question }) => question) };
}

/** The same for equal values, whatever the order of their fields. */
export function fingerprint(value: object): string {
  return JSON.stringify(value, (_, each) =>
    each?.constructor === Object
      ? Object.fromEntries(Object.entries(each).sort(([a], [b]) => (a < b ? -1 : 1)))
      : each,
  );
}

/** A question of another kind, with the words of this one. */
export function asKind(type: QuestionType, draft: Draft, lines = linesOf(draft)): Draft {
  const { text, imageId, seconds, points, explanation } = draft;
  const common = { text, imageId, seconds, points, explanation };
  const choices = lines.slice(0, LIMITS.choices.max);
  switch (type) {
    case "choice":
      return { ...common, type, choices, correct: [] };
    case "order":
    case "poll":
      return { ...common, type, choices };
    case "text":
      // Wrong choices must not become accepted answers.
      return { ...common, type, accepted: draft.type === "choice" ? rightChoices(draft) : [] };
    case "pairs":
      return { ...common, type, pairs: choices.map((left) => [left, ""]) };
    case "slide":
      return { ...common, type };
    default:
      return { ...common, type, correct: null };
  }
}

function rightChoices({ choices, correct }: Extract<Draft, { type: "choice" }>): string[] {
  return filled(choices.filter((_, at) => correct.includes(at)));
}

/** An empty question of that one's kind, time and points. */
export function blankAfter(
  { type, seconds, points }: Draft = { type: "choice", text: "", choices: [], correct: [] },
): Draft {
  return asKind(type, { type: "slide", text: "", seconds, points });
}

export function moved<Each>(list: Each[], from: number, to: number): Each[] {
  if (to < 0 || to >= list.length) return list;
  return list.toSpliced(from, 1).toSpliced(to, 0, ...list.slice(from, from + 1));
}
