// A party as its people see it: its table, and each round's standings.

import { upperFirst } from "es-toolkit";
import { sum } from "#kernel/numbers.ts";
import { sharedPlaces } from "#kernel/places.ts";
import type { List, ListQuery } from "#platform/public/contract.ts";
import { readList } from "#platform/public/http.ts";
import type { Services } from "#platform/public/server.ts";
import { inEnglish, isoDate, SOURCE_LANGUAGE } from "#platform/public/shared.ts";
import type { Reader } from "#platform/public/store.ts";
import { publicUsers } from "#site/public/server.ts";
import { canPause, type Standing } from "../../contests/format.ts";
import { bestOf } from "../../contests/rules/ranking.ts";
import { seriesTable } from "../../contests/rules/series.ts";
import { contests, entries } from "../../contests/server/collections.ts";
import { formatOf, titleOf } from "../../contests/server/context.ts";
import { resultOf } from "../../contests/server/standings.ts";
import type { PartySummary, PartyView, PlannedRound, RoundRow, RoundView, TeamView } from "../contract.ts";
import { leaderCountOf } from "../excerpts.ts";
import { LIMITS } from "../rules/limits.ts";
import { worthOf } from "../rules/points.ts";
import { isInTeam, teamsOf } from "../rules/teams.ts";
import {
  isRunning,
  openClaims,
  type Party,
  type PartySeat,
  parties,
  type Round,
  type RoundPlan,
  roundId,
  runningRound,
  seats,
} from "./collections.ts";
import { misfitOf, problemOf, toProblem } from "./playlist.ts";
import { isHostAway, type Roster, recentRoll, rosterOf } from "./roster.ts";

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

export function pointsOf({ results }: PartySeat): number {
  return sum(results.map(({ points }) => points));
}

function statusOf({ endedAt, rounds }: Party): PartyView["status"] {
  return endedAt !== undefined ? "ended" : rounds.length > 0 ? "playing" : "lobby";
}

function toPlanned(services: Services, plan: RoundPlan): Omit<PlannedRound, "problem"> {
  const { format, options, seconds, isPractice = false } = plan;
  return {
    format,
    options: { ...options },
    seconds,
    practice: isPractice,
    title: formatOf(services, plan).title,
  };
}

export function briefedFor({ earlier, rounds }: Party): string[] {
  const played = rounds.flatMap(({ format, isWaiting }) => (isWaiting ? [] : format));
  return [...new Set([...(earlier?.formats ?? []), ...played])];
}

export async function isPaused(
  reader: Reader,
  services: Services,
  partyId: string,
  round: Round,
): Promise<boolean> {
  if (round.isWaiting || !isRunning(round, services.clock.now())) return false;
  const { shared } = formatOf(services, round);
  return shared ? shared.isPaused(reader, roundId(partyId, round.number)) : round.pausedAt !== undefined;
}

/** For a game that the site no longer has: its name is in its contest's title, and its columns are in its results. */
async function remainsOf(reader: Reader, view: RoundView): Promise<Pick<RoundView, "title" | "columns">> {
  const contest = await reader.get(contests, view.id);
  const title = contest ? titleOf(contest, SOURCE_LANGUAGE).replace(/^Round \d+: /, "") : view.title;
  const keys = Object.keys(view.standings[0]?.result ?? {}).filter((key) => key !== "unranked");
  return { title, columns: keys.map((key) => ({ key, label: upperFirst(key), kind: "number" })) };
}

async function toRoundView(
  reader: Reader,
  services: Services,
  partyId: string,
  round: Round,
  standings: RoundRow[],
): Promise<RoundView> {
  const { number, isFinal, isWaiting, pausedAt } = round;
  const [format, id] = [formatOf(services, round), roundId(partyId, number)];
  const status = !isRunning(round, services.clock.now()) ? "ended" : isWaiting ? "briefing" : "running";
  const ready = { partyId, state: "playing", readyFor: number } as const;
  const rulesText = format.describe(round.options);
  const view: RoundView = {
    ...toPlanned(services, round),
    id,
    hasReport: !isWaiting && format.match?.marks !== undefined,
    matchId: format.shared && !format.liveRooms && !isWaiting && !round.hasNoMatch ? id : null,
    liveRoomId: format.liveRooms && !isWaiting ? id : null,
    number,
    feature: format.feature,
    rules: inEnglish(rulesText),
    rulesText,
    columns: format.columns,
    goal: format.live?.goal ?? null,
    knockout: format.live?.isKnockout ?? false,
    worth: round.isPractice || round.isSkipped ? 0 : worthOf(number),
    status,
    readyCount: status === "briefing" ? await reader.count(seats, ready, LIMITS.players) : 0,
    pausable: canPause(format),
    paused: await isPaused(reader, services, partyId, round),
    leftMs: pausedAt === undefined ? null : round.endsAt - Math.max(pausedAt, round.startsAt),
    skipped: round.isSkipped ?? false,
    teamPoints: round.teamPoints ?? {},
    final: isFinal,
    startsAt: isoDate(round.startsAt),
    endsAt: isoDate(round.endsAt),
    standings,
  };
  return services.formats.all.has(round.format) ? view : { ...view, ...(await remainsOf(reader, view)) };
}

