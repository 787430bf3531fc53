// A run in a contest, of either mode: it cannot be rehearsed, and counts once it has arrived.
import { must } from "#kernel/must.ts";
import { Refusal } from "#platform/public/http.ts";
import { commitChange, type Services } from "#platform/public/server.ts";
import { SECOND } from "#platform/public/shared.ts";
import { createKeyedQueue, type Transaction } from "#platform/public/store.ts";
import { contestCloseOf } from "#play/public/server.ts";
import type { AnyResult } from "../contract.ts";
import { TICKS_PER_SECOND } from "../rules/classic/tuning.ts";
import { slackSecondsFor } from "../rules/slack.ts";
import { getFinished, LIMITS, type OpenGame, openGames, putFinished, sentId } from "./collections.ts";
import { type Checked, checkRun, isFinished, loadOwnGame, type SentRun, saveRun } from "./play.ts";
import { refusal } from "./refusals.ts";

const NO_RUN = Buffer.from('{"inputs":[]}');

/** By the game's id, so that the close waits for a run that is being checked, and does not check it again. */
const oneAtATime = createKeyedQueue();

function ticksUntil(closesAt: number, { createdAt }: OpenGame): number {
  return Math.max(0, Math.floor(((closesAt - createdAt) / SECOND) * TICKS_PER_SECOND));
}

/** Stores the run before it is checked, so that it counts however long the check takes, and through a crash. */
function receive(
  { store, clock }: Services,
  { id, userId, contestId }: OpenGame,
  body: Uint8Array,
): Promise<SentRun> {
  const at = clock.now();
  return store.transaction(userId, async (tx) => {
    const [game, closesAt] = [await loadOwnGame(tx, userId, id), await contestCloseOf(tx, must(contestId))];
    const run = { body, at: game.sentAt ?? at, cutAt: ticksUntil(closesAt, game) };
    if (isFinished(game) && game.ticks > 0) return run;
    if (game.sentAt !== undefined) {
      if (!(await tx.getBlob(sentId(id)))?.equals(body)) throw refusal("chase/other-inputs");
      return run;
    }
    if (at > closesAt + LIMITS.contestGraceMs) throw refusal("chase/too-late");
    if (isFinished(game)) return run;
    await tx.put(openGames, { ...game, sentAt: at });
    await tx.putBlob(sentId(id), Buffer.from(body));
    return run;
  });
}

/** A run that is malformed or too fast makes way for another. */
function forgetRun({ store }: Services, { id, userId }: OpenGame): Promise<void> {
  return store.transaction(userId, async (tx) => {
    if (await tx.update(openGames, { id }, { set: { sentAt: undefined } })) await tx.deleteBlob(sentId(id));
  });
}

/** Ends the game with no score, unless it has ended. */
async function spend(services: Services, game: OpenGame, at: number): Promise<void> {
  const checked = await checkRun(services, game, { body: NO_RUN, at: game.createdAt });
  await services.store.transaction(game.userId, async (tx) => {
    if (await tx.get(openGames, game.id)) await saveRun(tx, services, game, checked, at);
  });
}

function isTooLate(game: OpenGame, { at }: SentRun, { proof }: Checked): boolean {
  if (!proof || isFinished(game)) return false;
  const picks = game.mode === "survival" ? proof.level - 1 : 0;
  const slack = (at - game.createdAt) / SECOND - proof.ticks / TICKS_PER_SECOND;
  return slack > slackSecondsFor(picks);
}

type Commit = (work: (tx: Transaction) => Promise<AnyResult>) => Promise<AnyResult>;

async function judge(services: Services, game: OpenGame, run: SentRun, commit: Commit): Promise<AnyResult> {
  try {
    const checked = await checkRun(services, game, run);
    if (!isTooLate(game, run, checked))
      return await commit((tx) => saveRun(tx, services, game, checked, run.at));
  } catch (error) {
    if (error instanceof Refusal && error.status === 400) await forgetRun(services, game);
    throw error;
  }
  await spend(services, game, run.at);
  throw refusal("chase/too-late");
}

export async function finishAttempt(
  services: Services,
  game: OpenGame,
  body: Uint8Array,
): Promise<AnyResult> {
  const run = await receive(services, game, body);
  const commit: Commit = (work) => commitChange(services.store, game.userId, work);
  return oneAtATime(game.id, () => judge(services, game, run, commit));
}

async function close(services: Services, id: string, closedAt: number): Promise<void> {
  const { store } = services;
  // In a transaction that writes it, so that a run which is being received is seen here.
  const open = await store.transaction(id, async (tx) => {
    await tx.update(openGames, { id }, { set: { isSecret: undefined } });
    return tx.get(openGames, id);
  });
  const body = open?.sentAt !== undefined && (await store.getBlob(sentId(id)));
  if (open && body) {
    const run = { body, at: must(open.sentAt), cutAt: ticksUntil(closedAt, open) };
    // Anyone's request may set off the close, and this run must not be saved as its reply.
    await judge(services, open, run, (work) => store.transaction(open.userId, work)).catch((error) => {
      if (!(error instanceof Refusal)) throw error;
    });
  }
  if (open && (await store.get(openGames, id))) await spend(services, open, closedAt);
  if ((await getFinished(store, id))?.isSecret)
    await store.transaction(id, async (tx) => {
      const game = await getFinished(tx, id);
      if (game) await putFinished(tx, { ...game, isSecret: undefined });
    });
}

export function closeAttempt(services: Services, id: string, closedAt: number): Promise<void> {
  return oneAtATime(id, () => close(services, id, closedAt));
}
