import { sharedPlaces } from "#kernel/places.ts";
import type { Services } from "#platform/public/server.ts";
import type { Reader } from "#platform/public/store.ts";
import type { Standing } from "../../contests/format.ts";
import { bestOf } from "../../contests/rules/ranking.ts";
import { entries } from "../../contests/server/collections.ts";
import { resultOf } from "../../contests/server/standings.ts";
import { type PartySeat, type Round, roundId } from "./collections.ts";

export interface Entrant {
  seat: PartySeat;
  place: number;
  standing: Standing;
  result: Record<string, number>;
  isPlaying: boolean;
  gameId: string;
  link?: string;
}

/** Those of these players who have begun the round, best first. */
export async function entrantsOf(
  reader: Reader,
  services: Services,
  partyId: string,
  round: Round,
  players: PartySeat[],
): Promise<Entrant[]> {
  const seated = new Map(players.map((seat) => [seat.userId, seat]));
  const where = { contestId: roundId(partyId, round.number), key: { gte: "" } };
  const found = (await reader.find(entries, { where, by: "key" })).flatMap((entry) => {
    const seat = seated.get(entry.userId);
    return seat ? { entry, seat } : [];
  });
  const places = sharedPlaces(found.map(({ entry }) => entry.key ?? ""));
  return found.map(({ entry, seat }, at) => {
    const { standing, isOver, gameId, link } = bestOf(entry.attempts);
    return {
      seat,
      place: places[at] ?? 0,
      standing,
      result: resultOf(services, round, entry),
      isPlaying: !isOver,
      gameId,
      link,
    };
  });
}
