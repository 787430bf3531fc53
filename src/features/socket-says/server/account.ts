// What becomes of a player's games when the account changes hands, or goes.
import { must } from "#kernel/must.ts";
import type { Services } from "#platform/public/server.ts";
import { findOne, getInOrder, type Reader, type Transaction } from "#platform/public/store.ts";
import { quit } from "../rules/game.ts";
import { games, latest, played, playedId, type StoredGame } from "./collections.ts";
import { quitGame } from "./play.ts";
import { changeGame, changeIn, type GameChange } from "./saving.ts";
import { trySitDown } from "./seating.ts";

function reseated(game: StoredGame, from: string, to: string | undefined): StoredGame {
  const players = game.players.map((player) => (player.userId === from ? { ...player, userId: to } : player));
  return { ...game, players };
}

async function unfinishedGames(reader: Reader, userId: string): Promise<StoredGame[]> {
  const own = await reader.get(latest, userId);
  const found = own ? await getInOrder(reader, games, [...(own.putBy ?? []), own.gameId]) : [];
  return found.filter(({ isOver }) => !isOver);
}

/** A guest has only attempts. One in progress goes on under the account, unless that is in an attempt of its own. */
export async function mergeAccount(
  tx: Transaction,
  guestId: string,
  heirId: string,
  services: Services,
): Promise<boolean> {
  const entry = await findOne(tx, played, { where: { userId: guestId } });
  if (entry) {
    await tx.put(games, reseated(must(await tx.get(games, entry.gameId)), guestId, heirId));
    await tx.delete(played, { id: entry.id });
    await tx.put(played, { ...entry, id: playedId(entry.gameId, heirId), userId: heirId });
    return true;
  }
  const change = changeIn(tx, services);
  for (const found of await unfinishedGames(tx, guestId)) {
    const game = reseated(found, guestId, heirId);
    await change.save((await trySitDown(change, heirId, game)) ? game : quit(game, 0));
  }
  await tx.delete(latest, { id: guestId });
  return false;
}

/** A duel is deleted only when both of its players' accounts are. */
export async function deleteAccount(services: Services, userId: string): Promise<void> {
  await quitGame(services, userId, { forGood: true });
  async function forgetOneGame({ tx }: GameChange): Promise<boolean> {
    for (const { id } of await unfinishedGames(tx, userId)) await tx.delete(games, { id });
    await tx.delete(latest, { id: userId });
    const entry = await findOne(tx, played, { where: { userId } });
    if (!entry) return false;
    const game = reseated(must(await tx.get(games, entry.gameId)), userId, undefined);
    await tx.delete(played, { id: entry.id });
    if (game.players.some((player) => player.userId)) await tx.put(games, game);
    else await tx.delete(games, { id: game.id });
    return true;
  }
  while (await changeGame(services, userId, forgetOneGame));
}
