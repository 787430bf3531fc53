// For a feature's `tasks.ts`, which runs in a thread that loads no server.

export { guardedText } from "../sheets/cells.ts";
export type { SheetField } from "../sheets/reading/columns.ts";
export { decode, encodingNamed } from "../sheets/reading/encoding.ts";
export { Unreadable } from "../sheets/reading/grid.ts";
export { bareHeadingKey } from "../sheets/reading/header.ts";
export { unpack } from "../sheets/reading/workbook.ts";
export { readSheet, type Sheet, type SheetFile, type SheetRow, type Unread } from "../sheets/tasks.ts";
