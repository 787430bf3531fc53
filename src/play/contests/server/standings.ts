import type { List } from "#platform/public/contract.ts";
import { mapList } from "#platform/public/http.ts";
import type { Services } from "#platform/public/server.ts";
import type { Reader, Where } from "#platform/public/store.ts";
import type { ContestView, StandingRow, StandingsQuery } from "../contract.ts";
import { bestOf, KEY_OF_NOTHING } from "../rules/ranking.ts";
import { type Contest, type ContestEntry, ranking } from "./collections.ts";
import { formatOf, loadContest, titleOf } from "./context.ts";

/** The entries that are not struck. */
export function ranked(contestId: string): Where<ContestEntry> {
  return { contestId, key: { gte: "" } };
}

export function countPlayers(reader: Reader, contestId: string): Promise<number> {
  return ranking.size(reader, contestId);
}

export function placeOf(reader: Reader, contestId: string, key: string): Promise<number> {
  return ranking.placeOf(reader, contestId, key);
}

/** The place that a player is told of. A struck entry has none, and nobody is first until somebody scores. */
export async function ownPlace(reader: Reader, entry: ContestEntry | undefined): Promise<number | null> {
  if (entry?.key === undefined) return null;
  const place = await placeOf(reader, entry.contestId, entry.key);
  return place === 1 && entry.key === KEY_OF_NOTHING ? null : place;
}

/** Of the best attempt, with 0 for a figure that a deleted game has taken with it. */
export function resultOf(
  services: Services,
  contest: Pick<Contest, "format">,
  { attempts }: ContestEntry,
): Record<string, number> {
  const { figures } = bestOf(attempts).standing;
  if (!services.formats.all.has(contest.format)) return figures;
  const shown = formatOf(services, contest).columns.map(({ key }) => [key, figures[key] ?? 0]);
  return { ...Object.fromEntries(shown), ...(figures.unranked && { unranked: 1 }) };
}

export async function listStandings(
  services: Services,
  contest: Contest,
  query: StandingsQuery,
  readerId?: string,
): Promise<List<StandingRow>> {
  const list = await ranking.page(services.store, contest.id, query, query.around && readerId);
  return mapList(list, ({ row: entry, user, place }) => {
    const maySee = contest.leaders !== undefined || user.id === readerId;
    return {
      place,
      user,
      result: resultOf(services, contest, entry),
      attempts: entry.attempts.length,
      link: (maySee && bestOf(entry.attempts).link) || null,
      playing: entry.attempts.some(({ isOver }) => !isOver),
      scored: entry.key !== KEY_OF_NOTHING,
    };
  });
}

/** What the strip above a game shows. */
export async function readContest(
  { store, clock }: Services,
  id: string,
  readerId: string | undefined,
  language: string,
): Promise<ContestView> {
  const contest = await loadContest(store, id);
  const { link, closesAt, isLive, isDuel, isCancelled, leaders, pausedWithMs } = contest;
  const entry = readerId ? await ranking.rowOf(store, id, readerId) : undefined;
  return {
    id,
    title: titleOf(contest, language),
    link,
    live: isLive === true,
    duel: isDuel === true,
    leftMs: pausedWithMs ?? Math.max(0, closesAt - clock.now()),
    paused: pausedWithMs !== undefined,
    settled: leaders !== undefined,
    players: await countPlayers(store, id),
    // In a duel it would give the other player's result away.
    place: isCancelled || (isDuel && !leaders) ? null : await ownPlace(store, entry),
  };
}
