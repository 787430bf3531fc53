// What a host and the players do to rounds.
import { must } from "#kernel/must.ts";
import { commitChange, type Services } from "#platform/public/server.ts";
import { SECOND } from "#platform/public/shared.ts";
import type { Transaction } from "#platform/public/store.ts";
import { liveSecondsOf } from "../../contests/format.ts";
import { type Started, startAttempt } from "../../contests/server/attempts.ts";
import { entries, entryId } from "../../contests/server/collections.ts";
import { formatOf } from "../../contests/server/context.ts";
import { chooseGame, closeContestAt, isSameGame, saveWithSetup } from "../../contests/server/terms.ts";
import type { PartyView, RoundForm, RoundView } from "../contract.ts";
import { LIMITS } from "../rules/limits.ts";
import { type Party, type Plan, type Round, roundId } from "./collections.ts";
import {
  loadAsHost,
  loadParty,
  refusal,
  requireSeat,
  runningRound,
  saveParty,
  withRound,
} from "./context.ts";
import { liveOf } from "./live.ts";
import { toPartyView } from "./views.ts";

type RoundReply = RoundView & { party: PartyView };

export function planOf(services: Services, { format = "", options, seconds }: RoundForm): Plan {
  const game = chooseGame(services, format, options);
  return { ...game, seconds: seconds ?? liveSecondsOf(formatOf(services, game), game.options) };
}

function requireBreak(party: Party, now: number): Party {
  if (runningRound(party, now)) throw refusal("parties/round-running");
  if (party.rounds.length >= LIMITS.rounds) throw refusal("parties/too-many-rounds");
  return party;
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
  const setup = await format.makeSetup(services, plan.options);

  return commitChange(store, id, async (tx) => {
    const party = requireBreak(await loadAsHost(tx, id, hostId), clock.now());
    const [number, startsAt] = [party.rounds.length + 1, clock.now() + LIMITS.countdownMs];
    const round = {
      ...plan,
      number,
      startsAt,
      endsAt: startsAt + plan.seconds * SECOND,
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
    const playlist = party.playlist.filter((each, at) => at > 0 || !isSameGame(each, plan));
    return saveAndReply(tx, services, { ...party, playlist, rounds: [...party.rounds, round] });
  });
}

export async function startRoundAttempt(services: Services, userId: string, id: string): Promise<Started> {
  const { store, clock } = services;
  if ((await requireSeat(store, id, userId)).state !== "playing") throw refusal("parties/not-in");
  const round = runningRound(await loadParty(store, id), clock.now());
  if (!round) throw refusal("parties/no-round");
  const contestId = roundId(id, round.number);
  const { gameId, link } = (await store.get(entries, entryId(contestId, userId)))?.attempts[0] ?? {};
  if (gameId && link) return { gameId, link, isNew: false };
  const started = await startAttempt(services, contestId, userId);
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
