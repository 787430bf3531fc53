import { randomInt } from "node:crypto";
import { refuseLargeBody } from "#platform/public/http.ts";
import { commitChange, requireAccount, type Services } from "#platform/public/server.ts";
import { SECOND } from "#platform/public/shared.ts";
import { newId, type Reader, type Transaction } from "#platform/public/store.ts";
import type { GameResult } from "../contract.ts";
import { RULES_VERSION } from "../rules/classic/replay.ts";
import { type Difficulty, TICKS_PER_SECOND } from "../rules/classic/tuning.ts";
import type * as tasks from "../tasks.ts";
import type { Proof } from "../tasks.ts";
import { type Game, games, inputsId, LIMITS, type OpenGame, openGames, sentId } from "./collections.ts";
import { refusal } from "./refusals.ts";
import { endOf, toResult } from "./results.ts";

export function beginGame(
  { store, clock }: Services,
  userId: string,
  difficulty: Difficulty,
): Promise<OpenGame> {
  const game = {
    id: newId(),
    userId,
    difficulty,
    seed: randomInt(2 ** 31),
    rulesVersion: RULES_VERSION,
    createdAt: clock.now(),
  };
  return commitChange(store, userId, async (tx) => {
    await requireAccount(tx, userId);
    const open = await tx.find(openGames, { where: { userId }, by: "createdAt", sort: "desc" });
    const oldest = open.filter(({ contestId }) => !contestId).slice(LIMITS.openGames - 1);
    for (const { id } of oldest) await tx.delete(openGames, { id });
    await tx.insert(openGames, game);
    return game;
  });
}

export async function loadOwnGame(reader: Reader, userId: string, id: string): Promise<OpenGame | Game> {
  // In this order, a game that is being finished is found as the one or the other.
  const game = (await reader.get(openGames, id)) ?? (await reader.get(games, id));
  if (!game) throw refusal("chase/not-found");
  if (game.userId !== userId) throw refusal("chase/not-yours");
  return game;
}

export function isFinished(game: OpenGame | Game): game is Game {
  return "finishedAt" in game;
}

/** The body of a request with a run, `{ inputs }` as JSON, and when it arrived. */
export interface SentRun {
  body: Uint8Array;
  at: number;
  /** The tick at which its contest closed. */
  cutAt?: number;
}

export interface Checked {
  proof?: Proof;
  /** For a run that is longer than the time since its game began: the seconds until it no longer is. */
  tooFastBy: number;
}

/** The score is what comes of playing the inputs again. */
export async function checkRun(
  { workers }: Services,
  setup: OpenGame | Game,
  { body, at, cutAt }: SentRun,
): Promise<Checked> {
  const secondsSince = (at - setup.createdAt) / SECOND + LIMITS.graceSeconds;
  const mostTicks = isFinished(setup) ? setup.ticks : Math.floor(secondsSince * TICKS_PER_SECOND);
  const { fault, proof, ticksSent } = await workers.of<typeof tasks>("chase")("proveBody", {
    setup,
    body,
    mostTicks,
    cutAt,
  });
  if (fault) throw refuseLargeBody(fault);
  return { proof, tooFastBy: Math.ceil((ticksSent - mostTicks) / TICKS_PER_SECOND) };
}

export async function saveRun(
  tx: Transaction,
  { endings }: Services,
  { id, userId }: OpenGame,
  { proof, tooFastBy }: Checked,
  finishedAt: number,
): Promise<GameResult> {
  await requireAccount(tx, userId);
  const before = await loadOwnGame(tx, userId, id);
  if (isFinished(before)) {
    if (before.fingerprint !== proof?.fingerprint) throw refusal("chase/other-inputs");
    return toResult(before);
  }
  // An honest game is too long too when the server's clock was set back, so it can be sent again later.
  if (!proof) throw refusal("chase/too-fast", { retryAfter: tooFastBy });
  const { packed, ...result } = proof;
  const game = { ...before, ...result, finishedAt, sentAt: undefined };
  await removeOpenGame(tx, before);
  await tx.insert(games, game);
  await tx.putBlob(inputsId(id), Buffer.from(packed));
  await endings.announce(tx, endOf(game));
  return toResult(game);
}

export async function removeOpenGame(tx: Transaction, { id, sentAt }: OpenGame): Promise<void> {
  await tx.delete(openGames, { id });
  if (sentAt !== undefined) await tx.deleteBlob(sentId(id));
}

export async function finishGame(services: Services, game: OpenGame, body: Uint8Array): Promise<GameResult> {
  const at = services.clock.now();
  const checked = await checkRun(services, game, { body, at });
  return commitChange(services.store, game.userId, (tx) => saveRun(tx, services, game, checked, at));
}
