import { msg } from "#kernel/messages.ts";
import { defineRefusals } from "#platform/public/http.ts";
import { dailyQuota, totalQuota } from "#platform/public/server.ts";
import { collection, type Reader } from "#platform/public/store.ts";
import type { Game } from "../../contests/server/terms.ts";
import { LIMITS, type Outcome, SIDES, type Side } from "../rules/duel.ts";

/** In place of the id of a player whose account is deleted. */
export const GONE = "";

/** Its contest has the same id. */
export interface Duel extends Game, Partial<Outcome> {
  id: string;
  challengerId: string;
  /** Absent until someone takes the link. */
  opponentId?: string;
  /** It named no opponent. */
  isByLink: boolean;
  /** It has no `status` yet. */
  isOpen: boolean;
  createdAt: number;
  endedAt?: number;
  rematchId?: string;
  /** Counted up as a lock. */
  touches?: number;
}

export const duels = collection<Duel>(
  "duels",
  { fields: ["challengerId", "createdAt"] },
  { fields: ["opponentId", "createdAt"] },
  { fields: ["challengerId", "isOpen", "createdAt"] },
  { fields: ["opponentId", "isOpen", "createdAt"] },
  { fields: ["challengerId", "opponentId", "createdAt"] },
);
export const duelQuota = dailyQuota(duels, {
  owner: "challengerId",
  by: "createdAt",
  most: LIMITS.daily,
  what: msg("duels"),
});

/** `userId` takes no duels from `blockedId`. */
export const blocks = collection<{ id: string; userId: string; blockedId: string; at: number }>(
  "duelBlocks",
  { fields: ["userId", "at"] },
  { fields: ["blockedId"] },
);
export const blockQuota = totalQuota(blocks, {
  owner: "userId",
  most: LIMITS.blocks,
  what: msg("blocked players"),
});

export function blockId(userId: string, blockedId: string): string {
  return `${userId}/${blockedId}`;
}

export const { refusal } = defineRefusals({
  "duels/yourself": [400, "Choose someone other than yourself."],
  "duels/not-yours": [403, "This duel is between two other players."],
  "duels/members-only": [403, "Sign up to challenge a player by name, or send them a duel's link."],
  "duels/not-wanted": [403, "This player is not taking duels from you."],
  "duels/not-found": [404, "There is no such duel."],
  "duels/no-such-player": [404, "There is no such player."],
  "duels/taken": [409, "Someone else has taken this duel."],
  "duels/other-side": [409, "A challenger withdraws a duel, and an opponent declines it."],
  "duels/over": [409, "This duel is over."],
  "duels/not-over": [409, "Finish this duel first."],
  "duels/begun": [409, "Play has begun, so this duel cannot be called off."],
  "duels/you-blocked": [409, "You have blocked this player. Unblock them first."],
  "duels/too-many": [409, "Too many of your duels are open. Wait for one to end, or withdraw one."],
  "duels/unanswered": [409, "This player has not played your last duels. Wait until they have."],
  "duels/just-declined": [409, "This player has just declined a duel with you. Try again tomorrow."],
});

export async function loadDuel(reader: Reader, id: string): Promise<Duel> {
  const duel = await reader.get(duels, id);
  if (!duel) throw refusal("duels/not-found");
  return duel;
}

/** Nothing for a side that is still to be taken, or whose player has gone. */
export function playerOn(duel: Duel, side: Side): string | undefined {
  return duel[`${side}Id`] || undefined;
}

export function sideOf(duel: Duel, userId: string | undefined): Side | undefined {
  return userId === undefined ? undefined : SIDES.find((side) => playerOn(duel, side) === userId);
}
