// A party as its people see it: its table, and each round's standings.

import { sum } from "#kernel/numbers.ts";
import { sharedPlaces } from "#kernel/places.ts";
import type { List, ListQuery } from "#platform/public/contract.ts";
import { readList } from "#platform/public/http.ts";
import type { Services } from "#platform/public/server.ts";
import { isoDate } from "#platform/public/shared.ts";
import type { Reader } from "#platform/public/store.ts";
import { publicUsers } from "#site/public/server.ts";
import type { Standing } from "../../contests/format.ts";
import { bestOf } from "../../contests/rules/ranking.ts";
import { seriesTable } from "../../contests/rules/series.ts";
import { entries } from "../../contests/server/collections.ts";
import { formatOf } from "../../contests/server/context.ts";
import { resultOf } from "../../contests/server/standings.ts";
import type { PartySummary, PartyView, PlannedRound, RoundRow, RoundView } from "../contract.ts";
import { worthOf } from "../rules/points.ts";
import { callRoll, isHostAway } from "./attendance.ts";
import {
  type Party,
  type PartySeat,
  parties,
  type Round,
  type RoundPlan,
  roundId,
  seats,
} from "./collections.ts";
import { isRunning, playersOf } from "./context.ts";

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

function pointsOf({ results }: PartySeat): number {
  return sum(results.map(({ points }) => points));
}

function statusOf({ endedAt, rounds }: Party): PartyView["status"] {
  return endedAt !== undefined ? "ended" : rounds.length > 0 ? "playing" : "lobby";
}

function toPlanned(services: Services, { format, options, seconds }: RoundPlan): PlannedRound {
  return { format, options: { ...options }, seconds, title: formatOf(services, { format }).title };
}

function toRoundView(services: Services, partyId: string, round: Round, standings: RoundRow[]): RoundView {
  const { number, isFinal } = round;
  const format = formatOf(services, round);
  return {
    ...toPlanned(services, round),
    id: roundId(partyId, number),
    hasReport: format.match?.marks !== undefined,
    matchId: format.shared ? roundId(partyId, number) : null,
    number,
    feature: format.feature,
    rules: format.describe(round.options),
    columns: format.columns,
    goal: format.live?.goal ?? null,
    knockout: format.live?.isKnockout ?? false,
    worth: worthOf(number),
    status: isRunning(round, services.clock.now()) ? "running" : "ended",
    final: isFinal,
    startsAt: isoDate(round.startsAt),
    endsAt: isoDate(round.endsAt),
    standings,
  };
}

export async function toPartyView(reader: Reader, services: Services, party: Party): Promise<PartyView> {
  const { id, code, origin, hostId, locked, admitGuests } = party;
  // Taken before the reading, since phones keep whichever view of a party has the later time.
  const now = isoDate(services.clock.now());
  const players = await playersOf(reader, id);
  const roll = await callRoll(reader, services, id, players);
  const users = await publicUsers(reader, [hostId, ...players.map(({ userId }) => userId)]);
  const who = ({ userId, nickname = "" }: PartySeat): Pick<RoundRow, "user" | "nickname" | "attempts"> => ({
    user: { id: userId, username: users.get(userId)?.username ?? "" },
    nickname,
    attempts: 1,
  });

  async function standingsOf(round: Round): Promise<RoundRow[]> {
    if (!round.isFinal)
      return (await entrantsOf(reader, services, id, round, players)).map(
        ({ seat, place, result, standing, isPlaying }) => ({
          place,
          ...who(seat),
          result,
          link: null,
          playing: isPlaying,
          scored: standing.score > 0,
          points: 0,
        }),
      );
    return players
      .flatMap((seat) =>
        seat.results
          .filter((each) => each.round === round.number)
          .map(({ place, result, link = null, scored, points }) => ({
            place,
            ...who(seat),
            result,
            link,
            playing: false,
            scored,
            points,
          })),
      )
      .sort((a, b) => a.place - b.place);
  }

  const rounds: RoundView[] = [];
  for (const round of party.rounds) rounds.push(toRoundView(services, id, round, await standingsOf(round)));
  const table = seriesTable(players, ({ results }) => results.map(({ points }) => points));
  return {
    id,
    code,
    joinUrl: `${origin}/join/${code}`,
    screenUrl: `${origin}/screen/${party.screenToken}`,
    hostId,
    hostName: players.find(({ userId }) => userId === hostId)?.nickname ?? users.get(hostId)?.username ?? "",
    hostAway: isHostAway(party, roll),
    status: statusOf(party),
    locked,
    admitGuests,
    createdAt: isoDate(party.createdAt),
    now,
    playlist: party.playlist.map((plan) => toPlanned(services, plan)),
    playerCount: players.length,
    players: table.map(({ player: seat, points, place }) => ({
      userId: seat.userId,
      nickname: seat.nickname ?? "",
      points,
      place,
      connected: roll.isConnected(seat.userId),
    })),
    rounds,
  };
}

export function toPartySummary(party: Party, seat: PartySeat): PartySummary {
  return {
    id: party.id,
    date: isoDate(party.createdAt),
    status: statusOf(party),
    code: party.code,
    hosting: party.hostId === seat.userId,
    seat: seat.state,
    nickname: seat.nickname ?? null,
    points: pointsOf(seat),
    rounds: party.rounds.length,
  };
}

export async function listParties(
  reader: Reader,
  userId: string,
  query: ListQuery<"date">,
): Promise<List<PartySummary>> {
  const list = await readList(reader, seats, { userId }, { ...query, by: "takenAt" });
  const found = await reader.getMany(
    parties,
    list.items.map(({ partyId }) => partyId),
  );
  const items = list.items.flatMap((seat) => {
    const party = found.get(seat.partyId);
    return party ? toPartySummary(party, seat) : [];
  });
  return { ...list, items };
}
