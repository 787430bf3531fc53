// How a game of either mode is judged and saved. One in a contest cannot be rehearsed, and counts up to the close.
import type { Refusal } from "#platform/public/http.ts";
import type { Services } from "#platform/public/server.ts";
import { MINUTE, SECOND } from "#platform/public/shared.ts";
import type { Transaction } from "#platform/public/store.ts";
import {
  type Arrival,
  contestCloseOf,
  defineRuns,
  type Proof,
  type Replay,
  type Runs,
  spareMs,
  ticksBy,
} from "#play/public/server.ts";
import type { AnyResult } from "../contract.ts";
import { TICKS_PER_SECOND } from "../rules/classic/tuning.ts";
import { isOffline } from "../rules/offline.ts";
import { slackSecondsFor } from "../rules/slack.ts";
import type { AnyOutcome, AnySetup } from "../tasks.ts";
import {
  checkpointId,
  type Game,
  games,
  getFinished,
  inputsId,
  LIMITS,
  type OpenGame,
  openGames,
  putFinished,
  sentId,
  survivalGames,
} from "./collections.ts";
import { removeGame } from "./games.ts";
import { isFinished, loadOwnGame, removeOpenGame } from "./play.ts";
import { refusal } from "./refusals.ts";
import { endOf, toResult } from "./results.ts";
import { placeOf, rewardRun } from "./survival/runs.ts";
import { noteIfDaily } from "./survival/today.ts";

async function finish(
  tx: Transaction,
  open: OpenGame,
  { outcome, fingerprint }: Proof<AnyOutcome>,
  { at, isClosing }: Arrival<OpenGame>,
): Promise<Game> {
  const whileOpen = { sentAt: undefined, ticksSent: undefined, isPlayed: undefined };
  const ended = { ...whileOpen, fingerprint, finishedAt: at, isCutShort: isClosing };
  if (open.mode === "survival" && "ending" in outcome)
    return isOffline(open)
      ? { ...open, ...outcome, ...ended, isBest: false, unlocked: [], feats: [] }
      : rewardRun(tx, { ...open, ...outcome, ...ended });
  if (open.mode !== "survival" && "catches" in outcome) return { ...open, ...outcome, ...ended };
  throw new Error(`The game ${open.id} was played again in another mode.`);
}

/** A game whose contest is still running stays, since it may yet win. */
async function makeRoom(tx: Transaction, services: Services, { userId, mode }: OpenGame): Promise<void> {
  const [where, most] = [{ userId }, LIMITS.finishedGames];
  const count = await (mode === "survival"
    ? tx.count(survivalGames, where, most)
    : tx.count(games, where, most));
  if (count < most) return;
  const query = { where, by: "score", limit: 50 } as const;
  const lowest: Game[] = await (mode === "survival" ? tx.find(survivalGames, query) : tx.find(games, query));
  const spare = lowest.find(({ isSecret }) => !isSecret);
  if (spare) await removeGame(tx, spare, services);
}

function refuseOtherInputs({ isCutShort }: Game): Refusal {
  return refusal(isCutShort ? "chase/too-late" : "chase/other-inputs");
}

async function save(
  tx: Transaction,
  services: Services,
  arrival: Arrival<OpenGame>,
  proof: Proof<AnyOutcome>,
): Promise<AnyResult> {
  const { id, userId } = arrival.run;
  const before = await loadOwnGame(tx, userId, id);
  if (isFinished(before)) {
    if (before.fingerprint !== proof.fingerprint) throw refuseOtherInputs(before);
    return toResult(before);
  }
  const game = await finish(tx, before, proof, arrival);
  await removeOpenGame(tx, before);
  await makeRoom(tx, services, before);
  await putFinished(tx, game);
  await tx.putBlob(inputsId(id), Buffer.from(proof.packed));
  if (!isOffline(game)) await services.endings.announce(tx, endOf(game));
  await noteIfDaily(tx, game);
  if (game.mode !== "survival") return toResult(game);
  const place = await placeOf(tx, game);
  if (place) await tx.update(survivalGames, { id }, { set: { place } });
  return toResult({ ...game, place });
}

