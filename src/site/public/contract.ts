// The schemas of accounts, pictures, sheets and money. Browser and terminal code takes only their types.

export {
  type AccountNews,
  logInBody,
  loginReply,
  type PublicUser,
  publicUser,
  signUpBody,
  signUpReply,
} from "../accounts/contract.ts";
export { groupPerson } from "../groups/contract.ts";
export { type ImageView, upload } from "../images/contract.ts";
export {
  type SheetProblem,
  sheetEncoding,
  sheetProblem,
  sheetRefused,
  sheetUpload,
  sheetView,
} from "../sheets/contract.ts";
export type { ShowView } from "../spoilers/contract.ts";
export { ledger, ledgerQuery } from "../wallet/contract.ts";
