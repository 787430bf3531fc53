import { msg } from "#kernel/messages.ts";
import { dailyQuota, type Fact } from "#platform/public/server.ts";
import { collection } from "#platform/public/store.ts";
import { Ranking, rowId } from "../../rankings/server/ranking.ts";
import type { Standing } from "../format.ts";

/** What the holder of a contest decides. */
export interface Terms {
  /** Words, where a user wrote them or an earlier version stored them. */
  title: Fact | string;
  /** The page of whatever holds it, such as an event. */
  link: string;
  format: string;
  options: object;
  /** Of the words that its game draws. English, if absent. */
  language?: string;
  /** For each player. The best counts. */
  attempts: number;
  opensAt: number;
  closesAt: number;
  /** Everyone plays at once, and its holder shows them the standings as they change. */
  isLive?: true;
  /** It is between two, and closes as soon as both have played. */
  isDuel?: true;
  /** Nobody has a place in it. */
  isCancelled?: boolean;
}

/** No result writes it, so that a hundred can arrive at once. */
export interface Contest extends Terms {
  id: string;
  /** From its first setup on, its format and options are fixed. */
  hasBegun: boolean;
  /** While a live one is paused: the time that it has left. Its `closesAt` is then far off. */
  pausedWithMs?: number;
  /** Set before its games are closed. From then on its close stays, and no clock that is behind can find it open. */
  isClosed?: true;
  /** Its close, until its holder has heard that it is settled. */
  dueAt?: number;
  /** The keys of its first ten entries, from the moment that every attempt has ended. Places follow from them. */
  leaders?: string[];
  /** How many entries were struck or deleted before that. */
  departures?: number;
}

export interface Attempt {
  gameId: string;
  /** Absent once the game is deleted. */
  link?: string;
  isOver: boolean;
  standing: Standing;
}

/** One player's part in one contest. */
export interface ContestEntry {
  id: string;
  contestId: string;
  userId: string;
  enteredAt: number;
  attempts: Attempt[];
  /** Of the best attempt. It sorts the best first, and is equal for equal results. Absent once the entry is struck. */
  key?: string;
  struckFor?: string;
  /** It is struck only because its player is suspended. */
  isSuspended?: true;
  /** Its place when its own attempt last ended, from which a lower one means that it was overtaken. */
  placeReached?: number;
  /** Whether its games have been closed. */
  isClosed: boolean;
  /** What it was paid. */
  prize?: number;
}

export const contests = collection<Contest>(
  "contests",
  { fields: ["dueAt"] },
  { fields: ["format", "closesAt"] },
);
/** By the contest and the number of the attempt. No route gives one out. */
export const setups = collection<{ id: string; setup: unknown }>("contestSetups");
export const entries = collection<ContestEntry>(
  "contestEntries",
  { fields: ["contestId", "key"] },
  { fields: ["contestId", "isClosed"] },
  { fields: ["userId", "enteredAt"] },
);
/** The games of a contest that is not for everyone, by their own id. Whoever may see the contest may see them. */
export const restrictedGames = collection<{ id: string; contestId: string; userId: string }>(
  "contestRestrictedGames",
  { fields: ["userId"] },
);
export const entryQuota = dailyQuota(entries, {
  owner: "userId",
  by: "enteredAt",
  most: 1000,
  what: msg("entries in events and rounds"),
});
/** Each contest is a table. */
export const ranking = new Ranking(entries, { table: "contestId", key: "key" });

export function entryId(contestId: string, userId: string): string {
  return rowId(contestId, userId);
}

export function setupId(contestId: string, attempt: number): string {
  return `${contestId}/${attempt}`;
}
