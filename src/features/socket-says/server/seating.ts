// A player has one game at a time. This decides which.

import { getInOrder } from "#platform/public/store.ts";
import { contestCloseOf } from "#play/public/server.ts";
import { requireAccount } from "#site/public/server.ts";
import { timeOut } from "../rules/game.ts";
import { awaitsPlayer, games, latest, type StoredGame } from "./collections.ts";
import { refusal } from "./refusals.ts";
import { type GameChange, latestGame, settle } from "./saving.ts";

type NextGame = Pick<StoredGame, "id">;

export function seatOf({ players }: StoredGame, userId: string): number {
  return players.findIndex((player) => player.userId === userId);
}

/** Gives whether the player's unfinished game has made way, as a duel that still waits and an attempt whose time is up do. */
async function makeWay(change: GameChange, game: StoredGame): Promise<boolean> {
  if (game.code) await change.discard(game);
  else if (game.contestId && change.now >= (await contestCloseOf(change.tx, game.contestId)))
    await change.save(timeOut(game));
  else return false;
  return true;
}

/** Makes that game the player's present one, unless they are in another that must go on. */
export async function trySitDown(change: GameChange, userId: string, next: NextGame): Promise<boolean> {
  const { tx } = change;
  const before = await settle(change, await latestGame(tx, userId));
  if (before?.id === next.id) return true;
  if (before && !before.isOver && !(await makeWay(change, before))) return false;
  const earlier = (await tx.get(latest, userId))?.postponedIds ?? [];
  const postponedIds = (await getInOrder(tx, games, earlier))
    .filter((game) => awaitsPlayer(game) && game.id !== next.id)
    .map(({ id }) => id);
  await tx.put(latest, {
    id: userId,
    gameId: next.id,
    postponedIds: postponedIds.length > 0 ? postponedIds : undefined,
  });
  return true;
}

export async function sitDown(change: GameChange, userId: string, next: NextGame): Promise<void> {
  await requireAccount(change.tx, userId);
  if (!(await trySitDown(change, userId, next))) throw refusal("socket-says/already-playing");
}
