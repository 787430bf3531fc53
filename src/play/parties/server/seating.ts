// Taking a seat under a nickname, changing it, and leaving it.

import { randomInt } from "node:crypto";
import { RateLimiterMemory } from "rate-limiter-flexible";
import { msg, nested } from "#kernel/messages.ts";
import { range } from "#kernel/numbers.ts";
import { pick } from "#kernel/random.ts";
import {
  type Caller,
  createRateLimit,
  httpRefusal,
  Refusal,
  scaled,
  withWait,
} from "#platform/public/http.ts";
import { commitChange, perServer, type Services } from "#platform/public/server.ts";
import { MINUTE } from "#platform/public/shared.ts";
import { userRoom } from "#platform/public/sockets.ts";
import { DuplicateKey, findOne, type Reader, type Transaction } from "#platform/public/store.ts";
import {
  addDevice,
  addGuest,
  hashToken,
  type Login,
  loadUser,
  nameGuests,
  requireAccount,
  type User,
  users,
  type Visitor,
} from "#site/public/server.ts";
import { mostPlayersOf } from "../../contests/format.ts";
import { formatOf } from "../../contests/server/context.ts";
import type { JoinForm, PartyNews, PartyView, PlayerEdit } from "../contract.ts";
import { LIMITS } from "../rules/limits.ts";
import { isInTeam, smallestTeam } from "../rules/teams.ts";
import { roomOf } from "./broadcasts.ts";
import {
  CHANGED,
  isAdmitted,
  loadAs,
  loadSeated,
  type Party,
  type PartySeat,
  parties,
  playersOf,
  refusal,
  requireOpen,
  runningRound,
  seatId,
  seats,
  vacated,
} from "./collections.ts";
import { chooseName, generatedName, nameByHost } from "./nicknames.ts";
import { type Roster, rememberRoster, rosterOf, saveParty, withNewcomers } from "./roster.ts";
import { toPartyView } from "./views.ts";

/** A key stands in for a guest's login, so it must be too long to guess, and soon stops working. */
const JOIN_KEY = { shortest: 16, goodFor: 10 * MINUTE };
/** For one address: four typos each for a class of 100. A guesser would need about three months for one party's code. */
const WRONG_CODES = { times: 400, perSeconds: 600 };
/** For one address, over all parties: a full room, and two more tries at a nickname for each. */
const NEW_GUESTS = { times: 3 * LIMITS.players, perSeconds: 600 };

export interface Joined extends Partial<Pick<Login, "token" | "deviceToken">> {
  party: PartyView;
  userId: string;
}

/** Any of as many as there is room for, so that joins in two processes seldom meet, and always do over the last. */
function freeSlot(players: PartySeat[]): number {
  const taken = new Set(players.map(({ slot }) => slot));
  const room = LIMITS.players - players.length;
  if (room <= 0) throw refusal("parties/full");
  return pick(
    range(LIMITS.players)
      .filter((slot) => !taken.has(slot))
      .slice(0, room),
    randomInt,
  );
}

/** A player who is seated already may take another nickname, unless the door is locked or the name is not theirs to choose. */
function isSeatedAsWanted(party: Party, seat: PartySeat | undefined, wanted: string | undefined): boolean {
  const isFixed = party.locked || party.nicknames === "generated" || seat?.namedBy === "host";
  return seat?.state === "playing" && (wanted === undefined || wanted === seat.nickname || isFixed);
}

function requireRoomInRound(services: Services, party: Party, players: number): void {
  const round = runningRound(party, services.clock.now());
  const format = round && formatOf(services, round);
  if (!format || players < mostPlayersOf(format) || players >= LIMITS.players) return;
  const message = msg(
    "This round of {game} is full: it holds {most, plural, one {# player} other {# players}}. Join when it has ended.",
    { game: nested(format.title), most: mostPlayersOf(format) },
  );
  throw new Refusal(409, "parties/round-full", message);
}

interface Arrival {
  /** Without one, a guest is made. */
  known: User | undefined;
  isScoped: true | undefined;
  wanted: string | undefined;
  joinKeyHash: string | undefined;
}

