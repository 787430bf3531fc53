// What becomes of a player's games when the account changes hands, or goes.
import { must } from "#kernel/must.ts";
import { owned, type Services } from "#platform/public/server.ts";
import { getInOrder, type Reader, type Transaction } from "#platform/public/store.ts";
import { quit } from "../rules/game.ts";
import { gameQuota, games, type Latest, latest, played, playedId, type StoredGame } from "./collections.ts";
import { changeIn } from "./saving.ts";
import { trySitDown } from "./seating.ts";
import { toGameView } from "./views.ts";

function reseated(game: StoredGame, from: string, to: string | undefined): StoredGame {
  const players = game.players.map((player) => (player.userId === from ? { ...player, userId: to } : player));
  return { ...game, players };
}

async function unfinishedGames(reader: Reader, { gameId, postponedIds = [] }: Latest): Promise<StoredGame[]> {
  return (await getInOrder(reader, games, [...postponedIds, gameId])).filter(({ isOver }) => !isOver);
}

/** A guest has only attempts. One in progress goes on under the account, unless that is in an attempt of its own. */
async function handOver(tx: Transaction, own: Latest, heirId: string, services: Services): Promise<void> {
  const change = changeIn(tx, services);
  for (const found of await unfinishedGames(tx, own)) {
    const game = reseated(found, own.id, heirId);
    await change.save((await trySitDown(change, heirId, game)) ? game : quit(game, 0));
  }
}

export const OWNED = [
  owned(played, {
    owner: "userId",
    quota: gameQuota,
    endedAt: ({ endedAt }) => endedAt,
    async onMerge(tx, entry, heirId) {
      await tx.put(games, reseated(must(await tx.get(games, entry.gameId)), entry.userId, heirId));
      await tx.put(played, { ...entry, id: playedId(entry.gameId, heirId), userId: heirId });
    },
    // A duel is deleted only when both of its players' accounts are.
    async onDelete(tx, { gameId, userId }) {
      const game = reseated(must(await tx.get(games, gameId)), userId, undefined);
      if (game.players.some((player) => player.userId)) await tx.put(games, game);
      else await tx.delete(games, { id: gameId });
    },
    exported: {
      name: "socketSaysGames",
      by: "endedAt",
      async view({ gameId }, { store }) {
        const game = await store.get(games, gameId);
        return game && toGameView(store, game);
      },
    },
  }),
  owned(latest, {
    owner: "id",
    quota: "One",
    onMerge: handOver,
    async onDelete(tx, own) {
      for (const { id } of await unfinishedGames(tx, own)) await tx.delete(games, { id });
    },
  }),
];
