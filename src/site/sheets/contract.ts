import { z } from "zod";
import { msg } from "#kernel/messages.ts";
import { errorReply, optional, schemaError, whole } from "#platform/public/contract.ts";
import { SHEET_LIMITS } from "./limits.ts";

const NOT_COLUMNS = schemaError(
  msg("columns must be a JSON object of fields and columns, such as {example}.", { example: '{"name":"B"}' }),
);

function fromJson(input: unknown): unknown {
  try {
    return JSON.parse(String(input));
  } catch {
    return input;
  }
}

const column = z.union([z.string().max(200), z.int(), z.null()], NOT_COLUMNS);

/** The form's fields besides the file. */
export const sheetOptions = z.object({
  dryRun: optional(z.stringbool({ error: msg("dryRun must be true or false.") })),
  columns: optional(z.preprocess(fromJson, z.record(z.string().max(100), column, NOT_COLUMNS))),
  headerRow: optional(whole(0, SHEET_LIMITS.lastRow)),
  encoding: optional(z.string().trim().max(100)),
  sheet: optional(z.string().max(200)),
});
export type SheetOptions = z.output<typeof sheetOptions>;

/** Describes the form; `sheetRoutes` reads it. */
export const sheetUpload = {
  consumes: ["multipart/form-data"],
  body: z.object({
    file: z.file().optional().describe("CSV or .xlsx, up to 5 MB and 5,000 rows"),
    dryRun: z.string().optional().describe("true to see the result and save nothing"),
    columns: z
      .string()
      .optional()
      .describe("JSON: for each field its column's name, letter or number from 1, or null for none"),
    headerRow: z.string().optional().describe("The row with the columns' names, or 0. Found if not given"),
    encoding: z
      .string()
      .optional()
      .describe("Of a CSV file, such as windows-1250. Guessed if it is not Unicode"),
    sheet: z
      .string()
      .optional()
      .describe("Of a workbook: a visible sheet's name or number from 1. The likeliest if not given"),
  }),
};

const encodingChoice = z.object({
  encoding: z.string(),
  label: z.string(),
  sample: z.array(z.string()).describe("The first cells with letters beyond ASCII, as it reads them"),
  isUsed: z.boolean(),
});
export type EncodingChoice = z.output<typeof encodingChoice>;

export const sheetView = z
  .object({
    headerRow: z.int().describe("0 when the columns have no names"),
    fields: z.array(z.object({ key: z.string(), label: z.string(), isRequired: z.boolean() })),
    columns: z.array(z.object({ letter: z.string(), heading: z.string(), field: z.string().nullable() })),
    firstRows: z.array(z.object({ number: z.int(), cells: z.array(z.string()) })),
    encodings: z.array(encodingChoice).optional().describe("The ways to read a file that is not Unicode"),
    sheets: z
      .array(z.object({ name: z.string(), isUsed: z.boolean() }))
      .optional()
      .describe("A workbook's visible sheets that are not empty, if it has several"),
  })
  .meta({ id: "Sheet" });
export type SheetView = z.output<typeof sheetView>;

/** For the reply of every route that reads a sheet. */
export const sheetEncoding = {
  encoding: z.string().optional().describe("In which a text file was read"),
  encodingGuessed: z.boolean().optional().describe("The file is not Unicode, and no encoding was given"),
};
export type SheetEncoding = z.output<z.ZodObject<typeof sheetEncoding>>;

export const sheetProblem = z.object({
  row: z.int().describe("As a spreadsheet numbers it"),
  column: z.string().describe("Its name, or else its letter"),
  message: z.string(),
});
export type SheetProblem = z.output<typeof sheetProblem>;

export const sheetRefused = errorReply.extend({
  ...sheetEncoding,
  sheet: sheetView.optional().describe("When it is not clear which sheet is meant, or which column is which"),
});