/** Gives the party and its players afterwards. */
async function seatPlayer(
  tx: Transaction,
  services: Services,
  party: Party,
  { known, isScoped, wanted, joinKeyHash }: Arrival,
): Promise<{ userId: string; party: Party; roster?: Roster }> {
  const [partyId, now] = [party.id, services.clock.now()];
  const before = known && (await tx.get(seats, seatId(partyId, known.id)));
  if (known) services.realtime.presence.note(known.id);
  if (known && isSeatedAsWanted(party, before, wanted)) return { userId: known.id, party };
  if (before?.state === "removed") throw refusal("parties/removed");
  if (party.locked && !before) throw refusal("parties/locked");
  const taken = await tx.count(seats, { partyId }, LIMITS.seats);
  if (!before && taken >= LIMITS.seats) throw refusal("parties/full");

  const roster = await rosterOf(tx, services, party);
  const others = roster.players.filter((seat) => seat.userId !== known?.id);
  const isPlaying = before?.state === "playing";
  if (!isPlaying) requireRoomInRound(services, party, others.length);
  const place = isPlaying ? {} : { slot: freeSlot(others), retakenAt: before && now };
  const name = await chooseName(tx, party, others, { user: known, before, wanted });
  const { id: userId } = known ?? (await addGuest(tx, now, { isScoped, nickname: name.nickname }));
  if (known) await nameGuests(tx, services, [{ userId, ...name }]);
  else services.realtime.presence.note(userId);
  const order =
    ((await findOne(tx, seats, { where: { partyId }, by: "order", sort: "desc" }))?.order ?? 0) + 1;
  const seat: PartySeat = {
    ...(before ?? {
      id: seatId(partyId, userId),
      partyId,
      userId,
      order,
      takenAt: now,
      results: [],
      joinKeyHash,
    }),
    ...place,
    ...name,
    state: "playing",
    teamId: before && isInTeam(party.teams, before) ? before.teamId : smallestTeam(party.teams, others),
  };
  await tx.put(seats, seat);
  // A party is deleted with its last seat, so a join beside just one seat must conflict with that.
  if (before || taken === 1) return { userId, party: await saveParty(tx, services, party) };
  const grown = withNewcomers(roster, [seat]);
  tx.afterCommit(() => rememberRoster(services, grown));
  services.realtime.signal(tx, CHANGED, [partyId]);
  return { userId, party, roster: grown };
}

/** The guest that this key made a moment ago, in a reply that may have been lost. */
async function guestOfKey(
  reader: Reader,
  partyId: string,
  joinKeyHash: string | undefined,
  now: number,
): Promise<User | undefined> {
  const seat = joinKeyHash && (await findOne(reader, seats, { where: { partyId, joinKeyHash } }));
  const user =
    seat && now - seat.takenAt < JOIN_KEY.goodFor ? await reader.get(users, seat.userId) : undefined;
  return user?.guest && user.status === "active" ? user : undefined;
}

const missesOf = perServer(
  ({ settings }) =>
    new RateLimiterMemory({ points: scaled(WRONG_CODES.times, settings), duration: WRONG_CODES.perSeconds }),
);

const guestLimitOf = perServer(({ settings }) => createRateLimit(NEW_GUESTS, settings));

/** Only wrong codes count. Once they are used up a right one is refused too, or the guessing could go on. */
async function limitGuessing(services: Services, address: string, isWrong: boolean): Promise<void> {
  const misses = missesOf(services);
  const count = isWrong ? await misses.penalty(address) : await misses.get(address);
  if (!count || count.consumedPoints <= misses.points) return;
  const { status, code } = httpRefusal("http/too-fast");
  const message = msg("Too many wrong party codes have been tried from this network.");
  throw withWait(new Refusal(status, code, message), count.msBeforeNext);
}

/** To someone outside a party's group, its code is a wrong one. `hasSeat` tells who knew the code already. */
export async function findByCode(
  services: Services,
  { address, guestId }: Visitor,
  caller: Caller | undefined,
  code: string,
  hasSeat = async (party: Party): Promise<boolean> =>
    (await services.store.get(seats, seatId(party.id, caller?.id ?? guestId ?? ""))) !== undefined,
): Promise<Party> {
  const { store } = services;
  const open = await findOne(store, parties, { where: { openCode: code } });
  const found = open && (await isAdmitted(store, open, caller?.id)) && open;
  if (!found || !(await hasSeat(found))) await limitGuessing(services, address, !found);
  if (found) return found;
  throw refusal("parties/no-such-code", { fields: { code: refusal("parties/no-such-code").message } });
}

/** Runs it again when a join in another process has just taken the same slot or nickname. */
async function untilUnique<Result>(join: () => Promise<Result>): Promise<Result> {
  for (let tries = 1; ; tries++) {
    try {
      return await join();
    } catch (error) {
      if (!(error instanceof DuplicateKey) || tries === LIMITS.players) throw error;
    }
  }
}

