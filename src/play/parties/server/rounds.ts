// A round from its briefing to its end.

import { randomInt } from "node:crypto";
import { nested } from "#kernel/messages.ts";
import { must } from "#kernel/must.ts";
import { commitChange, defineFacts, type Services } from "#platform/public/server.ts";
import { SECOND } from "#platform/public/shared.ts";
import { createKeyedQueue, type Transaction } from "#platform/public/store.ts";
import { canPause } from "../../contests/format.ts";
import { type Started, startAttempt } from "../../contests/server/attempts.ts";
import { entries, entryId } from "../../contests/server/collections.ts";
import { formatOf } from "../../contests/server/context.ts";
import {
  closeContestAt,
  isSameGame,
  pauseGames,
  retimeContest,
  saveWithSetup,
} from "../../contests/server/terms.ts";
import type { PartyView, RoundForm, RoundView } from "../contract.ts";
import { LIMITS } from "../rules/limits.ts";
import {
  CHANGED,
  loadAsHost,
  loadSeated,
  type Party,
  type Round,
  type RoundPlan,
  refusal,
  requireOpen,
  roundId,
  runningRound,
  seats,
  withRound,
} from "./collections.ts";
import { liveOf } from "./live.ts";
import { prepareRound, requireBreak, requireFit } from "./playlist.ts";
import { saveParty } from "./roster.ts";
import { toPartyView } from "./views.ts";

const title = defineFacts({ "parties/round": "Round {number}: {game}" });

export type RoundReply = RoundView & { party: PartyView };

async function saveAndReply(tx: Transaction, services: Services, changed: Party): Promise<RoundReply> {
  const party = await toPartyView(tx, services, await saveParty(tx, services, changed), changed.hostId);
  return { ...must(party.rounds.at(-1)), party };
}

function timesFrom(
  services: Services,
  plan: RoundPlan,
  startsAt: number,
): Pick<Round, "startsAt" | "endsAt"> {
  const length = formatOf(services, plan).shared ? LIMITS.sharedRoundMs : plan.seconds * SECOND;
  return { startsAt, endsAt: startsAt + length };
}

/** A round that is the playlist's first, by name or by default, comes off it. */
export async function startRound(
  services: Services,
  hostId: string,
  id: string,
  form: RoundForm,
): Promise<RoundReply> {
  const { store, clock } = services;
  const { plan, setup, used } = await prepareRound(
    services,
    requireOpen(await loadAsHost(store, id, hostId)),
    form,
  );
  const format = formatOf(services, plan);

  return commitChange(store, id, async (tx) => {
    const party = requireBreak(requireOpen(await loadAsHost(tx, id, hostId)), clock.now());
    await requireFit(tx, services, party, plan);
    const number = party.rounds.length + 1;
    const round: Round = {
      ...plan,
      ...timesFrom(services, plan, clock.now() + (form.briefing ? LIMITS.waitMs : LIMITS.countdownMs)),
      number,
      isWaiting: form.briefing || undefined,
      isOver: false,
      isFinal: false,
    };
    await saveWithSetup(
      tx,
      roundId(id, number),
      {
        title: title("parties/round", { number, game: nested(format.title) }),
        link: `/party/${id}`,
        format: plan.format,
        options: plan.options,
        attempts: 1,
        opensAt: round.startsAt,
        closesAt: round.endsAt,
        isLive: true,
      },
      setup,
    );
    if (!round.isWaiting) await format.shared?.open(tx, services, roundId(id, number), plan.seconds, hostId);
    const playlist = party.playlist.filter((each, at) => !used[at] || !isSameGame(each, used[at]));
    return saveAndReply(tx, services, { ...party, playlist, rounds: [...party.rounds, round] });
  });
}

function requireRound(party: Party, now: number): Round {
  const round = runningRound(requireOpen(party), now);
  if (!round) throw refusal("parties/no-round");
  return round;
}

/** `change` gives the party that is to be saved. */
function changeRound(
  services: Services,
  hostId: string,
  id: string,
  change: (tx: Transaction, party: Party, round: Round) => Promise<Party>,
): Promise<RoundReply> {
  return commitChange(services.store, id, async (tx) => {
    const party = await loadAsHost(tx, id, hostId);
    return saveAndReply(tx, services, await change(tx, party, requireRound(party, services.clock.now())));
  });
}

/** Gives the round's contest the round's times. */
async function retimed(tx: Transaction, services: Services, party: Party, round: Round): Promise<Party> {
  const { number, startsAt: opensAt, endsAt, pausedAt } = round;
  await retimeContest(tx, services, roundId(party.id, number), {
    opensAt,
    closesAt: endsAt + (pausedAt === undefined ? 0 : LIMITS.waitMs),
    pausedWithMs: pausedAt === undefined ? undefined : endsAt - Math.max(pausedAt, opensAt),
  });
  return withRound(party, round);
}

