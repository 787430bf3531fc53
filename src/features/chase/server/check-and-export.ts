import { everyItem } from "#platform/public/http.ts";
import type { Entry, Services } from "#platform/public/server.ts";
import type { Reader } from "#platform/public/store.ts";
import { games } from "./collections.ts";
import { listGames, readReplay } from "./games.ts";

export async function scoreBehind(
  reader: Reader,
  id: string,
  { userId }: Entry,
): Promise<number | undefined> {
  const game = await reader.get(games, id);
  return game?.userId === userId ? game.score : undefined;
}

export function exportAccount(services: Services, userId: string): Record<string, AsyncIterable<unknown>> {
  async function* replays(): AsyncIterable<object> {
    for await (const result of everyItem((query) => listGames(services, userId, query))) {
      // Others have the seed of an attempt still to play.
      if ((await services.store.get(games, result.id))?.isSecret) {
        yield result;
        continue;
      }
      const { seed, rulesVersion, inputs } = await readReplay(services, undefined, result.id);
      yield { ...result, seed, rulesVersion, inputs };
    }
  }
  return { chaseGames: replays() };
}
