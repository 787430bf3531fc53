// Opening a party, what its host may change, and starting and ending its rounds.
import { randomInt } from "node:crypto";
import { must } from "#kernel/must.ts";
import { type Caller, hasRole, Refusal } from "#platform/public/http.ts";
import { commitChange, type Services } from "#platform/public/server.ts";
import { SECOND } from "#platform/public/shared.ts";
import { createKeyedQueue, findOne, newId, type Reader, type Transaction } from "#platform/public/store.ts";
import { audit, newToken, requireAccount } from "#site/public/server.ts";
import { liveSecondsOf, mostPlayersOf } from "../../contests/format.ts";
import { type Started, startAttempt } from "../../contests/server/attempts.ts";
import { entries, entryId } from "../../contests/server/collections.ts";
import { formatOf } from "../../contests/server/context.ts";
import { chooseGame, closeContestAt, isSameGame, saveWithSetup } from "../../contests/server/terms.ts";
import type { NewParty, PartyEdit, PartyView, RoundForm, RoundView } from "../contract.ts";
import { newCode } from "../rules/code.ts";
import { LIMITS } from "../rules/limits.ts";
import { callRoll, isHostAway } from "./attendance.ts";
import {
  type Party,
  parties,
  partyQuota,
  type Round,
  type RoundPlan,
  roundId,
  seatId,
  seats,
} from "./collections.ts";
import {
  loadAsHost,
  loadParty,
  refusal,
  requireOpen,
  requireSeat,
  runningRound,
  saveParty,
  withRound,
} from "./context.ts";
import { liveOf } from "./live.ts";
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
    await partyQuota.require(tx, services, host.id);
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

type RoundReply = RoundView & { party: PartyView };

export function planOf(services: Services, { format = "", options, seconds }: RoundForm): RoundPlan {
  const game = chooseGame(services, format, options);
  return { ...game, seconds: seconds ?? liveSecondsOf(formatOf(services, game), game.options) };
}

function requireBreak(party: Party, now: number): Party {
  if (runningRound(party, now)) throw refusal("parties/round-running");
  if (party.rounds.length >= LIMITS.rounds) throw refusal("parties/too-many-rounds");
  return party;
}

async function requireRoomFor(
  reader: Reader,
  services: Services,
  partyId: string,
  plan: RoundPlan,
): Promise<void> {
  const format = formatOf(services, plan);
  const [most, players] = [
    mostPlayersOf(format),
    await reader.count(seats, { partyId, state: "playing" }, LIMITS.seats),
  ];
  if (players <= most) return;
  const message = `${format.title} holds ${most} players, and ${players} are here. Choose a game that holds more.`;
  throw new Refusal(409, "parties/too-many-players", message);
}

async function saveAndReply(tx: Transaction, services: Services, changed: Party): Promise<RoundReply> {
  const party = await toPartyView(tx, services, await saveParty(tx, services, changed));
  return { ...must(party.rounds.at(-1)), party };
}

/** A round that is the playlist's first, by name or by default, comes off it. */
export async function startRound(
  services: Services,
  hostId: string,
  id: string,
  form: RoundForm,
): Promise<RoundReply> {
  const { store, clock } = services;
  const found = await loadAsHost(store, id, hostId);
  const next = form.format === undefined ? found.playlist[0] : undefined;
  const plan = planOf(services, {
    format: form.format ?? next?.format,
    options: form.options ?? { ...next?.options },
    seconds: form.seconds ?? next?.seconds,
  });
  requireBreak(found, clock.now());
  const format = formatOf(services, plan);
  await format.requireUsable?.(store, plan.options, hostId, services);
  const setup = await format.makeSetup(services, plan.options);

  return commitChange(store, id, async (tx) => {
    const party = requireBreak(await loadAsHost(tx, id, hostId), clock.now());
    await requireRoomFor(tx, services, id, plan);
    const [number, startsAt] = [party.rounds.length + 1, clock.now() + LIMITS.countdownMs];
    const round = {
      ...plan,
      number,
      startsAt,
      endsAt: startsAt + (format.shared ? LIMITS.sharedRoundMs : plan.seconds * SECOND),
      isOver: false,
      isFinal: false,
    };
    await saveWithSetup(
      tx,
      roundId(id, number),
      {
        title: `Round ${number}: ${format.title}`,
        link: `/party/${id}`,
        format: plan.format,
        options: plan.options,
        attempts: 1,
        opensAt: startsAt,
        closesAt: round.endsAt,
        isLive: true,
      },
      setup,
    );
    await format.shared?.open(tx, services, roundId(id, number));
    const playlist = party.playlist.filter((each, at) => at > 0 || !isSameGame(each, plan));
    return saveAndReply(tx, services, { ...party, playlist, rounds: [...party.rounds, round] });
  });
}

/** A whole room starts in one instant. All at once, they would wait for connections until their transactions timed out. */
const STARTS_AT_ONCE = 4;
const inLane = createKeyedQueue();

export async function startRoundAttempt(services: Services, userId: string, id: string): Promise<Started> {
  const { store, clock } = services;
  const { state } = await requireSeat(store, id, userId);
  const round = runningRound(await loadParty(store, id), clock.now());
  if (state !== "playing" && !(round && formatOf(services, round).shared)) throw refusal("parties/not-in");
  if (!round) throw refusal("parties/no-round");
  const contestId = roundId(id, round.number);
  const { shared } = formatOf(services, round);
  if (shared) return { gameId: contestId, link: shared.linkTo(contestId), isNew: false };
  const { gameId, link } = (await store.get(entries, entryId(contestId, userId)))?.attempts[0] ?? {};
  if (gameId && link) return { gameId, link, isNew: false };
  const lane = `${id}/${randomInt(STARTS_AT_ONCE)}`;
  const started = await inLane(lane, () => startAttempt(services, contestId, userId));
  if (started.isNew) liveOf(services).standingChanged(id);
  return started;
}

/** Brings a round's end forward. The party is still to be saved. */
export async function endingAt(
  tx: Transaction,
  services: Services,
  party: Party,
  round: Round,
  time: number,
): Promise<Party> {
  const [id, endsAt] = [roundId(party.id, round.number), Math.min(round.endsAt, time)];
  await closeContestAt(tx, services, id, endsAt);
  return withRound(party, { ...round, endsAt, isOver: endsAt <= services.clock.now() });
}

export function endRound(services: Services, hostId: string, id: string): Promise<RoundReply> {
  return commitChange(services.store, id, async (tx) => {
    const [party, now] = [await loadAsHost(tx, id, hostId), services.clock.now()];
    const round = runningRound(party, now);
    if (!round) throw refusal("parties/no-round");
    return saveAndReply(tx, services, await endingAt(tx, services, party, round, now));
  });
}

export async function saveAsEnded(tx: Transaction, services: Services, party: Party): Promise<Party> {
  const now = services.clock.now();
  const round = runningRound(party, now);
  const stopped = round ? await endingAt(tx, services, party, round, now) : party;
  return saveParty(tx, services, { ...stopped, endedAt: now, playlist: [] });
}

export function endParty(services: Services, hostId: string, id: string): Promise<PartyView> {
  return commitChange(services.store, id, async (tx) =>
    toPartyView(tx, services, await saveAsEnded(tx, services, await loadAsHost(tx, id, hostId))),
  );
}
