// Accounts, money, pictures, sheets and the audit log, for use cases.

export { type User, users } from "../accounts/server/collections.ts";
export type { Accounts, Visitor } from "../accounts/server/context.ts";
export { removePlayer } from "../accounts/server/deletion.ts";
export { logIn } from "../accounts/server/log-in.ts";
export { setCookies, visitorOf } from "../accounts/server/routes/cookies.ts";
export { hashToken, newToken } from "../accounts/server/secrets.ts";
export { addDevice, type Login, logOut } from "../accounts/server/sessions.ts";
export { addGuest, signUp } from "../accounts/server/sign-up.ts";
export {
  findByUsername,
  holdAccount,
  isSuspended,
  loadUser,
  nameGuests,
  publicUsers,
  requireAccount,
  requirePlayer,
} from "../accounts/server/users.ts";
export { isRosterName } from "../admin/server/roster/remembered.ts";
export { type Actor, about, audit, DELETED } from "../audit/log.ts";
export { groups } from "../groups/server/membership.ts";
export { type Converted, convertImage } from "../images/server/convert.ts";
export { discardImage, isOwnImage, readImage, saveImage } from "../images/server/storage.ts";
export { readUpload, uploadRoutes } from "../images/server/upload.ts";
export { giveToSite, replaceImages } from "../images/server/uses.ts";
export {
  type DerivedNotice,
  markRead,
  type NoticeDetails,
  type NoticeSource,
  notify,
  unreadNotices,
  withdrawNotices,
} from "../notices/server/notices.ts";
export type { SitePart, Spoiler } from "../part.ts";
export { guardedText, isDateCell, wholeInCell } from "../sheets/cells.ts";
export type { SheetField } from "../sheets/reading/columns.ts";
export {
  fileRoutes,
  inEveryLanguage,
  refuseSheet,
  sheetRoutes,
  type UploadedFile,
  type UploadedSheet,
} from "../sheets/server/upload.ts";
export { checkDues, type Due } from "../wallet/server/dues.ts";
export { pay, readBalance, readLedger } from "../wallet/server/wallet.ts";
export { isRude, isRudeName, posesAsStaff, skeletonOf, spells } from "../words/check.ts";
