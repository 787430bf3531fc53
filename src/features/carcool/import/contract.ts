import { z } from "zod";
import { date, errorReply, listOf, listQuery, optional } from "#platform/public/contract.ts";
import { sheetEncoding, sheetProblem, sheetView } from "#site/public/contract.ts";

const counts = { created: z.int(), updated: z.int() };

const previewed = z.object({
  row: z.int(),
  name: z.string(),
  totalScore: z.int(),
  was: z.int().nullable().describe("The total of the rating that it overwrites"),
});

export const importReport = z.object({
  id: z.string().nullable().describe("null in a dry run"),
  ...counts,
  skipped: z.int().describe("The rows that change nothing, and those with a problem"),
  problems: z.array(sheetProblem),
  ...sheetEncoding,
  preview: z
    .object({
      sheet: sheetView,
      ratings: z.array(previewed).describe("The first few, overwritten ones first"),
    })
    .optional()
    .describe("In a dry run"),
});
export type ImportReport = z.output<typeof importReport>;

const pastImport = z.object({
  id: z.string(),
  fileName: z.string(),
  ...counts,
  status: z.enum(["done", "unfinished", "partly-undone"]),
  dateCreated: date,
});
export type PastImport = z.output<typeof pastImport>;
export const pastImports = listOf(pastImport);
export const pastImportsQuery = listQuery(["date"], "desc");

export const undoQuery = z.object({
  confirm: optional(z.stringbool({ error: "confirm must be true or false." })).describe(
    "true to go ahead although other people's comments are removed",
  ),
});

export const undoRefused = errorReply.extend({
  comments: z.int().optional().describe("How many of other people's comments the undo would remove"),
});

export const undoReport = z.object({
  id: z.string(),
  removed: z.int(),
  restored: z.int(),
  kept: z.int().describe("Ratings that an edit or a later import has changed since"),
});
export type UndoReport = z.output<typeof undoReport>;
