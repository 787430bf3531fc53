import { everyItem, mapList, readList } from "#platform/public/http.ts";
import type { Services } from "#platform/public/server.ts";
import { deleteAll, inspectEach, type Store, type Transaction, updateSome } from "#platform/public/store.ts";
import { guessGames, toGameView } from "./games.ts";

export function mergeGuesses(tx: Transaction, guestId: string, heirId: string): Promise<boolean> {
  return updateSome(tx, guessGames, { userId: guestId }, { set: { userId: heirId } });
}

export function deleteGuesses({ store }: Services, userId: string): Promise<void> {
  return deleteAll(store, userId, guessGames, { userId });
}

export function exportGuesses({ store }: Services, userId: string): Record<string, AsyncIterable<unknown>> {
  return {
    guessGames: everyItem(async (query) =>
      mapList(await readList(store, guessGames, { userId }, { ...query, by: "createdAt" }), toGameView),
    ),
  };
}

export function checkGuesses(store: Store): AsyncIterable<string> {
  return inspectEach(
    store,
    guessGames,
    async (_reader, { id, cars, guesses }) =>
      guesses.length > cars.length && `The guessing game ${id} has more guesses than cars.`,
  );
}
