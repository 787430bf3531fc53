// A quiz as a table with a row for each question: Kahoot's template, anyone's own sheet, and Pitstop's export.
import { msg } from "#kernel/messages.ts";
import { range } from "#kernel/numbers.ts";
import { seededRandom, shuffled } from "#kernel/random.ts";
import { fold, seedOf } from "#kernel/text.ts";
import { guardedText, type Sheet, type SheetField, type SheetRow } from "#site/public/tasks.ts";
import { readingsOf } from "../rules/answers.ts";
import { type Draft, LIMITS, QUESTION_TYPES } from "../rules/questions.ts";
import { type Entry, PICTURE_MISSING, type Reading } from "./entries.ts";

type Cells = SheetRow["cells"];

const SLOTS = range(LIMITS.choices.max).map((at) => at + 1);
const WRONG = ["wrong answer", "incorrect answer", "wrong", "incorrect", "distractor"];

function answerField(slot: number): SheetField {
  const letter = String.fromCharCode(64 + slot);
  const names = ["answer", "choice", "option"].flatMap((word) => [`${word} ${slot}`, `${word} ${letter}`]);
  return {
    key: `answer${slot}`,
    label: `Answer ${slot}`,
    names: [...names, ...WRONG.map((word) => `${word} ${slot}`), letter],
  };
}

export const FIELDS: SheetField[] = [
  { key: "question", label: "Question", names: ["question text", "prompt", "text"], isRequired: true },
  ...SLOTS.map(answerField),
  { key: "seconds", label: "Time limit", names: ["time", "time in seconds"] },
  {
    key: "correct",
    label: "Correct answer",
    names: ["correct answers", "right answer", "correct option", "solution", "answer", "right", "key"],
    isRequired: true,
  },
  { key: "type", label: "Type", names: ["question type"] },
  { key: "points", label: "Points" },
  { key: "pickAll", label: "Pick all" },
  { key: "tolerance", label: "Tolerance" },
  ...SLOTS.map((slot) => ({ key: `match${slot}`, label: `Match ${slot}` })),
  { key: "explanation", label: "Explanation", names: ["feedback"] },
  { key: "picture", label: "Picture" },
  { key: "title", label: "Quiz title" },
];

export const HEADING = FIELDS.map(({ label }) => label);

function cellsOf(draft: Draft): Record<string, string | number | boolean | null | undefined> {
  const inSlots = (name: string, texts: string[] = []) =>
    Object.fromEntries(texts.map((text, at) => [`${name}${at + 1}`, text]));
  switch (draft.type) {
    case "choice": {
      const correct = draft.correct.map((at) => at + 1).join();
      return { ...inSlots("answer", draft.choices), correct, pickAll: draft.pickAll };
    }
    case "truefalse":
      return { correct: draft.correct };
    case "text":
      return { correct: draft.accepted.join("\n") };
    case "number":
      return { correct: numberCell(draft.correct), tolerance: numberCell(draft.tolerance) };
    case "pairs": {
      const side = (at: 0 | 1): string[] => draft.pairs.map((pair) => pair[at]);
      return { ...inSlots("answer", side(0)), ...inSlots("match", side(1)) };
    }
    case "slide":
      return {};
    default:
      return inSlots("answer", draft.choices);
  }
}

function numberCell(value: number | null | undefined): string {
  return String(value ?? "");
}

/** `pictureOf` gives what stands for a picture: its id, or the name of its file. */
export function rowsOf(
  title: string,
  questions: Draft[],
  pictureOf: (imageId: string) => string | undefined,
): string[][] {
  return questions.map((draft, at) => {
    const { type, text, seconds, points, explanation, imageId } = draft;
    const cells: ReturnType<typeof cellsOf> = {
      question: text,
      type,
      seconds,
      points,
      explanation,
      picture: imageId && pictureOf(imageId),
      title: at === 0 ? title : "",
      ...cellsOf(draft),
    };
    return FIELDS.map(({ key }) => guardedText(String(cells[key] ?? "")));
  });
}

const TRUTHS = new Map([
  ...["true", "yes", "t", "wahr", "vrai", "verdadero"].map((word) => [word, true] as const),
  ...["false", "no", "f", "falsch", "faux", "falso"].map((word) => [word, false] as const),
]);

/** What other programs call the kinds, without spaces or punctuation. */
const TYPES = new Map([
  ...QUESTION_TYPES.map((type) => [type, type] as const),
  ["multiplechoice", "choice"],
  ["quiz", "choice"],
  ["checkbox", "choice"],
  ["trueorfalse", "truefalse"],
  ["shortanswer", "text"],
  ["typeanswer", "text"],
  ["fillintheblank", "text"],
  ["numerical", "number"],
  ["matching", "pairs"],
  ["wordcloud", "poll"],
]);

/** A cell that cannot be read stays text, which the question's schema then names. */
function numberIn(cell: string | undefined): number | string | undefined {
  if (cell === undefined) return undefined;
  const readings = readingsOf(cell);
  // "1,500" is fifteen hundred, and "1.500" one and a half.
  return (cell.includes(",") ? readings.at(-1) : readings[0]) ?? cell;
}

function truthIn(cell: string | undefined): boolean | string | undefined {
  return cell && (TRUTHS.get(fold(cell)) ?? cell);
}

function filledSlots(cells: Cells): number[] {
  return SLOTS.filter((slot) => cells[`answer${slot}`]);
}

