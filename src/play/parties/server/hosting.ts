// Opening a party, what its host may change, ending it, and playing again.

import { randomInt } from "node:crypto";
import { omitBy, pick } from "es-toolkit";
import { type Caller, hasRole } from "#platform/public/http.ts";
import { commitChange, defineFacts, type Services } from "#platform/public/server.ts";
import { findOne, newId, type Reader, sweepEach, type Transaction } from "#platform/public/store.ts";
import { audit, groups, newToken, requireAccount, users } from "#site/public/server.ts";
import { formatOf } from "../../contests/server/context.ts";
import type { AgainForm, NewParty, PartyEdit, PartyView } from "../contract.ts";
import { newCode } from "../rules/code.ts";
import { LIMITS } from "../rules/limits.ts";
import { dealTeams } from "../rules/teams.ts";
import {
  type Choices,
  isPresent,
  loadAsHost,
  loadSeated,
  type Party,
  type PartySeat,
  parties,
  partyQuota,
  playersOf,
  refusal,
  requireOpen,
  roundId,
  seatId,
  seats,
} from "./collections.ts";
import { renameUnfit } from "./nicknames.ts";
import { playlistOf } from "./playlist.ts";
import { callRoll, isHostAway, saveParty } from "./roster.ts";
import { saveAsEnded } from "./rounds.ts";
import { teamPointsIn } from "./scoring.ts";
import { briefedFor, pointsOf, toPartyView } from "./views.ts";

const act = defineFacts({
  "parties/guests-admitted": "Opened a party to guests",
});

/** The choices that an edit sets just as it gives them. */
const SWITCHES = [
  "locked",
  "admitGuests",
  "teamChoice",
  "nicknames",
  "ranking",
  "allowRudeWords",
  "reactions",
  "inviteSignUp",
  "language",
] as const satisfies (keyof Choices)[];

async function freeCode(reader: Reader): Promise<string> {
  for (;;) {
    const openCode = newCode(randomInt);
    if (!(await findOne(reader, parties, { where: { openCode } }))) return openCode;
  }
}

/** The new teams take their members' earlier rounds with them. */
async function withTeams(tx: Transaction, party: Party, count: number): Promise<Party> {
  const dealt = dealTeams(await playersOf(tx, party.id), count, pointsOf, randomInt);
  await tx.putMany(seats, dealt);
  const rounds = party.rounds.map((round) => ({ ...round, teamPoints: teamPointsIn(round, dealt) }));
  return { ...party, teams: count || undefined, rounds };
}

async function requireGroup(reader: Reader, party: Party, hostId: string, groupId: string): Promise<void> {
  await groups.requireMember(reader, groupId, hostId);
  for (const { userId } of await playersOf(reader, party.id))
    if (!(await groups.has(reader, groupId, userId))) throw refusal("parties/not-all-in-group");
}

async function withChoices(
  tx: Transaction,
  services: Services,
  caller: Caller,
  before: Party,
  edit: PartyEdit,
): Promise<Party> {
  const party: Party = {
    ...before,
    ...omitBy(pick(edit, [...SWITCHES, "curtain"]), (value) => value === undefined),
    groupId: edit.groupId === undefined ? before.groupId : edit.groupId || undefined,
    playlist: await playlistOf(tx, services, before.playlist, edit.playlist),
  };
  if (party.admitGuests && !before.admitGuests) {
    if (!hasRole(caller, "moderator")) throw refusal("parties/staff-only");
    await audit(tx, caller, services.clock.now(), act("parties/guests-admitted"));
  }
  if (party.groupId && party.groupId !== before.groupId)
    await requireGroup(tx, party, caller.id, party.groupId);
  if (party.nicknames !== before.nicknames || party.allowRudeWords !== before.allowRudeWords)
    await renameUnfit(tx, services, party);
  return edit.teams === undefined ? party : withTeams(tx, party, edit.teams);
}

async function newParty(tx: Transaction, services: Services, hostId: string, origin: string): Promise<Party> {
  await requireAccount(tx, hostId);
  if ((await tx.count(parties, { isLive: true, hostId }, LIMITS.openParties)) === LIMITS.openParties)
    throw refusal("parties/too-many");
  await partyQuota.require(tx, services, hostId);
  const now = services.clock.now();
  return {
    id: newId(),
    code: await freeCode(tx),
    screenToken: newToken(),
    origin,
    hostId,
    locked: false,
    admitGuests: false,
    createdAt: now,
    changedAt: now,
    playlist: [],
    rounds: [],
  };
}

