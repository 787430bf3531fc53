import { msg } from "#kernel/messages.ts";

export const SHEET_LIMITS = {
  bytes: 5 * 1024 * 1024,
  /** Below the header, and not empty. */
  rows: 5000,
  /** With the empty ones between them. */
  lastRow: 20_000,
  columns: 256,
  unpackedBytes: 30 * 1024 * 1024,
  /** In all of a workbook's sheets, each as the rectangle from A1 to its last cell. */
  cells: 5_000_000,
  /** The header is among this many rows that are not empty. */
  topRows: 20,
  /** A preview has so many of each cell and heading. */
  shownCharacters: 60,
};

export const SHEET_TOO_LARGE = msg("That file is larger than 5 MB. Split it, or remove what is not needed.");

/** As many as a browser can lay out as slips at once. */
export const MOST_ON_A_ROSTER = 1000;