/** Writes the player's seat alone, since a whole room does it at once. */
export async function markReady(services: Services, userId: string, id: string): Promise<PartyView> {
  const { store, clock, realtime } = services;
  return commitChange(store, userId, async (tx) => {
    const { party, seat } = await loadSeated(tx, id, userId);
    if (seat.state !== "playing") throw refusal("parties/not-in");
    const round = runningRound(party, clock.now());
    if (!round?.isWaiting) throw refusal("parties/no-briefing");
    if (seat.readyFor !== round.number) {
      await tx.put(seats, { ...seat, readyFor: round.number });
      realtime.signal(tx, CHANGED, [id]);
    }
    return toPartyView(tx, services, party, userId, { brief: true });
  });
}

/** The countdown begins, whoever is ready. */
export function endBriefing(services: Services, hostId: string, id: string): Promise<RoundReply> {
  return changeRound(services, hostId, id, async (tx, party, round) => {
    if (!round.isWaiting) throw refusal("parties/no-briefing");
    await requireFit(tx, services, party, round);
    const times = timesFrom(services, round, services.clock.now() + LIMITS.countdownMs);
    const started = await retimed(tx, services, party, { ...round, ...times, isWaiting: undefined });
    await formatOf(services, round).shared?.open(
      tx,
      services,
      roundId(id, round.number),
      round.seconds,
      hostId,
    );
    return started;
  });
}

/** For a round whose players have a game each. One that is paused in its countdown goes on with the rest of that. */
async function withPause(
  tx: Transaction,
  services: Services,
  party: Party,
  round: Round,
  isOn: boolean,
): Promise<Party> {
  const [now, { pausedAt, startsAt, endsAt }] = [services.clock.now(), round];
  if (isOn === (pausedAt !== undefined)) return party;
  const pausedMs = Math.max(0, now - (pausedAt ?? now));
  const changed = await retimed(tx, services, party, {
    ...round,
    pausedAt: isOn ? now : undefined,
    startsAt: (pausedAt ?? now) < startsAt ? startsAt + pausedMs : startsAt,
    endsAt: endsAt + pausedMs,
  });
  await pauseGames(tx, services, roundId(party.id, round.number), { isPaused: isOn, pausedMs });
  return changed;
}

export async function pauseRound(
  services: Services,
  hostId: string,
  id: string,
  isOn: boolean,
): Promise<RoundReply> {
  function requirePausable(round: Round): Round {
    if (round.isWaiting) throw refusal("parties/not-started");
    if (!canPause(formatOf(services, round))) throw refusal("parties/cannot-pause");
    return round;
  }
  const found = requirePausable(
    requireRound(await loadAsHost(services.store, id, hostId), services.clock.now()),
  );
  await formatOf(services, found).shared?.setPaused(services, roundId(id, found.number), isOn);
  return changeRound(services, hostId, id, async (tx, party, round) =>
    formatOf(services, requirePausable(round)).shared ? party : withPause(tx, services, party, round, isOn),
  );
}

/** A whole room starts in one instant. All at once, they would wait for connections until their transactions timed out. */
const STARTS_AT_ONCE = 4;
const inLane = createKeyedQueue();

export async function startRoundAttempt(services: Services, userId: string, id: string): Promise<Started> {
  const { store, clock } = services;
  const { party, seat } = await loadSeated(store, id, userId);
  const round = runningRound(party, clock.now());
  if (seat.state !== "playing" && !(round && formatOf(services, round).shared))
    throw refusal("parties/not-in");
  if (!round) throw refusal("parties/no-round");
  if (round.isWaiting) throw refusal("parties/not-started");
  const contestId = roundId(id, round.number);
  const { shared } = formatOf(services, round);
  if (shared) return { gameId: contestId, link: shared.linkTo(contestId), isNew: false };
  const { gameId, link } = (await store.get(entries, entryId(contestId, userId)))?.attempts[0] ?? {};
  if (gameId && link) return { gameId, link, isNew: false };
  const lane = `${id}/${randomInt(STARTS_AT_ONCE)}`;
  const started = await inLane(lane, () =>
    startAttempt(services, contestId, userId, { isRestricted: async () => party.groupId !== undefined }),
  );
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

/** A round that ends in its briefing counts as skipped. */
async function endingNow(
  tx: Transaction,
  services: Services,
  party: Party,
  round: Round,
  isSkipped = false,
): Promise<Party> {
  const now = services.clock.now();
  if (round.isWaiting)
    return retimed(tx, services, party, {
      ...round,
      startsAt: now,
      endsAt: now,
      isSkipped: true,
      isOver: true,
    });
  const resumed = await withPause(tx, services, party, round, false);
  const ending = { ...must(resumed.rounds[round.number - 1]), isSkipped: isSkipped || undefined };
  return endingAt(tx, services, resumed, ending, now);
}

export function endRound(
  services: Services,
  hostId: string,
  id: string,
  isSkipped: boolean,
): Promise<RoundReply> {
  return changeRound(services, hostId, id, (tx, party, round) =>
    endingNow(tx, services, party, round, isSkipped),
  );
}

export async function saveAsEnded(tx: Transaction, services: Services, party: Party): Promise<Party> {
  const now = services.clock.now();
  const round = runningRound(party, now);
  const stopped = round ? await endingNow(tx, services, party, round) : party;
  return saveParty(tx, services, {
    ...stopped,
    endedAt: now,
    playlist: [],
    claims: undefined,
    curtain: undefined,
  });
}