async function hasOverrunSlack(
  { downtime }: Services,
  { run, at }: Arrival<OpenGame>,
  outcome: AnyOutcome,
): Promise<boolean> {
  if (!run.contestId || isFinished(run)) return false;
  const picks = "offers" in outcome ? outcome.offers : 0;
  const slackMs = slackSecondsFor(picks) * SECOND + (await downtime.since(run.createdAt));
  return spareMs(run, at, (outcome.ticks / TICKS_PER_SECOND) * SECOND) > slackMs;
}

/** A run that is too late ends here, so that its player can be told what counted. */
async function prove(
  services: Services,
  arrival: Arrival<OpenGame>,
  replay: Replay<AnySetup, AnyOutcome>,
): Promise<Proof<AnyOutcome>> {
  const { run, at, closesAt, isLate, isClosing } = arrival;
  const cutAt = closesAt === undefined ? undefined : ticksBy(run, closesAt, TICKS_PER_SECOND);
  if (isClosing) return replay({ setup: run, cutAt });
  if (isFinished(run)) return replay({ setup: run, cutAt, mostTicks: run.ticks });
  if (!isLate) {
    const mostTicks = ticksBy(run, at + LIMITS.graceSeconds * SECOND, TICKS_PER_SECOND);
    const proof = await replay({ setup: run, cutAt, mostTicks });
    if (!(await hasOverrunSlack(services, arrival, proof.outcome))) return proof;
  }
  await runs.end(services, arrival);
  throw refusal("chase/too-late");
}

function takesParts(game: OpenGame | undefined): game is OpenGame {
  return game?.isSecret === true && game.sentAt === undefined && !isFinished(game);
}

export const runs: Runs<OpenGame, AnyResult> = defineRuns<OpenGame, AnySetup, AnyOutcome, AnyResult>({
  feature: "chase",
  timeLimit: MINUTE,
  load: loadOwnGame,
  async judge(services, arrival, replay) {
    const proof = await prove(services, arrival, replay);
    return (tx) => save(tx, services, arrival, proof);
  },
  // An honest game is too long too when the server's clock was set back, so it can be sent again later.
  tooLong: (game, ticks) =>
    isFinished(game)
      ? refuseOtherInputs(game)
      : refusal("chase/too-fast", { retryAfter: Math.ceil(ticks / TICKS_PER_SECOND) }),
  contest: {
    closeOf: async (reader, { contestId }) => (contestId ? contestCloseOf(reader, contestId) : undefined),
    blobId: sentId,
    receivedAt: ({ sentAt }) => sentAt,
    markReceived: async (tx, { id }, sentAt) => !!(await tx.update(openGames, { id }, { set: { sentAt } })),
    unmarkReceived: (tx, id) => tx.update(openGames, { id }, { set: { sentAt: undefined } }),
    otherInputs: () => refusal("chase/other-inputs"),
  },
  parts: {
    blobId: checkpointId,
    async judge(services, arrival, replay) {
      if (!takesParts(arrival.run)) throw refusal("chase/takes-no-parts");
      return prove(services, arrival, replay);
    },
    async mark(tx, { id }, ticksSent) {
      const game = await tx.get(openGames, id);
      if (!takesParts(game)) throw refusal("chase/takes-no-parts");
      await tx.put(openGames, { ...game, ticksSent });
    },
  },
});

export async function closeAttempt(services: Services, id: string, closedAt: number): Promise<void> {
  const { store } = services;
  const found = await store.get(openGames, id);
  // First, so that a part which has arrived and waits for its replay still finds the game open.
  if (found) await runs.judgeReceived(services, found, closedAt);
  // In a transaction that writes it, so that a run which is being received is seen here.
  const open = await store.transaction(id, async (tx) => {
    await tx.update(openGames, { id }, { set: { isSecret: undefined } });
    return tx.get(openGames, id);
  });
  if (open?.sentAt !== undefined) await runs.judgeReceived(services, open, closedAt);
  if (open && (await store.get(openGames, id)))
    await runs.end(services, { run: open, at: closedAt, closesAt: closedAt });
  if ((await getFinished(store, id))?.isSecret)
    await store.transaction(id, async (tx) => {
      const game = await getFinished(tx, id);
      if (game) await putFinished(tx, { ...game, isSecret: undefined });
    });
}
