// Claiming a disconnected guest's seat from another browser.
import { randomInt } from "node:crypto";
import { range } from "#kernel/numbers.ts";
import { pick } from "#kernel/random.ts";
import type { Caller } from "#platform/public/http.ts";
import { commitChange, type Services } from "#platform/public/server.ts";
import type { Reader, Transaction } from "#platform/public/store.ts";
import {
  addDevice,
  hashToken,
  loadUser,
  newToken,
  type User,
  users,
  type Visitor,
} from "#site/public/server.ts";
import type { ClaimForm, ClaimReply, Door, PartyView } from "../contract.ts";
import { LIMITS } from "../rules/limits.ts";
import {
  type Claim,
  loadAsHost,
  loadParty,
  openClaims,
  type Party,
  type PartySeat,
  refusal,
  requireOpen,
  seatId,
  seats,
  vacated,
} from "./collections.ts";
import { isSameName } from "./nicknames.ts";
import { callRoll, rosterOf, saveParty } from "./roster.ts";
import { findByCode, type Joined } from "./seating.ts";
import { toPartyView } from "./views.ts";

/** A claim logs its browser in. So that the host cannot take an account, it must be a guest's that began at this party. */
function isClaimable(party: Party, user: User | undefined): boolean {
  return (
    user?.guest === true &&
    user.id !== party.hostId &&
    user.registeredAt >= (party.earlier?.since ?? party.createdAt)
  );
}

/** What the page of a code needs to know before anyone joins. */
export async function readDoor(
  services: Services,
  visitor: Visitor,
  caller: Caller | undefined,
  code: string,
): Promise<Door> {
  const { store } = services;
  const party = await findByCode(services, visitor, caller, code);
  const [{ players }, roll] = [
    await rosterOf(store, services, party),
    await callRoll(store, services, party.id),
  ];
  const away = players.filter((seat) => !roll.isConnected(seat)).slice(-LIMITS.arrivals);
  const accounts = await store.getMany(
    users,
    away.map(({ userId }) => userId),
  );
  return {
    nicknames: party.nicknames ?? "chosen",
    locked: party.locked,
    inviteSignUp: party.inviteSignUp ?? true,
    claimable: away.flatMap(({ userId, nickname = "" }) =>
      isClaimable(party, accounts.get(userId)) ? { userId, nickname } : [],
    ),
  };
}

async function requireClaimable(
  reader: Reader,
  party: Party,
  seat: PartySeat | undefined,
): Promise<PartySeat> {
  if (seat?.state !== "playing") throw refusal("parties/no-such-player");
  if (!isClaimable(party, await loadUser(reader, seat.userId))) throw refusal("parties/members-seat");
  return seat;
}

async function addClaim(
  tx: Transaction,
  services: Services,
  party: Party,
  nickname: string,
): Promise<ClaimReply> {
  const now = services.clock.now();
  const { players } = await rosterOf(tx, services, party);
  const seat = await requireClaimable(tx, party, players.find(isSameName(nickname)));
  if ((await callRoll(tx, services, party.id)).isConnected(seat)) throw refusal("parties/seat-in-use");
  const { inParty, forSeat, ms } = LIMITS.claims;
  // By refusing a stranger's claims, the host makes room for the owner's.
  const open = openClaims(party, now);
  const standing = open.filter(({ status }) => status !== "refused");
  const others = open.length < inParty ? open : standing;
  if (others.length >= inParty || standing.filter(({ userId }) => userId === seat.userId).length >= forSeat)
    throw refusal("parties/too-many-claims");
  const key = newToken();
  const number = pick(
    range(100).filter((each) => each >= 10 && !others.some(({ number }) => number === each)),
    randomInt,
  );
  const claim: Claim = {
    id: hashToken(key),
    userId: seat.userId,
    number,
    status: "waiting",
    expiresAt: now + ms,
  };
  await saveParty(tx, services, { ...party, claims: [...others, claim] });
  return { status: "waiting", key, number };
}

/** Without a key it asks for the seat. With one it tells what the host has decided, and once approved logs the browser in. */
export async function claimSeat(
  services: Services,
  visitor: Visitor,
  caller: Caller | undefined,
  { code, nickname, key }: ClaimForm,
): Promise<ClaimReply & Pick<Joined, "token" | "deviceToken">> {
  const { store, clock } = services;
  const found = await findByCode(services, visitor, caller, code);
  if (caller && !caller.guest) throw refusal("parties/claim-as-member");
  const inParty = <Result>(work: (tx: Transaction, party: Party) => Promise<Result>): Promise<Result> =>
    store.transaction(found.id, async (tx) => work(tx, requireOpen(await loadParty(tx, found.id))));
  if (key === undefined) return inParty((tx, party) => addClaim(tx, services, party, nickname));

  const claim = openClaims(found, clock.now()).find(({ id }) => id === hashToken(key));
  if (!claim) throw refusal("parties/no-such-claim");
  const { userId, status, number } = claim;
  if (status !== "approved") return { status, key, number };
  return inParty(async (tx, before) => {
    await requireClaimable(tx, before, await tx.get(seats, seatId(before.id, userId)));
    services.realtime.presence.note(userId);
    // The seat that this browser took in the meantime would stay behind with nobody in it.
    const spareId = visitor.guestId !== userId && visitor.guestId !== before.hostId && visitor.guestId;
    const spare = spareId ? await tx.get(seats, seatId(before.id, spareId)) : undefined;
    if (spare?.state === "playing") await tx.put(seats, vacated(spare, "left"));
    const party = await saveParty(tx, services, before);
    const { token, deviceToken } = await addDevice(tx, { userId, visitor, remember: true, now: clock.now() });
    const view = await toPartyView(tx, services, party, userId, { brief: true });
    return { status, key, number, party: view, userId, token, deviceToken };
  });
}

/** Approving one claim refuses the others for that seat. */
export function decideClaim(
  services: Services,
  hostId: string,
  { id, claimId }: { id: string; claimId: string },
  isApproved: boolean,
): Promise<PartyView> {
  return commitChange(services.store, id, async (tx) => {
    const party = requireOpen(await loadAsHost(tx, id, hostId));
    const open = openClaims(party, services.clock.now());
    const decided = open.find((claim) => claim.id === claimId);
    if (!decided) throw refusal("parties/no-such-claim");
    const claims = open.map((claim): Claim => {
      if (claim === decided) return { ...claim, status: isApproved ? "approved" : "refused" };
      return isApproved && claim.userId === decided.userId ? { ...claim, status: "refused" } : claim;
    });
    return toPartyView(tx, services, await saveParty(tx, services, { ...party, claims }), hostId, {
      brief: true,
    });
  });
}
