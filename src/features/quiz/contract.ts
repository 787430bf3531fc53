import { z } from "zod";
import { msg } from "#kernel/messages.ts";
import {
  choice,
  date,
  id,
  line,
  listOf,
  listQuery,
  optional,
  paragraphs,
  schemaError,
} from "#platform/public/contract.ts";
import { sheetEncoding, sheetUpload, sheetView } from "#site/public/contract.ts";
import { LIMITS, POINTS, QUESTION_TYPES } from "./rules/questions.ts";

/** Cut before it is checked, so that a million bad items cost no more than one too many. */
function upTo<Item extends z.ZodType>(most: number, item: Item) {
  return z.preprocess(
    (input) => (Array.isArray(input) ? input.slice(0, most + 1) : input),
    z.array(item).max(most),
  );
}

const short = line().max(LIMITS.choice);
const choices = upTo(LIMITS.choices.max, short);

function kind<const Type extends string, Shape extends z.ZodRawShape>(type: Type, shape: Shape) {
  return z.object({
    type: z.literal(type),
    text: paragraphs().max(LIMITS.text),
    ...shape,
    imageId: optional(id).describe("From POST /api/images"),
    seconds: optional(z.int().min(LIMITS.seconds.min).max(LIMITS.seconds.max)).describe("20 if not given"),
    points: optional(z.literal(POINTS)).describe("1,000 if not given"),
    explanation: optional(paragraphs().max(LIMITS.text)),
  });
}

/** Its shape and its limits. `lacksOf` says whether it is finished. */
export const question = z
  .discriminatedUnion(
    "type",
    [
      kind("choice", {
        choices,
        correct: upTo(LIMITS.choices.max, z.int().min(0)).describe("Indexes into choices, from 0"),
        pickAll: optional(z.boolean()).describe("A player must pick every right choice"),
      }),
      kind("truefalse", { correct: z.boolean().nullable().describe("null only in a draft") }),
      kind("text", { accepted: upTo(LIMITS.accepted, short) }),
      kind("number", {
        correct: z.number().nullable().describe("null only in a draft"),
        tolerance: optional(z.number().min(0)).describe("Without it, the closer earns more"),
      }),
      kind("order", { choices: choices.describe("In the right order") }),
      kind("pairs", { pairs: upTo(LIMITS.choices.max, z.tuple([short, short])) }),
      kind("poll", { choices: optional(choices).describe("None for a word cloud") }),
      kind("slide", {}),
    ],
    schemaError(msg("type must be one of {types}.", { types: QUESTION_TYPES.join(", ") })),
  )
  .meta({ id: "QuizQuestion" });

export const title = line().min(1, msg("Give the quiz a title.")).max(LIMITS.title);

export const newQuiz = z.object({
  title,
  questions: upTo(LIMITS.questions, question),
  shared: optional(z.boolean()).describe("Every member can then read, host and copy it"),
  draft: optional(z.boolean()).describe(
    "Takes unfinished questions too, and leaves the questions out of the reply",
  ),
});
export type NewQuiz = z.output<typeof newQuiz>;

export const quizEdit = newQuiz
  .partial()
  .extend({ version: z.int().describe("The one that was read. Any other is a 409") });
export type QuizEdit = z.output<typeof quizEdit>;

export const SOURCES = ["own", "builtIn", "shared"] as const;

export const quizSummary = z
  .object({
    id: z.string(),
    title: z.string(),
    source: z.enum(SOURCES).describe("shared is another member's"),
    author: z.string().nullable().describe("A username, or null for a built-in quiz"),
    description: z.string().nullable().describe("Of a built-in quiz"),
    shared: z.boolean(),
    count: z.int().nullable().describe("Of questions that can be played. null where they never run out"),
    unfinishedCount: z.int(),
    usualCount: z.int().describe("How many a round plays, unless its options say"),
    generated: z
      .boolean()
      .describe("Its questions are made for each round, so there are none to read or copy"),
    changedAt: date.nullable(),
  })
  .meta({ id: "QuizSummary" });
export type QuizSummary = z.output<typeof quizSummary>;

const lack = z.object({
  field: z.enum(["text", "choices", "correct", "accepted", "pairs"]),
  message: z.string(),
});

export const quiz = quizSummary
  .extend({
    version: z.int(),
    locked: z.boolean().describe("It is being played, so only its author can read, copy or export it"),
    questions: z
      .array(question)
      .optional()
      .describe("Absent if it is locked or generated, and from the reply to a draft"),
    unfinished: z.array(z.object({ index: z.int(), lacks: z.array(lack) })).describe("Play skips these"),
  })
  .meta({ id: "Quiz" });
export type QuizView = z.output<typeof quiz>;

export const quizzesQuery = listQuery(["date"], "desc", 50).extend({
  q: optional(line().max(LIMITS.title)).describe("Words of the title"),
  source: optional(choice(SOURCES)),
});
export type QuizzesQuery = z.output<typeof quizzesQuery>;

export const quizList = listOf(quizSummary);

export const quizUpload = {
  ...sheetUpload,
  body: sheetUpload.body.extend({
    file: z
      .file()
      .optional()
      .describe("A sheet, GIFT, Aiken, Moodle XML, a list of terms or an export, up to 15 MB"),
    title: z.string().optional().describe("By default the one in the file, or else the file's name"),
  }),
};

export const FILE_FORMATS = ["sheet", "zip", "gift", "aiken", "moodle", "terms"] as const;

const problem = z.object({
  row: z.int().optional().describe("Of a sheet"),
  line: z.int().optional().describe("Of any other file"),
  message: z.string(),
});
export type ImportProblem = z.output<typeof problem>;

export const importReport = z
  .object({
    id: z.string().nullable().describe("null after a dry run, and if no question could be read"),
    title: z.string(),
    format: z.enum(FILE_FORMATS),
    questions: z.array(question),
    problems: z.array(problem),
    pictures: z.int().describe("How many came in the file. A dry run's questions lack them"),
    sheet: sheetView.optional().describe("How a sheet's columns were read"),
    ...sheetEncoding,
  })
  .meta({ id: "QuizImport" });
export type ImportReport = z.output<typeof importReport>;
