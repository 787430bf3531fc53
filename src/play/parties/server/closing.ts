// What happens to a party by itself. Every step may be cut short and run again, and run in two processes at once.
import { must } from "#kernel/must.ts";
import type { Services } from "#platform/public/server.ts";
import { type Reader, sweepEach, type Transaction } from "#platform/public/store.ts";
import { formatOf, loadContest } from "../../contests/server/context.ts";
import { trySettling } from "../../contests/server/settling.ts";
import { LIMITS } from "../rules/limits.ts";
import { pointsFor } from "../rules/points.ts";
import { callRoll, isHostAway, type Roll, saveAttendance } from "./attendance.ts";
import { newsOf } from "./broadcasts.ts";
import {
  type Party,
  type PartySeat,
  parties,
  type Round,
  roundId,
  roundOfContest,
  seatedAt,
  seats,
} from "./collections.ts";
import { isRunning, loadParty, peopleOf, playersOf, saveParty, withRound } from "./context.ts";
import { endingAt, saveAsEnded } from "./hosting.ts";
import { rosterOf } from "./roster.ts";
import { entrantsOf } from "./views.ts";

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
  if (awaited.length === 0) return Math.min(round.endsAt, now);
  const [leader, second] = entrants;
  const standsAlone =
    awaited.length === 1 &&
    leader &&
    second &&
    leader.seat === awaited[0] &&
    leader.standing.score > second.standing.score;
  const isDecided = standsAlone && formatOf(services, round).live?.isKnockout;
  return isDecided ? Math.min(round.endsAt, now + LIMITS.victoryLapMs) : round.endsAt;
}

/** The round's end, if that has come or has moved. */
async function newEnd(
  reader: Reader,
  services: Services,
  room: Room,
  round: Round,
): Promise<number | undefined> {
  const end = await dueEnd(reader, services, room, round);
  return end < round.endsAt || end <= services.clock.now() ? end : undefined;
}

/** The round of that contest, if it is one, gets its points. */
export async function scoreRound(services: Services, contestId: string): Promise<void> {
  const round = roundOfContest(contestId);
  if (round)
    await services.store.transaction(round.partyId, (tx) =>
      givePoints(tx, services, round.partyId, round.number),
    );
}

async function givePoints(tx: Transaction, services: Services, id: string, number: number): Promise<Party> {
  const party = await loadParty(tx, id);
  const round = must(party.rounds[number - 1]);
  if (round.isFinal) return party;
  const entrants = await entrantsOf(tx, services, id, round, await playersOf(tx, id));
  const scoredSeats = entrants.map(({ seat, place, standing, result, link }) => {
    const scored = standing.score > 0;
    const points = pointsFor(number, entrants.length, place, scored);
    return { ...seat, results: [...seat.results, { round: number, place, points, result, scored, link }] };
  });
  await tx.putMany(seats, scoredSeats);
  const { closesAt: endsAt } = await loadContest(tx, roundId(id, number));
  return saveParty(tx, services, withRound(party, { ...round, endsAt, isOver: true, isFinal: true }));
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
  newsOf(services).noteRoll(id, [party.revision, isHostAway(party, roll), players.length, away].join());

  for (const round of party.rounds) if (!round.isOver) await endIfDue(services, room, round);
  if (isLeftAlone(room, clock.now()))
    await store.transaction(id, async (tx) => {
      const current = await readRoom(tx, services, await loadParty(tx, id));
      if (isLeftAlone(current, clock.now())) await saveAsEnded(tx, services, current.party);
    });
}

/** The party, once a round that has ended has its points, unless runs may still arrive. */
export async function loadSettled(services: Services, id: string): Promise<Party> {
  const { store, clock } = services;
  const party = await loadParty(store, id);
  const owing = party.rounds.filter((round) => !round.isFinal && !isRunning(round, clock.now()));
  for (const { number } of owing) await trySettling(services, roundId(id, number));
  return owing.length > 0 ? loadParty(store, id) : party;
}

export function catchUpAll(services: Services): Promise<void> {
  return sweepEach(services, parties, { where: { isLive: true } }, (party) => catchUp(services, party));
}
