import { everyItem } from "#platform/public/http.ts";
import type { Services } from "#platform/public/server.ts";
import type { Reader } from "#platform/public/store.ts";
import type { BoardEntry } from "#play/public/server.ts";
import { games, played } from "./collections.ts";
import { listGames } from "./views.ts";

export async function scoreBehind(
  reader: Reader,
  reference: string,
  { userId }: BoardEntry,
): Promise<number | undefined> {
  const seat = await reader.get(played, reference);
  const game = seat && (await reader.get(games, seat.gameId));
  return game?.players.find((player) => player.userId === userId)?.times.length;
}

export function exportAccount({ store }: Services, userId: string): Record<string, AsyncIterable<unknown>> {
  return { socketSaysGames: everyItem((query) => listGames(store, userId, query)) };
}
