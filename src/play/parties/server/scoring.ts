import { must } from "#kernel/must.ts";
import type { Services } from "#platform/public/server.ts";
import type { Reader, Transaction } from "#platform/public/store.ts";
import { loadContest } from "../../contests/server/context.ts";
import { trySettling } from "../../contests/server/settling.ts";
import { awardsFor } from "../rules/points.ts";
import { teamPointsOf } from "../rules/teams.ts";
import {
  isRunning,
  leaversOf,
  loadParty,
  type Party,
  type PartySeat,
  parties,
  playersOf,
  type Round,
  roundId,
  roundOfContest,
  seats,
  withRound,
} from "./collections.ts";
import { saveParty } from "./roster.ts";
import { entrantsOf } from "./views.ts";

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

/** The seats of those of these people who began the round, each with the result that it has among them. */
async function withResults(
  reader: Reader,
  services: Services,
  party: Party,
  round: Round,
  people: PartySeat[],
): Promise<PartySeat[]> {
  const entrants = round.isSkipped ? [] : await entrantsOf(reader, services, party.id, round, people);
  const finishes = entrants.map(({ place, standing }) => ({ place, scored: standing.score > 0 }));
  const awards = awardsFor(round, finishes);
  return entrants.map(({ seat, result, link, standing: { isAbsent } }, at) => ({
    ...seat,
    results: [
      ...seat.results,
      { round: round.number, ...must(finishes[at]), ...must(awards[at]), result, link, isAbsent },
    ],
  }));
}

async function givePoints(tx: Transaction, services: Services, id: string, number: number): Promise<void> {
  const party = await tx.get(parties, id);
  const round = party?.rounds[number - 1];
  if (!party || party.isDeleted || !round || round.isFinal) return;
  const players = await playersOf(tx, id);
  const scoredSeats = await withResults(tx, services, party, round, players);
  await tx.putMany(seats, scoredSeats);
  // For the teams it is as if nobody had left, or whoever does badly would leave to raise their team's mean.
  const leavers = party.teams ? await leaversOf(tx, id) : [];
  const counted =
    leavers.length > 0
      ? await withResults(tx, services, party, round, [...players, ...leavers])
      : scoredSeats;
  const { closesAt: endsAt } = await loadContest(tx, roundId(id, number));
  const final = { endsAt, pausedAt: undefined, isOver: true, isFinal: true };
  await saveParty(
    tx,
    services,
    withRound(party, { ...round, ...final, teamPoints: teamPointsIn(round, counted) }),
  );
}

/** The party, once a round that has ended has its points, unless runs may still arrive. */
export async function loadSettled(services: Services, id: string): Promise<Party> {
  const { store, clock } = services;
  const party = await loadParty(store, id);
  const owing = party.rounds.filter((round) => !round.isFinal && !isRunning(round, clock.now()));
  for (const { number } of owing) await trySettling(services, roundId(id, number));
  return owing.length > 0 ? loadParty(store, id) : party;
}
