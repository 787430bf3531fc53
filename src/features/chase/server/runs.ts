// How a game of either mode is judged and saved. One in a contest cannot be rehearsed, and counts up to the close.
import type { Services } from "#platform/public/server.ts";
import { MINUTE, SECOND } from "#platform/public/shared.ts";
import type { Transaction } from "#platform/public/store.ts";
import {
  type Arrival,
  contestCloseOf,
  defineRuns,
  type Proof,
  type Replay,
  type Save,
  spareMs,
  ticksBy,
} from "#play/public/server.ts";
import type { AnyResult } from "../contract.ts";
import { TICKS_PER_SECOND } from "../rules/classic/tuning.ts";
import { slackSecondsFor } from "../rules/slack.ts";
import type { AnyOutcome, AnySetup } from "../tasks.ts";
import {
  type Game,
  getFinished,
  inputsId,
  LIMITS,
  type OpenGame,
  openGames,
  putFinished,
  sentId,
  survivalGames,
} from "./collections.ts";
import { isFinished, loadOwnGame, removeOpenGame } from "./play.ts";
import { refusal } from "./refusals.ts";
import { endOf, toResult } from "./results.ts";
import { placeOf, rewardRun } from "./survival/runs.ts";

async function finish(
  tx: Transaction,
  open: OpenGame,
  { outcome, fingerprint }: Proof<AnyOutcome>,
  finishedAt: number,
): Promise<Game> {
  const ended = { fingerprint, finishedAt, sentAt: undefined, isPlayed: undefined };
  if (open.mode === "survival" && "ending" in outcome)
    return rewardRun(tx, { ...open, ...outcome, ...ended });
  if (open.mode !== "survival" && "catches" in outcome) return { ...open, ...outcome, ...ended };
  throw new Error(`The game ${open.id} was played again in another mode.`);
}

async function save(
  tx: Transaction,
  { endings }: Services,
  { run: { id, userId }, at }: Arrival<OpenGame>,
  proof: Proof<AnyOutcome>,
): Promise<AnyResult> {
  const before = await loadOwnGame(tx, userId, id);
  if (isFinished(before)) {
    if (before.fingerprint !== proof.fingerprint) throw refusal("chase/other-inputs");
    return toResult(before);
  }
  const game = await finish(tx, before, proof, at);
  await removeOpenGame(tx, before);
  await putFinished(tx, game);
  await tx.putBlob(inputsId(id), Buffer.from(proof.packed));
  await endings.announce(tx, endOf(game));
  if (game.mode !== "survival") return toResult(game);
  const place = await placeOf(tx, game);
  if (place) await tx.update(survivalGames, { id }, { set: { place } });
  return toResult({ ...game, place });
}

function hasOverrunSlack({ run, at }: Arrival<OpenGame>, { ticks, level }: AnyOutcome): boolean {
  if (!run.contestId || isFinished(run)) return false;
  const picks = run.mode === "survival" ? level - 1 : 0;
  return spareMs(run, at, (ticks / TICKS_PER_SECOND) * SECOND) > slackSecondsFor(picks) * SECOND;
}

async function judge(
  services: Services,
  arrival: Arrival<OpenGame>,
  replay: Replay<AnySetup, AnyOutcome>,
): Promise<Save<AnyResult>> {
  const { run, at, closesAt, isLate, isClosing } = arrival;
  if (isLate && !(isFinished(run) && run.ticks > 0)) throw refusal("chase/too-late");
  const proof = await replay({
    setup: run,
    mostTicks: isFinished(run)
      ? run.ticks
      : ticksBy(run, at + LIMITS.graceSeconds * SECOND, TICKS_PER_SECOND),
    cutAt: closesAt === undefined ? undefined : ticksBy(run, closesAt, TICKS_PER_SECOND),
  });
  if (!isClosing && hasOverrunSlack(arrival, proof.outcome)) {
    await runs.end(services, arrival);
    throw refusal("chase/too-late");
  }
  return (tx) => save(tx, services, arrival, proof);
}

export const runs = defineRuns<OpenGame, AnySetup, AnyOutcome, AnyResult>({
  feature: "chase",
  timeLimit: MINUTE,
  load: loadOwnGame,
  judge,
  // An honest game is too long too when the server's clock was set back, so it can be sent again later.
  tooLong: (game, ticks) =>
    isFinished(game)
      ? refusal("chase/other-inputs")
      : refusal("chase/too-fast", { retryAfter: Math.ceil(ticks / TICKS_PER_SECOND) }),
  contest: {
    closeOf: async (reader, { contestId }) => (contestId ? contestCloseOf(reader, contestId) : undefined),
    blobId: sentId,
    receivedAt: ({ sentAt }) => sentAt,
    markReceived: async (tx, { id }, sentAt) => !!(await tx.update(openGames, { id }, { set: { sentAt } })),
    unmarkReceived: (tx, id) => tx.update(openGames, { id }, { set: { sentAt: undefined } }),
    otherInputs: () => refusal("chase/other-inputs"),
  },
});

export async function closeAttempt(services: Services, id: string, closedAt: number): Promise<void> {
  const { store } = services;
  // In a transaction that writes it, so that a run which is being received is seen here.
  const open = await store.transaction(id, async (tx) => {
    await tx.update(openGames, { id }, { set: { isSecret: undefined } });
    return tx.get(openGames, id);
  });
  if (open) await runs.judgeReceived(services, open, closedAt);
  if (open && (await store.get(openGames, id)))
    await runs.end(services, { run: open, at: closedAt, closesAt: closedAt });
  if ((await getFinished(store, id))?.isSecret)
    await store.transaction(id, async (tx) => {
      const game = await getFinished(tx, id);
      if (game) await putFinished(tx, { ...game, isSecret: undefined });
    });
}
