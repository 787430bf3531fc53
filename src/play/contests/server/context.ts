import { z } from "zod";
import { msg } from "#kernel/messages.ts";
import { defineRefusals } from "#platform/public/http.ts";
import { type Services, textOf, translate } from "#platform/public/server.ts";
import type { Reader, Transaction } from "#platform/public/store.ts";
import type { Format } from "../../part.ts";
import type { ContestNews } from "../contract.ts";
import { NOTHING } from "../rules/ranking.ts";
import { type Contest, contests } from "./collections.ts";

export const CONTEST_ROOMS = "contest/";

export const { refusal } = defineRefusals({
  "contests/not-found": [404, "There is no such contest."],
  "contests/no-such-game": [404, "There is no such game."],
  "contests/no-such-entry": [404, "That player has no entry here, or it was struck already."],
  "contests/not-open-yet": [409, "This has not opened yet."],
  "contests/closed": [409, "This has closed."],
  "contests/paused": [409, "The host has paused the round."],
  "contests/no-attempt-left": [409, "You have used all your attempts."],
  "contests/struck": [409, "Your entry was struck, so you cannot play on."],
  "contests/switched-off": [409, "This game is switched off on this site."],
  "contests/begun": [
    409,
    "Someone has played, so the game, its options and its opening are fixed, and attempts can only be added.",
  ],
  "contests/changed": [409, "The game or its options were changed just now. Look again, and then start."],
});

export async function loadContest(reader: Reader, id: string): Promise<Contest> {
  const contest = await reader.get(contests, id);
  if (!contest) throw refusal("contests/not-found");
  return contest;
}

export function titleOf({ title }: Contest, language: string): string {
  return typeof title === "string" ? title : translate(language, textOf(title));
}

/** Stands in for a format that the site no longer has, such as a removed plug-in's, so that its contests still close and show. */
function absentFormat(id: string): Format & { feature: string } {
  const refuse = (): Promise<never> => Promise.reject(refusal("contests/switched-off"));
  return {
    id,
    feature: "",
    title: id,
    options: z.object({}),
    columns: [],
    describe: () => msg("This game is no longer on this site."),
    makeSetup: refuse,
    start: refuse,
    standingOf: async () => NOTHING,
    close: async () => {},
  };
}

export function formatOf(
  { formats }: Services,
  { format }: Pick<Contest, "format">,
): Format & { feature: string } {
  return formats.all.get(format) ?? absentFormat(format);
}

/** When play ends in that contest. Its holder may move this, so a game asks whenever it matters. */
export async function contestCloseOf(reader: Reader, contestId: string): Promise<number> {
  return (await reader.get(contests, contestId))?.closesAt ?? 0;
}

/** That format's contests which are open, or have yet to open. */
export function unclosedContests(reader: Reader, format: string, now: number): Promise<Contest[]> {
  return reader.find(contests, { where: { format, closesAt: { gt: now } } });
}

/** Has those who watch the contest read it again. */
export function announceContest(tx: Transaction, { realtime }: Services, id: string): void {
  realtime.to<ContestNews>(tx, CONTEST_ROOMS + id).emit("contest:changed", { id });
}

/** A game takes no move meanwhile. */
export async function isContestPaused(reader: Reader, id: string): Promise<boolean> {
  return (await reader.get(contests, id))?.pausedWithMs !== undefined;
}
