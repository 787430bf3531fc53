import { everyItem } from "#platform/public/http.ts";
import type { Services } from "#platform/public/server.ts";
import type { Reader } from "#platform/public/store.ts";
import type { Entry } from "#play/public/server.ts";
import type { Mode } from "../rules/modes.ts";
import { getFinished } from "./collections.ts";
import { listGames, readRecording } from "./games.ts";
import { readUnlocked } from "./survival/unlocks.ts";

export async function scoreBehind(
  reader: Reader,
  id: string,
  { userId }: Entry,
): Promise<number | undefined> {
  const game = await getFinished(reader, id);
  return game?.userId === userId ? game.score : undefined;
}

export function exportAccount(services: Services, userId: string): Record<string, AsyncIterable<unknown>> {
  const { store } = services;
  async function* replays(mode: Mode): AsyncIterable<object> {
    for await (const result of everyItem((query) => listGames(services, userId, { ...query, mode }))) {
      const game = await getFinished(store, result.id);
      // Others have the seed of an attempt still to play.
      if (game) yield game.isSecret ? result : { ...result, ...(await readRecording(store, game)) };
    }
  }
  async function* unlocked(): AsyncIterable<string> {
    yield* await readUnlocked(store, userId);
  }
  return {
    chaseGames: replays("classic"),
    chaseSurvivalGames: replays("survival"),
    chaseUnlocks: unlocked(),
  };
}
