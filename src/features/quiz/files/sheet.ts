// A quiz as a table with a row for each question: Kahoot's template, anyone's own sheet, and Pitstop's export.
import { msg } from "#kernel/messages.ts";
import { range } from "#kernel/numbers.ts";
import { seededRandom, shuffled } from "#kernel/random.ts";
import { fold, seedOf } from "#kernel/text.ts";
import {
  bareHeadingKey,
  guardedText,
  type Sheet,
  type SheetField,
  type SheetRow,
} from "#site/public/tasks.ts";
import { readingsOf } from "../rules/answers.ts";
import { type Draft, LIMITS, QUESTION_TYPES } from "../rules/questions.ts";
import { type Entry, PICTURE_MISSING, type Reading } from "./entries.ts";
import { type Column, ENGLISH, namesOf, VOCABULARIES, type Vocabulary } from "./vocabulary.ts";

type Cells = SheetRow["cells"];

const SLOTS = range(LIMITS.choices.max).map((at) => at + 1);
const ANSWER_LABELS = [
  msg("Answer 1"),
  msg("Answer 2"),
  msg("Answer 3"),
  msg("Answer 4"),
  msg("Answer 5"),
  msg("Answer 6"),
];
const MATCH_LABELS = [
  msg("Match 1"),
  msg("Match 2"),
  msg("Match 3"),
  msg("Match 4"),
  msg("Match 5"),
  msg("Match 6"),
];

function numbered(words: string[], slot: number): string[] {
  return words.map((word) => `${word} ${slot}`);
}

function answerField(label: string, at: number): SheetField {
  const [slot, letter] = [at + 1, String.fromCharCode(65 + at)];
  const names = namesOf("answer").flatMap((word) => [`${word} ${slot}`, `${word} ${letter}`]);
  return { key: `answer${slot}`, label, names: [...names, ...numbered(namesOf("wrong"), slot), letter] };
}

function matchField(label: string, at: number): SheetField {
  return { key: `match${at + 1}`, label, names: numbered(namesOf("match"), at + 1) };
}

function field(key: Column, label: string): SheetField {
  return { key, label, names: namesOf(key) };
}

export const FIELDS: SheetField[] = [
  { ...field("question", msg("Question")), isRequired: true },
  ...ANSWER_LABELS.map(answerField),
  field("seconds", msg("Time limit")),
  { ...field("correct", msg("Correct answer")), isRequired: true },
  field("type", msg("Type")),
  field("points", msg("Points")),
  field("pickAll", msg("Pick all")),
  field("tolerance", msg("Tolerance")),
  ...MATCH_LABELS.map(matchField),
  field("explanation", msg("Explanation")),
  field("picture", msg("Picture")),
  field("title", msg("Quiz title")),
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

function truthsOf(vocabularies: Vocabulary[], most?: number): [string, boolean][] {
  return vocabularies.flatMap(({ truths }) =>
    [true, false].flatMap((truth) =>
      truths[`${truth}`].slice(0, most).map((word): [string, boolean] => [word, truth]),
    ),
  );
}

const TRUTHS = new Map(truthsOf(VOCABULARIES));

const lettersOf = (text: string): string => fold(text).replace(/\P{L}/gu, "");

const TYPES = new Map(
  VOCABULARIES.flatMap(({ types }) =>
    QUESTION_TYPES.flatMap((type) => types[type].map((word) => [lettersOf(word), type] as const)),
  ),
);

/** What the heading of a sheet's right answers tells of its cells. */
interface Dialect {
  /** "1,500" is then one and a half, and otherwise fifteen hundred. "1.500" is one and a half, as a workbook stores it. */
  hasDecimalComma: boolean;
  /** Those that make a question a statement. In an English sheet, "Oui" and "Si" are answers to type. */
  truths: ReadonlyMap<string, boolean>;
}

function dialectOf({ columnNames }: Sheet): Dialect {
  const heading = bareHeadingKey(columnNames.correct ?? "");
  const own = VOCABULARIES.find(({ columns }) => columns.correct.map(lettersOf).includes(heading)) ?? ENGLISH;
  return {
    hasDecimalComma: own !== ENGLISH,
    truths: new Map([...truthsOf([ENGLISH, own]), ...truthsOf(VOCABULARIES, 1)]),
  };
}

/** A cell that cannot be read stays text, which the question's schema then names. */
function numberIn(cell: string | undefined, { hasDecimalComma }: Dialect): number | string | undefined {
  if (cell === undefined) return undefined;
  return readingsOf(cell).at(cell.includes(",") && !hasDecimalComma ? -1 : 0) ?? cell;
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
  const heading = fold(columnNames.correct ?? "");
  const isTemplate =
    columnNames.title !== undefined ||
    VOCABULARIES.some(({ template }) => template.some((start) => heading.startsWith(start)));
  if (isTemplate) return [WAYS.number, WAYS.letter, WAYS.text];
  const suited = (way: Way): number => rows.filter(({ cells }) => rightSlots(cells, way)).length;
  return [WAYS.text, WAYS.number, WAYS.letter]
    .map((way) => ({ way, rows: suited(way) }))
    .sort((a, b) => b.rows - a.rows)
    .map(({ way }) => way);
}

function likelyType(cells: Cells, dialect: Dialect): Draft["type"] {
  if (filledSlots(cells).length > 0 || !cells.correct) return "choice";
  if (cells.correct.length > 1 && dialect.truths.has(fold(cells.correct))) return "truefalse";
  return typeof numberIn(cells.correct, dialect) === "number" ? "number" : "text";
}

/** Without `ways`, the answers' columns hold only wrong ones. */
function readRow(cells: Cells, ways: Way[] | undefined, dialect: Dialect): Reading {
  const type = cells.type ? TYPES.get(lettersOf(cells.type)) : likelyType(cells, dialect);
  if (!type)
    return { problem: msg("The type must be one of {types}.", { types: QUESTION_TYPES.join(", ") }) };
  const slots = filledSlots(cells);
  const choices = slots.map((slot) => cells[`answer${slot}`] ?? "");
  const { question: text = "", correct, explanation } = cells;
  const seconds = numberIn(cells.seconds?.replace(/(?<=\d) ?(s|se[ckg]\p{L}*)\.?$/iu, ""), dialect);
  // Points are whole, so "1,000" and "1.000" are both a thousand.
  const points = cells.points && (readingsOf(cells.points).at(-1) ?? cells.points);
  const common = { type, text, seconds, points, explanation };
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
      return of({
        correct: numberIn(correct, dialect) ?? null,
        tolerance: numberIn(cells.tolerance, dialect),
      });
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
  const listsWrongOnes = namesOf("wrong").some((word) =>
    fold(sheet.columnNames.answer1 ?? "").startsWith(word),
  );
  const ways = listsWrongOnes ? undefined : waysFor(sheet);
  const dialect = dialectOf(sheet);
  for (const { number, cells, overflow } of sheet.rows) {
    // A template has its rows numbered, and may have their time filled in.
    if (!cells.question && !cells.correct && !cells.picture && filledSlots(cells).length === 0) continue;
    const place = { row: number };
    const read = overflow
      ? {
          problem: msg("It has a cell in column {column}, beyond the header. Its cells may have shifted.", {
            column: overflow,
          }),
        }
      : readRow(cells, ways, dialect);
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
