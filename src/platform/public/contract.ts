// The schemas that a feature's contract is built from. Browser and terminal code takes only their types.

export {
  type AccountNews,
  logInBody,
  loginReply,
  publicUser,
  signUpBody,
  signUpReply,
} from "../accounts/contract.ts";
export type { ChallengeNews } from "../challenges/contract.ts";
export {
  choice,
  date,
  errorReply,
  id,
  idParams,
  type List,
  type ListQuery,
  line,
  listOf,
  listQuery,
  noContent,
  optional,
  paragraphs,
  whole,
} from "../http/contract.ts";
export { type ImageView, upload } from "../images/contract.ts";
export { type RankedEntry, type Standings, standings } from "../leaderboards/contract.ts";
export {
  joinBody,
  joinReply,
  type LiveRow,
  type PartyView,
  type Position,
  type Positions,
  type RoundView,
} from "../parties/contract.ts";
export type { InputOf, ReplyOf, SocketRequests } from "../realtime/contract.ts";
export {
  type SheetProblem,
  sheetEncoding,
  sheetProblem,
  sheetRefused,
  sheetUpload,
  sheetView,
} from "../sheets/contract.ts";
export { ledger, ledgerQuery } from "../wallet/contract.ts";