export function openParty(
  services: Services,
  host: Caller,
  form: NewParty,
  origin: string,
): Promise<PartyView> {
  return commitChange(services.store, host.id, async (tx) => {
    const party = await withChoices(tx, services, host, await newParty(tx, services, host.id, origin), form);
    await tx.insert(seats, {
      id: seatId(party.id, host.id),
      partyId: party.id,
      userId: host.id,
      state: "watching",
      order: 0,
      takenAt: party.createdAt,
      results: [],
    });
    return toPartyView(tx, services, await saveParty(tx, services, party), host.id);
  });
}

/** For the host; and for anyone in the room who takes over from a host that is away. `origins` are those on offer. */
export function editParty(
  services: Services,
  caller: Caller,
  id: string,
  edit: PartyEdit,
  origins: string[],
): Promise<PartyView> {
  return commitChange(services.store, id, async (tx) => {
    const { party } = await loadSeated(tx, id, caller.id);
    const { hostId = party.hostId, origin = party.origin } = edit;
    const mayEdit =
      party.hostId === caller.id ||
      (hostId === caller.id && isHostAway(party, await callRoll(tx, services, id)));
    if (!mayEdit) throw refusal("parties/not-host");
    requireOpen(party);
    if (!isPresent(await tx.get(seats, seatId(id, hostId)))) throw refusal("parties/no-such-player");
    if (origin !== party.origin && !origins.includes(origin)) throw refusal("parties/no-such-address");
    const edited = await withChoices(tx, services, caller, { ...party, hostId, origin }, edit);
    const round = party.rounds.at(-1);
    if (round && !round.isOver && (hostId !== party.hostId || edited.ranking !== party.ranking))
      await formatOf(services, round).shared?.showAgain?.(tx, services, roundId(id, round.number));
    return toPartyView(tx, services, await saveParty(tx, services, edited), caller.id);
  });
}

/** The links and QR codes of open parties follow the site's address. */
export function moveLinks(services: Services, move: (origin: string) => string): Promise<void> {
  return sweepEach(services, parties, { where: { isLive: true } }, async ({ id, origin }) => {
    if (move(origin) === origin) return;
    await services.store.transaction(id, async (tx) => {
      const party = await tx.get(parties, id);
      if (party) await saveParty(tx, services, { ...party, origin: move(party.origin) });
    });
  });
}

export function endParty(services: Services, hostId: string, id: string): Promise<PartyView> {
  return commitChange(services.store, id, async (tx) => {
    const party = requireOpen(await loadAsHost(tx, id, hostId));
    return toPartyView(tx, services, await saveAsEnded(tx, services, party), hostId);
  });
}

/** Everyone keeps their name and their team, and whoever was removed stays out. */
async function copySeats(tx: Transaction, from: Party, { id: partyId, createdAt }: Party): Promise<void> {
  const held = await tx.find(seats, { where: { partyId: from.id } });
  const accounts = await tx.getMany(
    users,
    held.map(({ userId }) => userId),
  );
  const copies = held.flatMap(({ retakenAt, readyFor, joinKeyHash, ...seat }): PartySeat[] => {
    const account = accounts.get(seat.userId);
    if (account?.status !== "active" || account.suspension) return [];
    return [{ ...seat, id: seatId(partyId, seat.userId), partyId, takenAt: createdAt, results: [] }];
  });
  await tx.insertMany(seats, copies);
}

/** Ends the party if need be, and opens another for the same room, which takes over its code and its screen's link. */
export function playAgain(
  services: Services,
  hostId: string,
  id: string,
  form: AgainForm,
): Promise<PartyView> {
  return commitChange(services.store, id, async (tx) => {
    const [found, now] = [await loadAsHost(tx, id, hostId), services.clock.now()];
    if (found.nextId)
      return toPartyView(tx, services, (await loadSeated(tx, found.nextId, hostId)).party, hostId);
    const ids = [...(found.earlier?.ids ?? []), id];
    if (ids.length > LIMITS.again.times || now - (found.endedAt ?? now) > LIMITS.again.ms)
      throw refusal("parties/cannot-repeat");
    const ended = found.endedAt === undefined ? await saveAsEnded(tx, services, found) : found;
    const fresh = await newParty(tx, services, hostId, ended.origin);
    await saveParty(tx, services, { ...ended, nextId: fresh.id, screenToken: fresh.screenToken });
    const isCodeTaken = await findOne(tx, parties, { where: { openCode: ended.code } });
    const party: Party = {
      ...fresh,
      ...pick(ended, [...SWITCHES, "groupId", "teams", "screenToken"]),
      code: isCodeTaken ? fresh.code : ended.code,
      earlier: { ids, formats: briefedFor(ended), since: ended.earlier?.since ?? ended.createdAt },
      playlist: await playlistOf(tx, services, [], form.playlist),
    };
    await copySeats(tx, ended, party);
    return toPartyView(tx, services, await saveParty(tx, services, party), hostId);
  });
}