function toTeams({ teams, rounds }: Party, players: PartySeat[]): TeamView[] {
  const table = seriesTable(teamsOf(teams), ({ id }) =>
    rounds.map(({ teamPoints }) => teamPoints?.[id] ?? 0),
  );
  return table.map(({ player: team, points, place }) => ({
    ...team,
    points,
    place,
    size: players.filter(({ teamId }) => teamId === team.id).length,
  }));
}

interface Extent {
  /** Only the last round has standings, and a player gets only the leaders' rows and their own. */
  brief?: boolean;
  /** From a transaction that has just seated someone. */
  roster?: Roster;
}

type Placed = Omit<RoundRow, "user" | "nickname" | "attempts"> & { seat: PartySeat };

/** The host's view holds everything, and is what the excerpts for a screen and for phones are taken from. */
export async function toPartyView(
  reader: Reader,
  services: Services,
  party: Party,
  viewerId: string,
  { brief = false, roster }: Extent = {},
): Promise<PartyView> {
  const { id, code, origin, hostId, locked, admitGuests } = party;
  // Taken before the reading, since phones keep whichever view of a party has the later time.
  const now = services.clock.now();
  const { players, table, resultsOf } = roster ?? (await rosterOf(reader, services, party));
  const roll = await recentRoll(reader, services, id);
  const isHost = viewerId === hostId;

  function shown<Row>(rows: Row[], seatOf: (row: Row) => PartySeat): Row[] {
    if (isHost || (!brief && party.ranking !== "top")) return rows;
    return rows.filter((row, at) => at < leaderCountOf(party) || seatOf(row).userId === viewerId);
  }

  async function placedIn(round: Round): Promise<Placed[]> {
    if (round.isSkipped || round.isWaiting || (brief && round.number < party.rounds.length)) return [];
    if (round.isFinal)
      return shown(resultsOf(round.number), ({ seat }) => seat).map(
        ({ seat, place = null, result, link = null, scored, points }) => ({
          seat,
          place,
          result,
          link,
          playing: false,
          scored,
          points,
        }),
      );
    const entrants = await entrantsOf(reader, services, id, round, players);
    const hasPlaces = isRunning(round, now) || entrants.some(({ standing }) => standing.score > 0);
    return shown(entrants, ({ seat }) => seat).map(({ seat, place, result, standing, isPlaying }) => ({
      seat,
      place: hasPlaces ? place : null,
      result,
      link: null,
      playing: isPlaying,
      scored: standing.score > 0,
      points: 0,
    }));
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
  const rounds: RoundView[] = [];
  for (const [at, round] of party.rounds.entries())
    rounds.push(await toRoundView(reader, services, id, round, placed[at]?.map(toRow) ?? []));

  const playlist: PlannedRound[] = [];
  for (const plan of party.playlist) {
    // A whole room's joins must not each read every quiz of the playlist.
    const problem = isHost
      ? await problemOf(reader, services, party, plan, players.length)
      : toProblem(misfitOf(services, plan, players.length));
    playlist.push({ ...toPlanned(services, plan), problem });
  }

  const [rows, current] = [shown(table, ({ player }) => player), runningRound(party, now)];
  const seatIds = current?.isWaiting && rows.map(({ player }) => player.id);
  const fresh = seatIds && (await reader.getMany(seats, seatIds));
  const toArrival = (seat: PartySeat): PartyView["arrivals"][number] => ({
    userId: seat.userId,
    nickname: seat.nickname ?? "",
    connected: roll.isConnected(seat),
    teamId: (isInTeam(party.teams, seat) && seat.teamId) || null,
    ready: fresh && fresh.get(seat.id)?.readyFor === current?.number,
  });
  const seatOf = (userId: string): PartySeat | undefined => players.find((seat) => seat.userId === userId);
  const claims = (isHost ? openClaims(party, now) : []).flatMap(({ id, userId, number, status }) => {
    const nickname = status === "waiting" && seatOf(userId)?.nickname;
    return nickname ? { id, userId, nickname, number } : [];
  });
  const host = users.get(hostId);
  return {
    id,
    code,
    joinUrl: `${origin}/join/${code}`,
    screenUrl: `${origin}/screen/${party.screenToken}`,
    hostId,
    hostName: seatOf(hostId)?.nickname ?? host?.nickname ?? host?.username ?? "",
    hostAway: isHostAway(party, roll),
    status: statusOf(party),
    locked,
    admitGuests,
    groupId: party.groupId ?? null,
    teamChoice: party.teamChoice ?? false,
    nicknames: party.nicknames ?? "chosen",
    ranking: party.ranking ?? "all",
    allowRudeWords: party.allowRudeWords ?? false,
    reactions: party.reactions ?? true,
    inviteSignUp: party.inviteSignUp ?? true,
    language: party.language ?? SOURCE_LANGUAGE,
    curtain: party.curtain ?? false,
    nextId: party.nextId ?? null,
    createdAt: isoDate(party.createdAt),
    now: isoDate(now),
    playlist,
    briefed: briefedFor(party),
    teams: toTeams(party, players),
    playerCount: players.length,
    players: rows.map(({ player, points, place }) => Object.assign(toArrival(player), { points, place })),
    arrivals: isHost ? players.slice(-LIMITS.arrivals).map(toArrival) : [],
    claims,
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
    return party && !party.isDeleted ? toPartySummary(party, seat) : [];
  });
  return { ...list, items };
}
