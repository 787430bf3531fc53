// A round from its briefing to its points, and what happens to a party by itself. Every such step may be cut short and
// run again, and run in two processes at once.
import { randomInt } from "node:crypto";
import { must } from "#kernel/must.ts";
import { Refusal } from "#platform/public/http.ts";
import { commitChange, type Services } from "#platform/public/server.ts";
import { SECOND } from "#platform/public/shared.ts";
import {
  createKeyedQueue,
  getInOrder,
  type Reader,
  sweepEach,
  type Transaction,
} from "#platform/public/store.ts";
import { canPause, liveSecondsOf } from "../../contests/format.ts";
import { type Started, startAttempt } from "../../contests/server/attempts.ts";
import { entries, entryId, setupId, setups } from "../../contests/server/collections.ts";
import { formatOf, loadContest } from "../../contests/server/context.ts";
import { trySettling } from "../../contests/server/settling.ts";
import {
  chooseGame,
  closeContestAt,
  isSameGame,
  pauseGames,
  retimeContest,
  saveWithSetup,
} from "../../contests/server/terms.ts";
import type { PartyView, PlayableList, RoundForm, RoundView } from "../contract.ts";
import { LIMITS } from "../rules/limits.ts";
import { awardsFor } from "../rules/points.ts";
import { isInTeam, smallestTeam, teamPointsOf } from "../rules/teams.ts";
import { newsOf } from "./broadcasts.ts";
import {
  CHANGED,
  isRunning,
  loadAsHost,
  loadParty,
  loadSeated,
  openClaims,
  type Party,
  type PartySeat,
  parties,
  playersOf,
  type Round,
  type RoundPlan,
  refusal,
  requireOpen,
  roundId,
  roundOfContest,
  runningRound,
  seatedAt,
  seats,
  withRound,
} from "./collections.ts";
import { liveOf } from "./live.ts";
import { callRoll, isHostAway, peopleOf, type Roll, rosterOf, saveAttendance, saveParty } from "./roster.ts";
import { entrantsOf, isPaused, misfitOf, problemOf, requirePlayable, toPartyView } from "./views.ts";

export type RoundReply = RoundView & { party: PartyView };

export function planOf(
  services: Services,
  { format = "", options, seconds, practice }: RoundForm,
): RoundPlan {
  const game = chooseGame(services, format, options);
  return {
    ...game,
    seconds: seconds ?? liveSecondsOf(formatOf(services, game), game.options),
    isPractice: practice || undefined,
  };
}

function requireBreak(party: Party, now: number): Party {
  if (runningRound(party, now)) throw refusal("parties/round-running");
  if (party.rounds.length >= LIMITS.rounds) throw refusal("parties/too-many-rounds");
  return party;
}

function countPlayers(reader: Reader, { id: partyId }: Party): Promise<number> {
  return reader.count(seats, { partyId, state: "playing" }, LIMITS.seats);
}

async function requireFit(reader: Reader, services: Services, party: Party, plan: RoundPlan): Promise<void> {
  const misfit = misfitOf(services, plan, await countPlayers(reader, party));
  if (misfit) throw misfit;
}

/** Every format, also those that are switched off, with its usual options. */
export async function listPlayable(services: Services, hostId: string, id: string): Promise<PlayableList> {
  const { store, formats } = services;
  const party = await loadAsHost(store, id, hostId);
  const players = await countPlayers(store, party);
  const items = [...formats.all.values()].map(async ({ id: format, options }) => ({
    format,
    problem: await problemOf(store, services, party, { format, options: options.parse({}) }, players),
  }));
  return { items: await Promise.all(items) };
}

async function saveAndReply(tx: Transaction, services: Services, changed: Party): Promise<RoundReply> {
  const party = await toPartyView(tx, services, await saveParty(tx, services, changed), changed.hostId);
  return { ...must(party.rounds.at(-1)), party };
}

/** What this room has seen of that format, oldest first. */
async function earlierSetups(reader: Reader, party: Party, format: string): Promise<unknown[]> {
  const room = [...(await getInOrder(reader, parties, party.earlier?.ids ?? [])), party];
  const ids = room.flatMap(({ id, rounds }) =>
    rounds.flatMap((round) =>
      round.format === format && !round.isWaiting ? setupId(roundId(id, round.number), 1) : [],
    ),
  );
  return (await getInOrder(reader, setups, ids.slice(-LIMITS.rounds))).map(({ setup }) => setup);
}

