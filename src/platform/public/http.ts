// Routes: access, refusals, lists, rate limits and uploads.

export { type Caller, callerOf, hasRole, requireAccess } from "../http/access.ts";
export { addressOf, originOf } from "../http/address.ts";
export type { Api } from "../http/api.ts";
export { largeBodyOf, refuseLargeBody } from "../http/bodies.ts";
export { sessionToken } from "../http/credentials.ts";
export { sendCsv } from "../http/csv.ts";
export { everyItem, mapList, readList, sliceList } from "../http/lists.ts";
export { isForeignOrigin } from "../http/origin.ts";
export { createRateLimit } from "../http/rate-limit.ts";
export { defineRefusals, Refusal } from "../http/refusal.ts";
export { parseInput } from "../http/validation.ts";
export { readUpload, uploadRoutes } from "../images/server/upload.ts";
export { guardedText, wholeInCell } from "../sheets/cells.ts";
export type { SheetField } from "../sheets/reading/columns.ts";
export { sheetRoutes, type UploadedSheet } from "../sheets/server/upload.ts";
