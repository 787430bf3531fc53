// Who may see a quiz's answers while it is being played.
import type { Services } from "#platform/public/server.ts";
import type { Reader } from "#platform/public/store.ts";
import { holderOfEvent, unclosedContests } from "#play/public/server.ts";
import { quizGame } from "../rules/game.ts";
import { refusal } from "./collections.ts";

async function contestsOn(reader: Reader, quizId: string, now: number) {
  const contests = await unclosedContests(reader, quizGame.id, now);
  return contests.filter(({ options }) => "quizId" in options && options.quizId === quizId);
}

/** It is then kept from all but its author, since any other account may be a player's second one. */
export async function isBeingPlayed(reader: Reader, quizId: string, now: number): Promise<boolean> {
  return (await contestsOn(reader, quizId, now)).length > 0;
}

/**
 * A host can click through every answer, so hosting another member's quiz is a way to read it. While it is homework,
 * only those who set it can. Two parties may play it at once, unless a player of one hosts the other.
 */
export async function requireFreeToHost(
  reader: Reader,
  { clock, rooms }: Services,
  quizId: string,
  hostId: string,
): Promise<void> {
  const holders: (string | undefined)[] = [];
  for (const { id, isLive } of await contestsOn(reader, quizId, clock.now())) {
    if (!isLive) holders.push(await holderOfEvent(reader, id));
    else if ((await rooms.roleOf(reader, id, hostId))?.isHost === false) throw refusal("quiz/being-played");
  }
  if (holders.length > 0 && !holders.includes(hostId)) throw refusal("quiz/being-played");
}
