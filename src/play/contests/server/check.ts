import type { Services } from "#platform/public/server.ts";
import { inspectEach, type Reader, type Store } from "#platform/public/store.ts";
import { users } from "#site/public/server.ts";
import type { Formats } from "../../part.ts";
import { bestOf, KEY_OF_NOTHING, keyOf, LEADING_PLACES } from "../rules/ranking.ts";
import { type Contest, type ContestEntry, contests, entries } from "./collections.ts";
import { ranked } from "./standings.ts";

async function checkEntry(
  reader: Reader,
  formats: Formats,
  entry: ContestEntry,
): Promise<string | undefined> {
  const { id, contestId, userId, attempts, key, struckFor } = entry;
  const contest = await reader.get(contests, contestId);
  if (!contest) return `The entry ${id} has no contest.`;
  if (attempts.length > contest.attempts) return `The entry ${id} has more attempts than its contest allows.`;
  if (key !== (struckFor === undefined ? keyOf(bestOf(attempts).standing) : undefined))
    return `The entry ${id} is not ranked by its best attempt.`;

  // The games of an account that is being deleted go before its entries.
  const user = await reader.get(users, userId);
  if (user?.status !== "active") return user ? undefined : `The entry ${id} has no player.`;
  for (const { gameId, standing } of attempts.filter((each) => each.link && each.gameId !== contestId)) {
    const played = await formats.all.get(contest.format)?.standingOf(reader, gameId);
    if (played && keyOf(played) !== keyOf(standing))
      return `The entry ${id} has another result than its game ${gameId}.`;
  }
  return undefined;
}

async function checkLeaders(reader: Reader, { id, leaders, dueAt }: Contest): Promise<string | false> {
  if (!leaders) return dueAt === undefined && `The contest ${id} would never be settled.`;
  const first = await reader.find(entries, { where: ranked(id), by: "key", limit: LEADING_PLACES });
  const scored = (keys: (string | undefined)[]): string =>
    keys.filter((key) => key !== KEY_OF_NOTHING).join();
  return (
    scored(first.map(({ key }) => key)) !== scored(leaders) &&
    `The leading places of the contest ${id} are not those of its entries.`
  );
}

export async function* checkContests(store: Store, { formats }: Services): AsyncIterable<string> {
  yield* inspectEach(store, entries, (reader, entry) => checkEntry(reader, formats, entry));
  yield* inspectEach(store, contests, checkLeaders);
}
