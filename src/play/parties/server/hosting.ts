// Opening a party, and what its host may change.
import { randomInt } from "node:crypto";
import { type Caller, hasRole } from "#platform/public/http.ts";
import { commitChange, type Services } from "#platform/public/server.ts";
import { findOne, newId, type Reader, type Transaction } from "#platform/public/store.ts";
import { audit, newToken, requireAccount } from "#site/public/server.ts";
import type { NewParty, PartyEdit, PartyView } from "../contract.ts";
import { newCode } from "../rules/code.ts";
import { LIMITS } from "../rules/limits.ts";
import { callRoll, isHostAway } from "./attendance.ts";
import { type Party, parties, seatId, seats } from "./collections.ts";
import { loadParty, refusal, requireOpen, requireSeat, saveParty } from "./context.ts";
import { planOf } from "./rounds.ts";
import { toPartyView } from "./views.ts";

async function freeCode(reader: Reader): Promise<string> {
  for (;;) {
    const openCode = newCode(randomInt);
    if (!(await findOne(reader, parties, { where: { openCode } }))) return openCode;
  }
}

async function withChoices(
  tx: Transaction,
  services: Services,
  caller: Caller,
  party: Party,
  edit: PartyEdit,
): Promise<Party> {
  const { locked = party.locked, admitGuests = party.admitGuests } = edit;
  if (admitGuests && !party.admitGuests) {
    if (!hasRole(caller, "moderator")) throw refusal("parties/staff-only");
    await audit(tx, caller, services.clock.now(), {
      action: "parties/guests-admitted",
      summary: "Opened a party to guests",
    });
  }
  return {
    ...party,
    locked,
    admitGuests,
    playlist: edit.playlist?.map((form) => planOf(services, form)) ?? party.playlist,
  };
}

export function openParty(
  services: Services,
  host: Caller,
  form: NewParty,
  origin: string,
): Promise<PartyView> {
  return commitChange(services.store, host.id, async (tx) => {
    await requireAccount(tx, host.id);
    if (
      (await tx.count(parties, { isLive: true, hostId: host.id }, LIMITS.openParties)) === LIMITS.openParties
    )
      throw refusal("parties/too-many");
    const [id, now] = [newId(), services.clock.now()];
    const party = await withChoices(
      tx,
      services,
      host,
      {
        id,
        code: await freeCode(tx),
        screenToken: newToken(),
        origin,
        hostId: host.id,
        locked: false,
        admitGuests: false,
        createdAt: now,
        changedAt: now,
        seatsTaken: 1,
        playlist: [],
        rounds: [],
      },
      form,
    );
    await tx.insert(seats, {
      id: seatId(id, host.id),
      partyId: id,
      userId: host.id,
      state: "watching",
      order: 0,
      takenAt: now,
      results: [],
    });
    return toPartyView(tx, services, await saveParty(tx, services, party));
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
    await requireSeat(tx, id, caller.id);
    const party = await loadParty(tx, id);
    const { hostId = party.hostId, origin = party.origin } = edit;
    const mayEdit =
      party.hostId === caller.id ||
      (hostId === caller.id && isHostAway(party, await callRoll(tx, services, id)));
    if (!mayEdit) throw refusal("parties/not-host");
    requireOpen(party);
    const { state } = (await tx.get(seats, seatId(id, hostId))) ?? {};
    if (state !== "playing" && state !== "watching") throw refusal("parties/no-such-player");
    if (origin !== party.origin && !origins.includes(origin)) throw refusal("parties/no-such-address");
    const edited = await withChoices(tx, services, caller, { ...party, hostId, origin }, edit);
    return toPartyView(tx, services, await saveParty(tx, services, edited));
  });
}
