import { promisify } from "node:util";
import { gunzip } from "node:zlib";
import type { List, ListQuery } from "#platform/public/contract.ts";
import { type Caller, hasRole, mapList, readList } from "#platform/public/http.ts";
import {
  type Converted,
  commitChange,
  discardImage,
  publicUsers,
  requireAccount,
  type Services,
  saveImage,
} from "#platform/public/server.ts";
import { findOne, type Reader, type Transaction, updateSome } from "#platform/public/store.ts";
import type { GameResult, Replay } from "../contract.ts";
import { type Game, games, inputsId, openGames } from "./collections.ts";
import { isFinished, loadOwnGame } from "./play.ts";
import { refusal } from "./refusals.ts";
import { endOf, toResult } from "./results.ts";

export async function readReplay(
  { store }: Services,
  caller: Caller | undefined,
  id: string,
): Promise<Replay> {
  const game = await store.get(games, id);
  const packed = game && (await store.getBlob(inputsId(id)));
  if (!game || !packed)
    throw refusal((await store.get(openGames, id)) ? "chase/not-finished" : "chase/not-found");
  const { seed, rulesVersion, userId } = game;
  const maySeeImage = caller && (caller.id === userId || hasRole(caller, "moderator"));
  return {
    ...toResult(maySeeImage ? game : { ...game, imageId: undefined }),
    seed,
    rulesVersion,
    inputs: JSON.parse(String(await promisify(gunzip)(packed))),
    player: (await publicUsers(store, [userId])).get(userId) ?? null,
  };
}

export async function listGames(
  { store }: Services,
  userId: string,
  query: ListQuery<"date" | "score">,
): Promise<List<GameResult>> {
  const by = query.by === "date" ? "finishedAt" : "score";
  return mapList(await readList(store, games, { userId }, { ...query, by }), toResult);
}

export async function loadFinished(reader: Reader, userId: string, id: string): Promise<Game> {
  const game = await loadOwnGame(reader, userId, id);
  if (!isFinished(game)) throw refusal("chase/not-finished");
  return game;
}

export function setScreenshot(
  { store, clock }: Services,
  userId: string,
  id: string,
  picture: Converted,
): Promise<GameResult> {
  return commitChange(store, userId, async (tx) => {
    await requireAccount(tx, userId);
    const before = await loadFinished(tx, userId, id);
    if (before.imageId) await discardImage(tx, { id: before.imageId });
    const game = {
      ...before,
      imageId: await saveImage(tx, picture, { ownerId: userId, isPrivate: true, now: clock.now() }),
    };
    await tx.put(games, game);
    return toResult(game);
  });
}

async function remove(tx: Transaction, { endings }: Services, game: Game): Promise<void> {
  await tx.delete(games, { id: game.id });
  await tx.deleteBlob(inputsId(game.id));
  if (game.imageId) await discardImage(tx, { id: game.imageId });
  await endings.withdraw(tx, endOf(game));
}

export function deleteGame(services: Services, userId: string, id: string): Promise<void> {
  return commitChange(services.store, userId, async (tx) => {
    await requireAccount(tx, userId);
    const game = await loadOwnGame(tx, userId, id);
    await (isFinished(game) ? remove(tx, services, game) : tx.delete(openGames, { id }));
  });
}

export async function mergeAccount(tx: Transaction, guestId: string, heirId: string): Promise<boolean> {
  await tx.update(openGames, { userId: guestId }, { set: { userId: heirId } });
  return updateSome(tx, games, { userId: guestId }, { set: { userId: heirId } });
}

export async function deleteAccount(services: Services, userId: string): Promise<void> {
  const { store } = services;
  async function deleteOneGame(tx: Transaction): Promise<boolean> {
    const game = await findOne(tx, games, { where: { userId } });
    if (game) await remove(tx, services, game);
    return game !== undefined;
  }
  await store.transaction(userId, (tx) => tx.delete(openGames, { userId }));
  while (await store.transaction(userId, deleteOneGame));
}
