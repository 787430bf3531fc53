import { randomInt } from "node:crypto";
import { commitChange, type Services } from "#platform/public/server.ts";
import { newId, type Reader, type Transaction } from "#platform/public/store.ts";
import { requireAccount } from "#site/public/server.ts";
import type { NewGame, NewGameForm } from "../contract.ts";
import { RULES_VERSION } from "../rules/classic/replay.ts";
import type { Difficulty } from "../rules/classic/tuning.ts";
import { isOffline } from "../rules/offline.ts";
import {
  checkpointId,
  type Game,
  getFinished,
  LIMITS,
  type OpenGame,
  openGames,
  sentId,
} from "./collections.ts";
import { refusal } from "./refusals.ts";
import { toNewRun } from "./survival/results.ts";
import { type RunForm, setUpRun } from "./survival/runs.ts";

/** The oldest start of its mode that was never played makes room. A played game goes only if the player says so. */
async function addOpenGame(tx: Transaction, game: OpenGame, discardOldest = false): Promise<void> {
  const open = await tx.find(openGames, { where: { userId: game.userId }, by: "createdAt", sort: "desc" });
  const alike = open.filter((each) => !each.contestId && !isOffline(each) && each.mode === game.mode);
  const played = alike.filter(({ isPlayed }) => isPlayed);
  const isFull = played.length >= LIMITS.playedGames;
  if (isFull && !discardOldest) throw refusal("chase/too-many-games");
  const unplayed = alike.filter(({ isPlayed }) => !isPlayed);
  for (const { id } of [...unplayed.slice(LIMITS.unplayedGames - 1), ...(isFull ? played.slice(-1) : [])])
    await tx.delete(openGames, { id });
  await tx.insert(openGames, game);
}

type Room = Partial<Pick<NewGameForm, "discardOldest">>;

export function beginGame(
  { store, clock }: Services,
  userId: string,
  difficulty: Difficulty,
  { discardOldest }: Room = {},
): Promise<NewGame> {
  const begun = { id: newId(), seed: randomInt(2 ** 31), rulesVersion: RULES_VERSION };
  return commitChange(store, userId, async (tx) => {
    await requireAccount(tx, userId);
    await addOpenGame(tx, { ...begun, userId, difficulty, createdAt: clock.now() }, discardOldest);
    return { ...begun, mode: "classic" };
  });
}

export function beginRun(services: Services, userId: string, form: RunForm & Room): Promise<NewGame> {
  return commitChange(services.store, userId, async (tx) => {
    await requireAccount(tx, userId);
    const game = await setUpRun(tx, services, userId, form);
    await addOpenGame(tx, game, form.discardOldest);
    return toNewRun(game);
  });
}

/** It may arrive after the game itself, and then changes nothing. */
export function markPlayed({ store }: Services, userId: string, id: string): Promise<void> {
  return commitChange(store, userId, async (tx) => {
    await requireAccount(tx, userId);
    await loadOwnGame(tx, userId, id);
    await tx.update(openGames, { id }, { set: { isPlayed: true } });
  });
}

export async function loadOwnGame(reader: Reader, userId: string, id: string): Promise<OpenGame | Game> {
  // In this order, a game that is being finished is found as the one or the other.
  const game = (await reader.get(openGames, id)) ?? (await getFinished(reader, id));
  if (!game) throw refusal("chase/not-found");
  if (game.userId !== userId) throw refusal("chase/not-yours");
  return game;
}

export function isFinished(game: OpenGame | Game): game is Game {
  return "finishedAt" in game;
}

export async function removeOpenGame(tx: Transaction, { id, sentAt, ticksSent }: OpenGame): Promise<void> {
  await tx.delete(openGames, { id });
  if (sentAt !== undefined) await tx.deleteBlob(sentId(id));
  if (ticksSent !== undefined) await tx.deleteBlob(checkpointId(id));
}
