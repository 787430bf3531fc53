import { range } from "#kernel/numbers.ts";
import type { Services } from "#platform/public/server.ts";
import {
  convertEach,
  inspectEach,
  NOTHING_TO_CONVERT,
  type Store,
  type Transaction,
} from "#platform/public/store.ts";
import { contests } from "../../contests/server/collections.ts";
import type { PlayPart } from "../../part.ts";
import { requests } from "../contract.ts";
import { PAGES } from "../pages.ts";
import { LIMITS } from "../rules/limits.ts";
import { pointsFor } from "../rules/points.ts";
import { scopeOfGuest } from "./access.ts";
import {
  attendances,
  type Party,
  parties,
  type RoundResult,
  roundId,
  roundOfContest,
  seats,
} from "./collections.ts";
import { finishDeletions, onSuspension, ownedSeats } from "./deletion.ts";
import { moveLinks } from "./hosting.ts";
import { liveOf } from "./live.ts";
import { groupRoutes, requireVisible } from "./of-group.ts";
import { catchUpAll, scoreRound } from "./rounds.ts";
import { hostRoutes, playerRoutes, serve } from "./routes.ts";

async function followStanding(
  tx: Transaction,
  services: Services,
  { contestId = "" }: { contestId?: string },
): Promise<void> {
  const round = roundOfContest(contestId);
  if (round) tx.afterCommit(() => liveOf(services).standingChanged(round.partyId));
}

/** How many played is not kept, and some of them may have deleted their accounts since. */
function isPossible({ rounds }: Party, { round, place, points, scored }: RoundResult): boolean {
  if (place === undefined || rounds[round - 1]?.isPractice) return points === 0;
  return range(LIMITS.players).some((others) => pointsFor(round, others + 1, place, scored) === points);
}

async function* check(store: Store): AsyncIterable<string> {
  yield* inspectEach(store, seats, async (reader, { id, partyId, results }) => {
    const party = await reader.get(parties, partyId);
    if (!party) return `The seat ${id} has no party.`;
    const rounds = results.map(({ round }) => round);
    if (new Set(rounds).size < rounds.length) return `The seat ${id} has a round's points twice.`;
    if (!results.every((result) => isPossible(party, result)))
      return `The seat ${id} has points that its place does not earn.`;
    return (
      rounds.some((round) => !party.rounds[round - 1]?.isFinal) &&
      `The seat ${id} has points for a round that is not final.`
    );
  });
  yield* inspectEach(store, parties, async (reader, { id, rounds }) => {
    const found = await reader.getMany(
      contests,
      rounds.map(({ number }) => roundId(id, number)),
    );
    return found.size < rounds.length && `A round of the party ${id} has no contest.`;
  });
}

/** The seats are counted instead. Those that were taken before this have no slot, which `freeSlot` allows for. */
const dropSeatCount = convertEach<{ id: string; seatsTaken?: number }>(
  "parties",
  ({ seatsTaken, ...party }) => party,
);

export const partiesPart: PlayPart = {
  name: "parties",
  collections: [parties, ownedSeats, attendances],
  migrations: [NOTHING_TO_CONVERT, dropSeatCount, NOTHING_TO_CONVERT],
  pages: PAGES,
  routes(api, services) {
    for (const routes of [hostRoutes, playerRoutes, groupRoutes]) routes(api, services);
  },
  sockets: { namespace: "/", requests, serve },
  onGameProgress: followStanding,
  onGameEnd: followStanding,
  onGameWithdrawn: followStanding,
  onGameBroadcast(tx, services, { contestId, userId }, progress) {
    const round = roundOfContest(contestId);
    if (round)
      tx.afterCommit(() => liveOf(services).show(round.partyId, { userId, progress, round: round.number }));
  },
  onContestSettled: scoreRound,
  tick: catchUpAll,
  sweep: finishDeletions,
  check,
  scopeOfGuest,
  requireVisible,
  onSuspension,
  moveLinks,
};
