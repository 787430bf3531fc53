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
import { type Game, games, inputsId, type OpenGame, openGames } from "./collections.ts";
import { isFinished, loadOwnGame, removeOpenGame } from "./play.ts";
import { refusal } from "./refusals.ts";
import { endOf, toResult } from "./results.ts";

/** An attempt in a contest is started for its player, who learns its seed here. */
function toUnplayed(open: OpenGame, now: number): Replay {
  const nothing = { score: 0, ticks: 0, level: 1, catches: 0, fingerprint: "", finishedAt: open.createdAt };
  const { seed, rulesVersion, createdAt } = open;
  return {
    ...toResult({ ...open, ...nothing }),
    seed,
    rulesVersion,
    inputs: [],
    player: null,
    startedMsAgo: now - createdAt,
  };
}

export async function readReplay(
  { store, clock }: Services,
  caller: Caller | undefined,
  id: string,
): Promise<Replay> {
  // In this order, a game that is being finished is found as the one or the other.
  const open = await store.get(openGames, id);
  if (open?.contestId && open.userId === caller?.id) return toUnplayed(open, clock.now());
  const game = await store.get(games, id);
  if ((game ?? open)?.isSecret && game?.userId !== (caller?.id ?? "")) throw refusal("chase/secret");
  const packed = game && (await store.getBlob(inputsId(id)));
  if (!game || !packed) throw refusal(open ? "chase/not-finished" : "chase/not-found");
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

async function remove(tx: Transaction, { endings }: Services, game: OpenGame | Game): Promise<void> {
  if (!isFinished(game)) {
    await removeOpenGame(tx, game);
    if (game.contestId) await endings.withdraw(tx, { ...game, game: "chase" });
    return;
  }
  await tx.delete(games, { id: game.id });
  await tx.deleteBlob(inputsId(game.id));
  if (game.imageId) await discardImage(tx, { id: game.imageId });
  await endings.withdraw(tx, endOf(game));
}

export function deleteGame(services: Services, userId: string, id: string): Promise<void> {
  return commitChange(services.store, userId, async (tx) => {
    await requireAccount(tx, userId);
    await remove(tx, services, await loadOwnGame(tx, userId, id));
  });
}

export async function mergeAccount(tx: Transaction, guestId: string, heirId: string): Promise<boolean> {
  await tx.update(openGames, { userId: guestId }, { set: { userId: heirId } });
  return updateSome(tx, games, { userId: guestId }, { set: { userId: heirId } });
}

export async function deleteAccount(services: Services, userId: string): Promise<void> {
  const { store } = services;
  async function deleteOneGame(tx: Transaction): Promise<boolean> {
    const game =
      (await findOne(tx, openGames, { where: { userId } })) ??
      (await findOne(tx, games, { where: { userId } }));
    if (game) await remove(tx, services, game);
    return game !== undefined;
  }
  while (await store.transaction(userId, deleteOneGame));
}
