// How a feature plugs into the server: formats, endings, boards and challenges.

export type { Standing } from "../contests/format.ts";
export {
  contestCloseOf,
  isContestPaused,
  unclosedContests,
} from "../contests/server/context.ts";
export { type DailyRule, resultsOnBoard } from "../daily/server/card.ts";
export { noteDailyPlay, playsIn } from "../daily/server/days.ts";
export { hasBlocked } from "../duels/server/blocks.ts";
export { secrecyOfDuel } from "../duels/server/playing.ts";
export type { GameEnd } from "../endings.ts";
export { secrecyOfEvent } from "../events/server/audience.ts";
export type { BoardEntry } from "../leaderboards/server/collections.ts";
export { countBests, readBest, readRank, readStandings } from "../leaderboards/server/standings.ts";
export { builtInList } from "../lists/server/built-in.ts";
export { listSource } from "../lists/server/source.ts";
export type { EndedRoom, OpenedRoom } from "../live/server/collections.ts";
export { liveFormat } from "../live/server/format.ts";
export { defineLiveRooms, type LiveRooms } from "../live/server/rooms.ts";
export { act as actInMatch } from "../matches/server/acting.ts";
export { playBots, playOut } from "../matches/server/bots.ts";
export { onMatchChange, readMatchAs, runningMatchesOf } from "../matches/server/following.ts";
export { matchFormat } from "../matches/server/format.ts";
export type { BoardRule, ChallengeRule, DemoVisit, Feature, Format } from "../part.ts";
export { isSeatedGuest, type SocketSeat, socketSeat } from "../parties/server/socket-seat.ts";
export { resultKey } from "../rankings/keys.ts";
export { type Placed, Ranking, rowId } from "../rankings/server/ranking.ts";
export type { Proof } from "../runs/server/proof.ts";
export { type Arrival, defineRuns, type Replay, type Runs } from "../runs/server/runs.ts";
export { graceEndOf, RUN_GRACE_MS, spareMs, ticksBy } from "../runs/server/timing.ts";
export type { LivePlayer, Position, Positions } from "../spectators.ts";
