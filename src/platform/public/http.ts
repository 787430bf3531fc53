// Routes: access, refusals, lists and rate limits.

export {
  type Authenticate,
  type Caller,
  callerOf,
  EMPTY_SCOPE,
  hasRole,
  ROLES,
  type Role,
  requireAccess,
  type Scope,
  type Subject,
} from "../http/access.ts";
export {
  addressesOf,
  addressOf,
  findOrigin,
  isLocalOrigin,
  originOf,
  sharedOriginOf,
  sharedOriginsOf,
  urlOf,
} from "../http/address.ts";
export type { Api } from "../http/api.ts";
export { largeBodyOf, MAX_BODY_BYTES, prefersMinimal, refuseLargeBody, sendMinimal } from "../http/bodies.ts";
export { answerRepeat, isReplySaved } from "../http/commit-change.ts";
export {
  cookiesIn,
  isServedOverTls,
  LOGIN_COOKIES,
  readCookie,
  screenTokens,
  sessionToken,
} from "../http/credentials.ts";
export { asCsv, type Cell, headingOf, sendCsv } from "../http/csv.ts";
export { toRefusal } from "../http/errors.ts";
export { noteUploadedBytes } from "../http/idempotency.ts";
export { everyItem, mapList, readList, sliceList } from "../http/lists.ts";
export { isForeignOrigin, ORIGIN_COOKIE, sealedOrigin } from "../http/origin.ts";
export type { PageHead } from "../http/page-head.ts";
export { asksForPage } from "../http/pages.ts";
export { createRateLimit, type RateLimit, scaled } from "../http/rate-limit.ts";
export { defineRefusals, httpRefusal, Refusal, type RefusalDetails, withWait } from "../http/refusal.ts";
export { redactSavedReplies } from "../http/saved-replies.ts";
export { badInput, checkInput, parseInput } from "../http/validation.ts";
