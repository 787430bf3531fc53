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
import { entries } from "../../contests/server/collections.ts";
import { formatOf } from "../../contests/server/context.ts";
import { resultOf } from "../../contests/server/standings.ts";
import type { PartySummary, PartyView, PlannedRound, RoundRow, RoundView } from "../contract.ts";
import { LEADERS } from "../excerpts.ts";
import { worthOf } from "../rules/points.ts";
import { isHostAway, recentRoll } from "./attendance.ts";
import {
  type Party,
  type PartySeat,
  parties,
  type Round,
  type RoundPlan,
  roundId,
  seats,
} from "./collections.ts";
import { isRunning } from "./context.ts";
import { type Roster, rosterOf } from "./roster.ts";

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
  const where = { contestId: roundId(partyId, round.number), key: { gte: "" } };
  const all = await reader.find(entries, { where, by: "key" });
  if (all.length === 0) return [];
  const seated = new Map(players.map((seat) => [seat.userId, seat]));
  const found = all.flatMap((entry) => {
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

interface Extent {
  /** Only the last round has standings. */
  brief?: boolean;
  /** Likewise, and that user gets only the leaders' rows and their own. The host gets every row, to manage the room. */
  excerptFor?: string;
  /** From a transaction that has just seated someone. */
  roster?: Roster;
}

type Placed = Omit<RoundRow, "user" | "nickname" | "attempts"> & { seat: PartySeat };

export async function toPartyView(
  reader: Reader,
  services: Services,
  party: Party,
  { excerptFor, brief = excerptFor !== undefined, roster }: Extent = {},
): Promise<PartyView> {
  const { id, code, origin, hostId, locked, admitGuests } = party;
  // Taken before the reading, since phones keep whichever view of a party has the later time.
  const now = isoDate(services.clock.now());
  const { players, table, resultsOf } = roster ?? (await rosterOf(reader, services, party));
  const roll = await recentRoll(reader, services, id);

  function shown<Row>(rows: Row[], seatOf: (row: Row) => PartySeat): Row[] {
    if (excerptFor === undefined || excerptFor === hostId) return rows;
    return rows.filter((row, at) => at < LEADERS || seatOf(row).userId === excerptFor);
  }

  async function placedIn(round: Round): Promise<Placed[]> {
    if (brief && round.number < party.rounds.length) return [];
    if (round.isFinal)
      return shown(resultsOf(round.number), ({ seat }) => seat).map(
        ({ seat, place, result, link = null, scored, points }) => ({
          seat,
          place,
          result,
          link,
          playing: false,
          scored,
          points,
        }),
      );
    return shown(await entrantsOf(reader, services, id, round, players), ({ seat }) => seat).map(
      ({ seat, place, result, standing, isPlaying }) => ({
        seat,
        place,
        result,
        link: null,
        playing: isPlaying,
        scored: standing.score > 0,
        points: 0,
      }),
    );
  }

  const placed: Placed[][] = [];
  for (const round of party.rounds) placed.push(await placedIn(round));
  const users = await publicUsers(reader, [
    ...new Set([hostId, ...placed.flat().map(({ seat }) => seat.userId)]),
  ]);
  const toRow = ({ seat: { userId, nickname = "" }, ...row }: Placed): RoundRow => ({
    ...row,
    user: { id: userId, username: users.get(userId)?.username ?? "" },
    nickname,
    attempts: 1,
  });
  const rounds = party.rounds.map((round, at) =>
    toRoundView(services, id, round, placed[at]?.map(toRow) ?? []),
  );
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
    players: shown(table, ({ player }) => player).map(({ player: seat, points, place }) => ({
      userId: seat.userId,
      nickname: seat.nickname ?? "",
      points,
      place,
      connected: roll.isConnected(seat),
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
