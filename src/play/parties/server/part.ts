import { range } from "#kernel/numbers.ts";
import type { Services } from "#platform/public/server.ts";
import {
  BATCH,
  convertEach,
  inspectEach,
  type Migration,
  NOTHING_TO_CONVERT,
  type Store,
  type Transaction,
} from "#platform/public/store.ts";
import { contests } from "../../contests/server/collections.ts";
import { matches } from "../../matches/server/collections.ts";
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
import { hostRoutes, playerRoutes } from "./routes.ts";
import { scoreRound } from "./scoring.ts";
import { serve } from "./sockets.ts";
import { catchUpAll } from "./tick.ts";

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

/** Socket Says and Guess the score have become matches. Carcool has made one of each round in which anyone guessed. */
const markRoundsWithoutMatch: Migration = {
  async step(tx, gt = "") {
    const batch = await tx.find(parties, { where: { id: { gt } }, by: "id", limit: BATCH });
    for (const party of batch) {
      const rounds: Party["rounds"] = [];
      for (const round of party.rounds) {
        const isConcerned = ["socket-says", "carcool-guess"].includes(round.format) && !round.isWaiting;
        const lacksMatch = isConcerned && !(await tx.get(matches, roundId(party.id, round.number)));
        rounds.push(lacksMatch ? { ...round, hasNoMatch: true } : round);
      }
      if (rounds.some(({ hasNoMatch }) => hasNoMatch)) await tx.put(parties, { ...party, rounds });
    }
    return batch.at(-1)?.id;
  },
};

const linkGuessesToMatches = convertEach<{ id: string; partyId: string; results: RoundResult[] }>(
  "partySeats",
  (seat) => {
    const isOld = ({ link }: RoundResult): boolean => link?.startsWith("/guess/") === true;
    const results = seat.results.map((result) =>
      isOld(result) ? { ...result, link: `/matches/${roundId(seat.partyId, result.round)}` } : result,
    );
    return seat.results.some(isOld) ? { ...seat, results } : undefined;
  },
);

export const partiesPart: PlayPart = {
  name: "parties",
  collections: [parties, ownedSeats, attendances],
  migrations: [
    NOTHING_TO_CONVERT,
    dropSeatCount,
    NOTHING_TO_CONVERT,
    markRoundsWithoutMatch,
    linkGuessesToMatches,
    NOTHING_TO_CONVERT,
  ],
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
