import { randomInt } from "node:crypto";
import { refuseLargeBody } from "#platform/public/http.ts";
import { commitChange, requireAccount, type Services } from "#platform/public/server.ts";
import { SECOND } from "#platform/public/shared.ts";
import { newId, type Reader } from "#platform/public/store.ts";
import type { GameResult } from "../contract.ts";
import { RULES_VERSION } from "../rules/replay.ts";
import { type Difficulty, TICKS_PER_SECOND } from "../rules/tuning.ts";
import type * as tasks from "../tasks.ts";
import { type Game, games, inputsId, LIMITS, type OpenGame, openGames } from "./collections.ts";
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
    for (const { id } of open.slice(LIMITS.openGames - 1)) await tx.delete(openGames, { id });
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

/** The score is what comes of playing the inputs again. `body` is `{ inputs }`, as JSON. */
export async function finishGame(
  { store, workers, clock, endings }: Services,
  userId: string,
  id: string,
  body: Uint8Array,
): Promise<GameResult> {
  const setup = await loadOwnGame(store, userId, id);
  const finishedAt = clock.now();
  const secondsSince = (finishedAt - setup.createdAt) / SECOND + LIMITS.graceSeconds;
  const mostTicks = isFinished(setup) ? setup.ticks : Math.floor(secondsSince * TICKS_PER_SECOND);
  const { fault, proof, ticksSent } = await workers.of<typeof tasks>("chase")("proveBody", {
    setup,
    body,
    mostTicks,
  });
  if (fault) throw refuseLargeBody(fault);

  return commitChange(store, userId, async (tx) => {
    await requireAccount(tx, userId);
    const before = await loadOwnGame(tx, userId, id);
    if (isFinished(before)) {
      if (before.fingerprint !== proof?.fingerprint) throw refusal("chase/other-inputs");
      return toResult(before);
    }
    // An honest game is too long too when the server's clock was set back, so it can be sent again later.
    if (!proof)
      throw refusal("chase/too-fast", { retryAfter: Math.ceil((ticksSent - mostTicks) / TICKS_PER_SECOND) });
    const { packed, ...result } = proof;
    const game = { ...before, ...result, finishedAt };
    await tx.delete(openGames, { id });
    await tx.insert(games, game);
    await tx.putBlob(inputsId(id), Buffer.from(packed));
    await endings.announce(tx, endOf(game));
    return toResult(game);
  });
}
