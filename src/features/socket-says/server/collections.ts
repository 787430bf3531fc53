import { msg } from "#kernel/messages.ts";
import { dailyQuota } from "#platform/public/server.ts";
import { collection } from "#platform/public/store.ts";
import type { BoardRule } from "#play/public/server.ts";
import { PAGES } from "../pages.ts";
import type { Game, Player } from "../rules/game.ts";
import type { Mode } from "../rules/quick.ts";
import { SET_NAMES, type SetName } from "../rules/symbols.ts";

export interface StoredPlayer extends Player {
  /** Absent once the account is deleted. */
  userId?: string;
}

export interface StoredGame extends Game<StoredPlayer> {
  id: string;
  createdAt: number;
  /** Of the quick mode. */
  rulesVersion?: number;
  /** Present while a duel waits for its second player. */
  code?: string;
  /** When the code or the round runs out. Absent once the game is over. */
  deadline?: number;
  contestId?: string;
  /** In a contest: which symbol each round adds, as a digit. Absent once the contest has closed, when anyone may see the game. */
  script?: string;
  /** For the day's sequence, which has a `script` for good. Until its day ends, only its player sees the game. */
  daily?: { day: string; endsAt: number };
}

export const games = collection<StoredGame>(
  "saysGames",
  { fields: ["code"], unique: true },
  { fields: ["deadline"] },
);
/** By the day. Its first game draws it. */
export const dailyScripts = collection<{ id: string; script: string }>("saysDailyScripts");
/** A player's latest game, under their own id. */
export interface Latest {
  id: string;
  gameId: string;
  /** Attempts, not yet begun, that made way for a live contest while those were played alone. */
  postponedIds?: string[];
}

export const latest = collection<Latest>("saysLatest");
/** Finds a player's finished games. */
export const played = collection<{ id: string; userId: string; gameId: string; endedAt: number }>(
  "saysPlayed",
  { fields: ["userId", "endedAt"] },
);

export const gameQuota = dailyQuota(played, {
  owner: "userId",
  by: "endedAt",
  most: 2000,
  what: msg("games of Socket Says"),
});

export function playedId(gameId: string, userId: string): string {
  return `${gameId}-${userId}`;
}

const BOARD_TITLES = {
  classic: msg("Classic"),
  alternative: msg("Alternative"),
  numbers: msg("Numbers"),
  arrows: msg("Arrows"),
  daily: msg("Daily sequence"),
  quick: msg("Quick"),
};

/** Which of the boards such a game goes on. */
export function kindOf({
  set,
  mode,
  daily,
}: {
  set: SetName;
  mode?: Mode;
  daily?: object;
}): keyof typeof BOARD_TITLES {
  return daily ? "daily" : mode === "quick" ? mode : set;
}

export function boardOf(set: keyof typeof BOARD_TITLES): string {
  return `socket-says-${set}`;
}

/** A game of no rounds is on none. */
export const BOARDS: BoardRule[] = ([...SET_NAMES, "quick", "daily"] as const).map((set) => ({
  id: boardOf(set),
  game: msg("Socket Says"),
  title: BOARD_TITLES[set],
  play: PAGES.intro,
  membersOnly: true,
  columns: [
    { key: "mode", label: msg("Game"), kind: "text" },
    { key: "seconds", label: msg("Time"), kind: "seconds" },
  ],
  needsScore: true,
  takes: ({ result }) => result.mode === set,
}));

/** A game in a contest is started from the site, and has no round until its player's client is there to see it. */
export function awaitsPlayer({ contestId, sequence, isOver }: StoredGame): boolean {
  return contestId !== undefined && sequence.length === 0 && !isOver;
}