/** A visitor with no `caller` becomes a guest, in the transaction that seats them. */
export async function joinParty(
  services: Services,
  visitor: Visitor,
  caller: Caller | undefined,
  { code, nickname }: JoinForm,
  { key = "", brief = false }: { key?: string; brief?: boolean } = {},
): Promise<Joined> {
  const { store, clock, settings, site } = services;
  const isScoped = settings.SIGNUP !== "open" || site.isPrivate || undefined;
  const joinKeyHash =
    !caller && key.length >= JOIN_KEY.shortest ? hashToken(`${key} ${nickname}`) : undefined;
  const knownId = caller?.id ?? visitor.guestId;

  let seat: PartySeat | undefined;
  const found = await findByCode(services, visitor, caller, code, async ({ id }) => {
    const userId = knownId ?? (await guestOfKey(store, id, joinKeyHash, clock.now()))?.id;
    seat = userId ? await store.get(seats, seatId(id, userId)) : undefined;
    return seat !== undefined;
  });

  async function replyTo(reader: Reader, userId: string, party: Party, roster?: Roster): Promise<Joined> {
    return { party: await toPartyView(reader, services, party, userId, { brief, roster }), userId };
  }
  if (caller && isSeatedAsWanted(found, seat, nickname)) return replyTo(store, caller.id, found);
  if (!knownId && !seat) await guestLimitOf(services)(visitor.address);

  const { id } = found;
  async function join(tx: Transaction): Promise<Joined> {
    const [party, now] = [requireOpen(await loadAs(tx, id, knownId)), clock.now()];
    const known = knownId ? await loadUser(tx, knownId) : await guestOfKey(tx, id, joinKeyHash, now);
    const needsSeat = known?.isScoped || (known?.guest && site.isPrivate);
    const isOutsider = isScoped && (!known || (needsSeat && !(await tx.get(seats, seatId(id, known.id)))));
    if (isOutsider && !party.admitGuests) throw refusal("parties/members-only");

    if (known) await requireAccount(tx, known.id);
    const { userId, ...after } = await seatPlayer(tx, services, party, {
      known,
      isScoped,
      wanted: nickname,
      joinKeyHash,
    });
    const joined = await replyTo(tx, userId, after.party, after.roster);
    if (caller) return joined;
    const { token, deviceToken } = await addDevice(tx, { userId, visitor, remember: true, now });
    return { ...joined, token, deviceToken };
  }
  return untilUnique(() => commitChange(store, id, join));
}

export async function hasJoinedParty(reader: Reader, userId: string): Promise<boolean> {
  return (await findOne(reader, seats, { where: { userId } })) !== undefined;
}

/** The host's to do, except that players may be let choose their own team. */
export function editPlayer(
  services: Services,
  callerId: string,
  { id, userId }: { id: string; userId: string },
  { nickname, hideName, teamId }: PlayerEdit,
): Promise<PartyView> {
  async function edit(tx: Transaction): Promise<PartyView> {
    const { party } = await loadSeated(tx, id, callerId);
    if (callerId !== party.hostId) {
      if (callerId !== userId || nickname !== undefined || hideName) throw refusal("parties/not-host");
      if (!party.teamChoice) throw refusal("parties/teams-fixed");
      if (party.rounds.some(({ isFinal, isWaiting }) => !isFinal && !isWaiting))
        throw refusal("parties/team-in-round");
    }
    const isRenaming = hideName || nickname !== undefined;
    // The podium stays on the screen after the end.
    if (!isRenaming || teamId !== undefined) requireOpen(party);
    const before = await tx.get(seats, seatId(id, userId));
    if (before?.state !== "playing") throw refusal("parties/no-such-player");
    if (teamId !== undefined && !isInTeam(party.teams, { teamId })) throw refusal("parties/no-such-team");
    let seat: PartySeat = { ...before, teamId: teamId ?? before.teamId };
    if (!isRenaming && seat.teamId === before.teamId)
      return toPartyView(tx, services, party, callerId, { brief: true });
    if (isRenaming) {
      const others = (await playersOf(tx, id)).filter((each) => each.id !== before.id);
      const name =
        hideName || nickname === undefined
          ? generatedName(party, others)
          : await nameByHost(tx, party, others, { userId, nickname });
      seat = { ...seat, ...name, namedBy: "host" };
      // Its guests may be at another party by now.
      if (party.endedAt === undefined) await nameGuests(tx, services, [seat]);
    }
    await tx.put(seats, seat);
    return toPartyView(tx, services, await saveParty(tx, services, party), callerId, { brief: true });
  }
  return untilUnique(() => commitChange(services.store, id, edit));
}

/** A player's own leaving, from which they can come back with their points, or the host's removing them for good. */
export function unseat(services: Services, callerId: string, partyId: string, userId: string): Promise<void> {
  const { store, realtime } = services;
  return commitChange(store, partyId, async (tx) => {
    const party = await loadAs(tx, partyId, callerId);
    const removed = callerId !== userId;
    if (removed && callerId !== party.hostId) throw refusal("parties/not-host");
    requireOpen(party);
    const seat = await tx.get(seats, seatId(partyId, userId));
    if (!seat || seat.state === "removed" || (seat.state === "left" && !removed))
      throw refusal("parties/no-such-player");
    const state = removed ? "removed" : userId === party.hostId ? "watching" : "left";
    await tx.put(seats, vacated(seat, state));
    await saveParty(tx, services, party);
    if (state === "watching") return;
    tx.afterCommit(() => realtime.channel.in(userRoom(userId)).socketsLeave(roomOf(partyId)));
    realtime.to<PartyNews>(tx, userRoom(userId)).emit("party:left", { partyId, removed });
  });
}
