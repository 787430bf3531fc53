import { must } from "#kernel/must.ts";
import type { Services } from "#platform/public/server.ts";
import { type Reader, sweepEach, type Transaction } from "#platform/public/store.ts";
import { formatOf } from "../../contests/server/context.ts";
import { trySettling } from "../../contests/server/settling.ts";
import { LIMITS } from "../rules/limits.ts";
import { isInTeam, smallestTeam } from "../rules/teams.ts";
import { newsOf } from "./broadcasts.ts";
import {
  loadParty,
  openClaims,
  type Party,
  type PartySeat,
  parties,
  playersOf,
  type Round,
  roundId,
  seatedAt,
  seats,
} from "./collections.ts";
import { callRoll, isHostAway, peopleOf, type Roll, rosterOf, saveAttendance, saveParty } from "./roster.ts";
import { endingAt, saveAsEnded } from "./rounds.ts";
import { entrantsOf, isPaused } from "./views.ts";

interface Room {
  party: Party;
  players: PartySeat[];
  roll: Roll;
}

async function readRoom(reader: Reader, services: Services, party: Party): Promise<Room> {
  const { players } = await rosterOf(reader, services, party);
  return { party, players, roll: await callRoll(reader, services, party.id) };
}

/** When the round should end, as things stand. With nobody finished it waits, since the whole room may be offline. */
async function dueEnd(
  reader: Reader,
  services: Services,
  { party, players, roll }: Room,
  round: Round,
): Promise<number> {
  if (formatOf(services, round).shared) return round.endsAt;
  const now = services.clock.now();
  const entrants = await entrantsOf(reader, services, party.id, round, players);
  const finished = new Set(entrants.filter(({ isPlaying }) => !isPlaying).map(({ seat }) => seat));
  const awaited = players.filter((seat) => !finished.has(seat) && roll.goneFor(seat) < LIMITS.goneMs);
  if (finished.size === 0) return round.endsAt;
  return awaited.length === 0 ? Math.min(round.endsAt, now) : round.endsAt;
}

/** The round's end, if that has come or has moved. */
async function newEnd(
  reader: Reader,
  services: Services,
  room: Room,
  round: Round,
): Promise<number | undefined> {
  if (round.isWaiting || round.pausedAt !== undefined) return undefined;
  const end = await dueEnd(reader, services, room, round);
  return end < round.endsAt || end <= services.clock.now() ? end : undefined;
}

/** For someone who joined at another process just as the teams were dealt. */
async function fillTeams(tx: Transaction, services: Services, id: string): Promise<void> {
  const [party, players] = [await loadParty(tx, id), await playersOf(tx, id)];
  const placed = players.filter((seat) => isInTeam(party.teams, seat));
  for (const seat of players.filter((each) => !isInTeam(party.teams, each))) {
    const member = { ...seat, teamId: smallestTeam(party.teams, placed) };
    placed.push(member);
    await tx.put(seats, member);
  }
  await saveParty(tx, services, party);
}

async function endIfDue(services: Services, room: Room, round: Round): Promise<void> {
  const [{ store }, { id }] = [services, room.party];
  if ((await newEnd(store, services, room, round)) === undefined) return;
  await store.transaction(id, async (tx) => {
    const party = await loadParty(tx, id);
    const current = must(party.rounds[round.number - 1]);
    if (current.isOver) return;
    const end = await newEnd(tx, services, await readRoom(tx, services, party), current);
    if (end !== undefined) await saveParty(tx, services, await endingAt(tx, services, party, current, end));
  });
  await trySettling(services, roundId(id, round.number));
}

function isLeftAlone({ party, players, roll }: Room, now: number): boolean {
  const isDeserted = [party.hostId, ...players].every((person) => roll.goneFor(person) >= LIMITS.desertedMs);
  const isLongAgo = (time: number): boolean => now - time >= LIMITS.idleMs;
  const isIdle = isLongAgo(party.changedAt) && players.map(seatedAt).every(isLongAgo);
  return party.endedAt === undefined && (isDeserted || isIdle);
}

async function catchUp(services: Services, party: Party): Promise<void> {
  const { store, clock } = services;
  const { id } = party;
  const room = await readRoom(store, services, party);
  const { players, roll } = room;
  if (party.endedAt === undefined && roll.hasNewsOf(peopleOf(party, players)))
    await store.transaction(id, async (tx) => {
      const current = await tx.get(parties, id);
      if (current?.openCode)
        await saveAttendance(
          tx,
          services,
          id,
          peopleOf(current, (await rosterOf(tx, services, current)).players),
        );
    });
  const away = players.flatMap((seat) => (roll.isConnected(seat) ? [] : seat.order));
  const last = party.rounds.at(-1);
  // A match can also be paused by its own route.
  const passing = [
    last && (await isPaused(store, services, id, last)),
    openClaims(party, clock.now()).length,
  ];
  newsOf(services).noteRoll(
    id,
    [party.revision, isHostAway(party, roll), passing, players.length, away].join(),
  );
  if (party.teams && players.some((seat) => !isInTeam(party.teams, seat)))
    await store.transaction(id, (tx) => fillTeams(tx, services, id));

  for (const round of party.rounds) if (!round.isOver) await endIfDue(services, room, round);
  if (isLeftAlone(room, clock.now()))
    await store.transaction(id, async (tx) => {
      const current = await readRoom(tx, services, await loadParty(tx, id));
      if (isLeftAlone(current, clock.now())) await saveAsEnded(tx, services, current.party);
    });
}

export function catchUpAll(services: Services): Promise<void> {
  return sweepEach(services, parties, { where: { isLive: true } }, (party) => catchUp(services, party));
}
