import { defineRefusals } from "#platform/public/http.ts";
import { SHEET_TOO_LARGE } from "../limits.ts";

export const { refusal } = defineRefusals({
  "sheets/no-file": [400, "Send the spreadsheet as a multipart form, in a field named file."],
  "sheets/empty": [400, "That file is empty."],
  "sheets/unsupported": [400, "That file is not a spreadsheet. Choose a CSV or an .xlsx file."],
  "sheets/old-workbook": [
    400,
    "That is an .xls or .ods file, or one with a password. Save it as .xlsx or CSV, without one.",
  ],
  "sheets/damaged": [
    400,
    "That file is damaged, or is not an Excel workbook. Save it again as .xlsx or CSV.",
  ],
  "sheets/unknown-encoding": [
    400,
    "That encoding is not known. Give one such as utf-8, windows-1250 or gbk, or leave it out.",
  ],
  "sheets/wrong-encoding": [
    400,
    "That file is not in the encoding that was given. Give another, or leave it out.",
  ],
  "sheets/open-quote": [400, "A quotation mark is never closed, or stands in the middle of a cell."],
  "sheets/unclear-columns": [400, "Say which column is which."],
  "sheets/no-such-sheet": [400, "That workbook has no such sheet, or it is hidden or empty."],
  "sheets/too-large": [413, SHEET_TOO_LARGE],
  "sheets/too-many-rows": [
    413,
    "That sheet has more than 5,000 rows, or goes on past row 20,000. Split it into several files.",
  ],
  "sheets/too-wide": [413, "That sheet has more than 256 columns. Remove those that are not needed."],
  "sheets/unpacks-too-large": [
    413,
    "That workbook unpacks to over 30 MB, or 5 million cells. Save the one sheet as CSV.",
  ],
  "sheets/busy": [429, "Many spreadsheets are arriving at once. Try again in a moment."],
});
