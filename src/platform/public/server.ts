// How a feature plugs into the server, and what its use cases call: accounts, money, pictures, boards, the audit log.

export { isSuspended, shelved, unshelved } from "../accounts/server/shelf.ts";
export { holdAccount, publicUsers, requireAccount, requirePlayer } from "../accounts/server/users.ts";
export { type Actor, about, audit, DELETED } from "../audit/log.ts";
export { CommandError, showProgress } from "../command-line.ts";
export type { Standing } from "../contests/format.ts";
export { contestCloseOf } from "../contests/server/context.ts";
export type { GameEnd } from "../endings.ts";
export { commitChange, commitMove } from "../http/idempotency.ts";
export type { Converted } from "../images/server/convert.ts";
export { discardImage, saveImage } from "../images/server/storage.ts";
export { giveToSite, replaceImages } from "../images/server/uses.ts";
export type { Entry } from "../leaderboards/server/collections.ts";
export { readBest, readRank, readStandings } from "../leaderboards/server/standings.ts";
export { distFolder } from "../package.ts";
export type { BoardRule, ChallengeRule, DemoVisit, Feature, Show } from "../part.ts";
export {
  roundId as contestOfRound,
  roundOfContest,
  seats as partySeats,
} from "../parties/server/collections.ts";
export type { Format, Services } from "../services.ts";
export { checkDues, type Due } from "../wallet/server/dues.ts";
export { pay, readBalance, readLedger } from "../wallet/server/wallet.ts";