interface Prepared {
  plan: RoundPlan;
  setup: unknown;
  /** The rounds at the head of the playlist that it uses up. */
  used: RoundPlan[];
}

/** The round that the form names, or else the playlist's first that can be played. */
async function prepareRound(services: Services, party: Party, form: RoundForm): Promise<Prepared> {
  const { store, clock } = services;
  async function prepare(plan: RoundPlan, used: RoundPlan[]): Promise<Prepared> {
    const players = await countPlayers(store, party);
    await requirePlayable(store, services, party, plan, players);
    const earlier = await earlierSetups(store, party, plan.format);
    const setup = await formatOf(services, plan).makeSetup(services, plan.options, earlier, players);
    return { plan, used, setup };
  }
  if (form.format !== undefined || party.playlist.length === 0) {
    const plan = planOf(services, form);
    requireBreak(party, clock.now());
    return prepare(plan, [plan]);
  }
  requireBreak(party, clock.now());
  const refusals: Refusal[] = [];
  for (const [at, next] of party.playlist.entries()) {
    const { options = { ...next.options }, seconds = next.seconds, practice = next.isPractice } = form;
    const isOffered = services.formats.isOffered(next.format);
    const toPlan = (): RoundPlan =>
      isOffered ? planOf(services, { format: next.format, options, seconds, practice }) : next;
    // Bad options in the request are its own fault. Stored ones may have gone stale with an upgrade of their game.
    if (form.options) toPlan();
    try {
      return await prepare(toPlan(), party.playlist.slice(0, at + 1));
    } catch (error) {
      if (!(error instanceof Refusal) || error.status >= 429) throw error;
      refusals.push(error);
    }
  }
  throw refusals[0];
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
        title: `Round ${number}: ${format.title}`,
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
    if (!round.isWaiting) await format.shared?.open(tx, services, roundId(id, number), plan.seconds);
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
    await formatOf(services, round).shared?.open(tx, services, roundId(id, round.number), round.seconds);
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
async function endingAt(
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

/** The round of that contest, if it is one, gets its points. */
export async function scoreRound(services: Services, contestId: string): Promise<void> {
  const round = roundOfContest(contestId);
  if (round)
    await services.store.transaction(round.partyId, (tx) =>
      givePoints(tx, services, round.partyId, round.number),
    );
}

/** Neither someone who did nothing counts for their team, nor someone who only plays along, as a quiz's author does. */
export function teamPointsIn({ number }: Round, players: PartySeat[]): Round["teamPoints"] {
  const earned = players.flatMap(({ teamId, results }) =>
    results.flatMap(({ round, points, result, isAbsent }) =>
      round === number && !isAbsent && !result.unranked ? { teamId, points } : [],
    ),
  );
  return earned.some(({ teamId }) => teamId) ? teamPointsOf(earned) : undefined;
}

async function givePoints(tx: Transaction, services: Services, id: string, number: number): Promise<void> {
  const party = await tx.get(parties, id);
  const round = party?.rounds[number - 1];
  if (!party || party.isDeleted || !round || round.isFinal) return;
  const entrants = round.isSkipped ? [] : await entrantsOf(tx, services, id, round, await playersOf(tx, id));
  const finishes = entrants.map(({ place, standing }) => ({ place, scored: standing.score > 0 }));
  const awards = awardsFor(round, finishes);
  const scoredSeats = entrants.map(({ seat, result, link, standing: { isAbsent } }, at) => ({
    ...seat,
    results: [
      ...seat.results,
      { round: number, ...must(finishes[at]), ...must(awards[at]), result, link, isAbsent },
    ],
  }));
  await tx.putMany(seats, scoredSeats);
  const { closesAt: endsAt } = await loadContest(tx, roundId(id, number));
  const final = { endsAt, pausedAt: undefined, isOver: true, isFinal: true };
  await saveParty(
    tx,
    services,
    withRound(party, { ...round, ...final, teamPoints: teamPointsIn(round, scoredSeats) }),
  );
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