/** Ways to name the right answers. Each gives their slots. A German spreadsheet stores "1,3" as the number 1.3. */
const WAYS = {
  number: (cell: string) =>
    /^\d([\s,;.&]+\d)*[,;.]?$/.test(cell) ? (cell.match(/\d/g) ?? []).map(Number) : [],
  letter: (cell: string) =>
    /^[a-f]([\s,;.&]+[a-f])*[).]?$/i.test(cell)
      ? (cell.toUpperCase().match(/[A-F]/g) ?? []).map((letter) => letter.charCodeAt(0) - 64)
      : [],
  text(cell: string, cells: Cells): number[] {
    function slotOf(text: string): number {
      const exact = SLOTS.find((slot) => cells[`answer${slot}`] === text);
      return (
        exact ?? filledSlots(cells).find((slot) => fold(cells[`answer${slot}`] ?? "") === fold(text)) ?? 0
      );
    }
    return slotOf(cell) ? [slotOf(cell)] : cell.split(/[,;|\n]/, SLOTS.length + 1).map(slotOf);
  },
};
type Way = (cell: string, cells: Cells) => number[];

function rightSlots(cells: Cells, way: Way): number[] | undefined {
  const slots = [...new Set(way(cells.correct ?? "", cells))];
  return slots.length > 0 && slots.every((slot) => cells[`answer${slot}`]) ? slots : undefined;
}

/** A "2" may be the second answer, or the answer 2. The way that suits most of the sheet's rows comes first. */
function waysFor({ rows, columnNames }: Sheet): Way[] {
  const isTemplate =
    /^correct answer\(s\)/i.test(columnNames.correct ?? "") || columnNames.title !== undefined;
  if (isTemplate) return [WAYS.number, WAYS.letter, WAYS.text];
  const suited = (way: Way): number => rows.filter(({ cells }) => rightSlots(cells, way)).length;
  return [WAYS.text, WAYS.number, WAYS.letter]
    .map((way) => ({ way, rows: suited(way) }))
    .sort((a, b) => b.rows - a.rows)
    .map(({ way }) => way);
}

function likelyType(cells: Cells): Draft["type"] {
  if (filledSlots(cells).length > 0 || !cells.correct) return "choice";
  if (cells.correct.length > 1 && TRUTHS.has(fold(cells.correct))) return "truefalse";
  return typeof numberIn(cells.correct) === "number" ? "number" : "text";
}

/** Without `ways`, the answers' columns hold only wrong ones. */
function readRow(cells: Cells, ways: Way[] | undefined): Reading {
  const type = cells.type ? TYPES.get(fold(cells.type).replace(/\P{L}/gu, "")) : likelyType(cells);
  if (!type)
    return { problem: msg("The type must be one of {types}.", { types: QUESTION_TYPES.join(", ") }) };
  const slots = filledSlots(cells);
  const choices = slots.map((slot) => cells[`answer${slot}`] ?? "");
  const { question: text = "", correct, explanation } = cells;
  const seconds = numberIn(cells.seconds?.replace(/(?<=\d) ?(s|secs?|seconds)$/i, ""));
  const common = { type, text, seconds, points: numberIn(cells.points), explanation };
  const of = (fields: object): Reading => ({ draft: { ...common, ...fields } });
  switch (type) {
    case "choice": {
      const pickAll = truthIn(cells.pickAll);
      if (!correct) return of({ choices, correct: [] });
      if (!ways) {
        const mixed = shuffled([correct, ...choices], seededRandom(seedOf(text)));
        return of({ choices: mixed, correct: [mixed.indexOf(correct)] });
      }
      const right = ways.map((way) => rightSlots(cells, way)).find(Boolean);
      if (!right)
        return { problem: msg("The correct answer is not the number, the letter or the text of an answer.") };
      return of({ choices, correct: right.map((slot) => slots.indexOf(slot)), pickAll });
    }
    case "truefalse": {
      // It may be given as a choice between "True" and "False".
      const slot = ways?.map((way) => rightSlots(cells, way)).find(Boolean)?.[0];
      return of({ correct: truthIn(slot ? cells[`answer${slot}`] : correct) ?? null });
    }
    case "text":
      return of({ accepted: correct?.split(/[\r\n]+/) ?? choices });
    case "number":
      return of({ correct: numberIn(correct) ?? null, tolerance: numberIn(cells.tolerance) });
    case "pairs": {
      const pairs = SLOTS.map((slot) => [cells[`answer${slot}`] ?? "", cells[`match${slot}`] ?? ""]);
      return of({ pairs: pairs.filter((pair) => pair.some(Boolean)) });
    }
    default:
      return of({ choices: type === "poll" && choices.length === 0 ? undefined : choices });
  }
}

/** `files` are those of the sheet's zip file, by name. Without one, a picture is named by its id. */
export function* sheetEntries(sheet: Sheet, files?: ReadonlyMap<string, Uint8Array>): Iterable<Entry> {
  const listsWrongOnes = WRONG.some((word) => fold(sheet.columnNames.answer1 ?? "").startsWith(word));
  const ways = listsWrongOnes ? undefined : waysFor(sheet);
  for (const { number, cells, overflow } of sheet.rows) {
    // A template has its rows numbered, and may have their time filled in.
    if (!cells.question && !cells.correct && !cells.picture && filledSlots(cells).length === 0) continue;
    const place = { row: number };
    const read = overflow
      ? { problem: `It has a cell in column ${overflow}, beyond the header. Its cells may have shifted.` }
      : readRow(cells, ways);
    if ("problem" in read || !cells.picture) yield { ...read, place };
    else if (/^[\da-f]{20}$/.test(cells.picture))
      yield { draft: { ...read.draft, imageId: cells.picture }, place };
    else {
      const picture = files?.get(cells.picture.split("/").at(-1) ?? "");
      const remark = picture ? undefined : PICTURE_MISSING;
      yield { ...read, picture, remark, place };
    }
  }
}
