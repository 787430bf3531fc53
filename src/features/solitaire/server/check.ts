import { inspectEach, type Reader, type Store } from "#platform/public/store.ts";
import type { BoardEntry } from "#play/public/server.ts";
import { games, LIMITS } from "./collections.ts";
import { catchUp, lastStepOf, readSteps } from "./history.ts";
import { toSummary } from "./views.ts";

export async function scoreBehind(
  reader: Reader,
  id: string,
  { userId }: BoardEntry,
): Promise<number | undefined> {
  const game = await reader.get(games, id);
  const summary = game?.userId === userId ? toSummary(game, game.changedAt) : undefined;
  return summary?.status === "won" && summary.ranked ? summary.score : undefined;
}

export function check(store: Store): AsyncIterable<string> {
  return inspectEach(store, games, async (reader, snapshot) => {
    const game = await catchUp(reader, snapshot);
    const [{ id }, version] = [game, lastStepOf(game)];
    const [last, ...beyond] = await readSteps(reader, game, version, LIMITS.stepsPerGame);
    const isAtEnd = last?.state === game.state && last.version === version && beyond.length === 0;
    return !isAtEnd && `The Solitaire game ${id} is not where its history ends.`;
  });
}
