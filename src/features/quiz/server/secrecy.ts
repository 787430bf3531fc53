// Who may see a quiz's answers while it is being played.
import type { Services } from "#platform/public/server.ts";
import type { Reader } from "#platform/public/store.ts";
import { secrecyOfDuel, secrecyOfEvent, unclosedContests } from "#play/public/server.ts";
import { quizGame } from "../rules/game.ts";
import { refusal } from "./collections.ts";

async function contestsOn(reader: Reader, quizId: string, now: number) {
  const contests = await unclosedContests(reader, quizGame.id, now);
  return contests.filter(({ options }) => "quizId" in options && options.quizId === quizId);
}

export async function isBeingPlayed(reader: Reader, quizId: string, now: number): Promise<boolean> {
  return (await contestsOn(reader, quizId, now)).length > 0;
}

interface Asker {
  userId: string;
  /** A built-in quiz has none. */
  authorId?: string;
}

async function secrecyOf(reader: Reader, id: string, asker: Asker): ReturnType<typeof secrecyOfEvent> {
  return (await secrecyOfDuel(reader, id, asker.userId)) ?? secrecyOfEvent(reader, id, asker);
}

/** A round keeps it from everyone, since any account may be a player's second one. An event says whom it keeps it from. */
export async function isLockedFor(
  reader: Reader,
  quizId: string,
  asker: Asker,
  now: number,
): Promise<boolean> {
  if (asker.userId === asker.authorId) return false;
  for (const { id, isLive } of await contestsOn(reader, quizId, now))
    if (isLive || (await secrecyOf(reader, id, asker)).isSecret) return true;
  return false;
}

/**
 * A host can click through every answer, so hosting another member's quiz is a way to read it. Whoever has set it as
 * homework can all the same. Two rooms may play it at once, unless a player of one hosts the other.
 */
export async function requireFreeToHost(
  reader: Reader,
  { clock, rooms }: Services,
  quizId: string,
  host: Asker,
): Promise<void> {
  const homework: { holderId?: string; isSecret: boolean }[] = [];
  for (const { id, isLive } of await contestsOn(reader, quizId, clock.now())) {
    if (!isLive) homework.push(await secrecyOf(reader, id, host));
    else if ((await rooms.roleOf(reader, id, host.userId))?.isHost === false)
      throw refusal("quiz/being-played");
  }
  if (homework.some(({ isSecret }) => isSecret) && !homework.some(({ holderId }) => holderId === host.userId))
    throw refusal("quiz/being-played");
}
