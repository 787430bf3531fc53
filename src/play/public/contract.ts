// The schemas of boards, challenges and parties. Browser and terminal code takes only their types.

export type { ChallengeNews } from "../challenges/contract.ts";
export { type RankedEntry, type Standings, standings } from "../leaderboards/contract.ts";
export type { MatchView } from "../matches/contract.ts";
export type { PartyView } from "../parties/contract.ts";
export { type SeatEvents, seatRequests } from "../parties/seat-contract.ts";
