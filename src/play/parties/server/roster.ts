// A party's players and its table. Each process keeps them, and until the party's revision rises reads only the newcomers.
import { memoize } from "es-toolkit";
import { LRUCache } from "lru-cache";
import { perServer, type Services } from "#platform/public/server.ts";
import type { Reader } from "#platform/public/store.ts";
import { seriesTable } from "../../contests/rules/series.ts";
import { LIMITS } from "../rules/limits.ts";
import { type Party, type PartySeat, type RoundResult, seats } from "./collections.ts";
import { playersOf } from "./context.ts";

const SEATS_IN_MEMORY = 20_000;
/** Joins in two processes can share an `order`, or commit out of it. So a search that finds too few goes this far back. */
const OVERLAP = 50;

/** Requests share it, so nothing in it may be changed. */
export interface Roster {
  partyId: string;
  revision: number;
  /** As they joined. */
  players: PartySeat[];
  /** Best first. */
  table: { player: PartySeat; points: number; place: number }[];
  /** Of a round that is final, best first. */
  resultsOf(round: number): (RoundResult & { seat: PartySeat })[];
}

const rostersOf = perServer(
  () =>
    new LRUCache<string, Roster>({
      maxSize: SEATS_IN_MEMORY,
      sizeCalculation: ({ players }) => players.length + 1,
    }),
);

function rosterFrom({ id, revision = 0 }: Party, players: PartySeat[]): Roster {
  return {
    partyId: id,
    revision,
    players,
    table: seriesTable(players, ({ results }) => results.map(({ points }) => points)),
    resultsOf: memoize((round: number) =>
      players
        .flatMap((seat) =>
          seat.results.flatMap((result) => (result.round === round ? { ...result, seat } : [])),
        )
        .sort((a, b) => a.place - b.place),
    ),
  };
}

/** They have no points, so they go to the end of the table. */
export function withNewcomers(roster: Roster, newcomers: PartySeat[]): Roster {
  const { players, table } = roster;
  const last = table.at(-1);
  const place = last?.points === 0 ? last.place : table.length + 1;
  return {
    ...roster,
    players: players.concat(newcomers),
    table: table.concat(newcomers.map((player) => ({ player, points: 0, place }))),
  };
}

async function catchUp(reader: Reader, known: Roster): Promise<Roster | undefined> {
  const { partyId, players } = known;
  const missing = (await reader.count(seats, { partyId, state: "playing" }, LIMITS.seats)) - players.length;
  if (missing <= 0) return known;
  const last = players.reduce((most, { order }) => Math.max(most, order), 0);
  for (const gt of [last, last - OVERLAP]) {
    const held = new Set(players.filter(({ order }) => order > gt).map(({ id }) => id));
    const found = await reader.find(seats, { where: { partyId, order: { gt } }, by: "order" });
    const newcomers = found.filter(({ id, state }) => state === "playing" && !held.has(id));
    if (newcomers.length >= missing) return withNewcomers(known, newcomers);
  }
  return undefined;
}

/** All that it holds must have been committed. */
export function rememberRoster(services: Services, roster: Roster): void {
  const rosters = rostersOf(services);
  const known = rosters.peek(roster.partyId);
  if (!known || (roster.revision - known.revision || roster.players.length - known.players.length) > 0)
    rosters.set(roster.partyId, roster);
}

/** At least as new as `party`. A transaction that has changed seats saves the party first. */
export async function rosterOf(reader: Reader, services: Services, party: Party): Promise<Roster> {
  const known = rostersOf(services).get(party.id);
  const roster =
    (known?.revision === (party.revision ?? 0) && (await catchUp(reader, known))) ||
    rosterFrom(party, await playersOf(reader, party.id));
  if (reader === services.store) rememberRoster(services, roster);
  return roster;
}
