// Joining a party, and leaving it.

import type { Caller } from "#platform/public/http.ts";
import { commitChange, type Services } from "#platform/public/server.ts";
import { MINUTE } from "#platform/public/shared.ts";
import { userRoom } from "#platform/public/sockets.ts";
import { findOne, type Reader, type Transaction } from "#platform/public/store.ts";
import {
  addDevice,
  addGuest,
  hashToken,
  type Login,
  loadUser,
  requireAccount,
  type User,
  users,
  type Visitor,
} from "#site/public/server.ts";
import { identityKey } from "#site/public/shared.ts";
import type { JoinForm, PartyNews, PartyView } from "../contract.ts";
import { LIMITS } from "../rules/limits.ts";
import { type Party, type Seat, seatId, seats } from "./collections.ts";
import { loadParty, refusal, requireOpen, saveParty } from "./context.ts";
import { findByCode } from "./door.ts";
import { roomsOf } from "./rooms.ts";
import { toPartyView } from "./views.ts";

/** A key stands in for a guest's login, so it must be too long to guess, and soon stops working. */
const JOIN_KEY = { shortest: 16, goodFor: 10 * MINUTE };

export interface Joined extends Partial<Pick<Login, "token" | "deviceToken">> {
  party: PartyView;
  userId: string;
}

function findByNickname(reader: Reader, partyId: string, nickname: string): Promise<Seat | undefined> {
  return findOne(reader, seats, { where: { partyId, nicknameKey: nicknameKeyOf(nickname) } });
}

/** What draws nothing cannot tell two nicknames apart. */
function nicknameKeyOf(nickname: string): string {
  return identityKey(nickname.replace(/\p{Default_Ignorable_Code_Point}/gu, ""));
}

/** For a player who asked for none. */
async function freeNickname(reader: Reader, partyId: string, name: string): Promise<string> {
  for (let number = 1; ; number++) {
    const suffix = number > 1 ? ` ${number}` : "";
    const nickname = [...name].slice(0, LIMITS.nickname - suffix.length).join("") + suffix;
    if (!(await findByNickname(reader, partyId, nickname))) return nickname;
  }
}

async function requireRoom(
  reader: Reader,
  party: Party,
  userId: string,
  seat: Seat | undefined,
): Promise<void> {
  if (seat?.state === "removed") throw refusal("parties/removed");
  if (party.locked && userId !== party.hostId) throw refusal("parties/locked");
  const players = await reader.count(seats, { partyId: party.id, state: "playing" }, LIMITS.players);
  if (players === LIMITS.players || (!seat && party.seatsTaken >= LIMITS.seats))
    throw refusal("parties/full");
}

/** Gives the party as it then is. A player who is seated already may take another nickname, until the door is locked. */
async function seatPlayer(
  tx: Transaction,
  services: Services,
  party: Party,
  user: User,
  wanted: string | undefined,
  joinKeyHash?: string,
): Promise<Party> {
  const id = seatId(party.id, user.id);
  const before = await tx.get(seats, id);
  if (before?.state !== "playing") await requireRoom(tx, party, user.id, before);
  else if (wanted === undefined || wanted === before.nickname || party.locked) return party;

  const holder = wanted === undefined ? undefined : await findByNickname(tx, party.id, wanted);
  if (holder && holder.id !== id)
    throw refusal("parties/nickname-taken", {
      fields: { nickname: refusal("parties/nickname-taken").message },
    });
  const nickname = wanted ?? (await freeNickname(tx, party.id, before?.nickname ?? user.username));
  const fresh = {
    id,
    partyId: party.id,
    userId: user.id,
    order: party.seatsTaken,
    takenAt: services.clock.now(),
    results: [],
    joinKeyHash,
  };
  await tx.put(seats, {
    ...(before ?? fresh),
    state: "playing",
    nickname,
    nicknameKey: nicknameKeyOf(nickname),
  });
  return saveParty(tx, services, { ...party, seatsTaken: party.seatsTaken + (before ? 0 : 1) });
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

/** A visitor with no `caller` becomes a guest, in the transaction that seats them. */
export async function joinParty(
  services: Services,
  visitor: Visitor,
  caller: Caller | undefined,
  { code, nickname }: JoinForm,
  key = "",
): Promise<Joined> {
  const { store, clock, settings, site, realtime } = services;
  const { id } = await findByCode(services, visitor.address, code);
  const isScoped = settings.SIGNUP !== "open" || site.isPrivate || undefined;
  const joinKeyHash =
    !caller && key.length >= JOIN_KEY.shortest ? hashToken(`${key} ${nickname}`) : undefined;

  return commitChange(store, id, async (tx) => {
    const [before, now] = [requireOpen(await loadParty(tx, id)), clock.now()];
    const knownId = caller?.id ?? visitor.guestId;
    const known = knownId ? await loadUser(tx, knownId) : await guestOfKey(tx, id, joinKeyHash, now);
    const needsSeat = known?.isScoped || (known?.guest && site.isPrivate);
    const isOutsider = isScoped && (!known || (needsSeat && !(await tx.get(seats, seatId(id, known.id)))));
    if (isOutsider && !before.admitGuests) throw refusal("parties/members-only");

    const user = known ?? (await addGuest(tx, now, { isScoped }));
    await requireAccount(tx, user.id);
    realtime.presence.note(user.id);
    const party = await toPartyView(
      tx,
      services,
      await seatPlayer(tx, services, before, user, nickname, joinKeyHash),
    );
    if (caller) return { party, userId: user.id };
    const { token, deviceToken } = await addDevice(tx, { userId: user.id, visitor, remember: true, now });
    return { party, userId: user.id, token, deviceToken };
  });
}

export async function hasJoinedParty(reader: Reader, userId: string): Promise<boolean> {
  return (await findOne(reader, seats, { where: { userId } })) !== undefined;
}

/** A player's own leaving, from which they can come back with their points, or the host's removing them for good. */
export function unseat(services: Services, callerId: string, partyId: string, userId: string): Promise<void> {
  const { store, realtime } = services;
  return commitChange(store, partyId, async (tx) => {
    const party = await loadParty(tx, partyId);
    const removed = callerId !== userId;
    if (removed && callerId !== party.hostId) throw refusal("parties/not-host");
    requireOpen(party);
    const seat = await tx.get(seats, seatId(partyId, userId));
    if (!seat || seat.state === "removed" || (seat.state === "left" && !removed))
      throw refusal("parties/no-such-player");
    const state = removed ? "removed" : userId === party.hostId ? "watching" : "left";
    await tx.put(seats, { ...seat, state, nicknameKey: undefined });
    await saveParty(tx, services, party);
    if (state === "watching") return;
    tx.afterCommit(() => realtime.channel.in(userRoom(userId)).socketsLeave(Object.values(roomsOf(partyId))));
    realtime.to<PartyNews>(tx, userRoom(userId)).emit("party:left", { partyId, removed });
  });
}
