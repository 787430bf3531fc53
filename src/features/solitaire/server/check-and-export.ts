import { everyItem, readList } from "#platform/public/http.ts";
import type { Services } from "#platform/public/server.ts";
import { inspectEach, type Reader, type Store } from "#platform/public/store.ts";
import type { BoardEntry } from "#play/public/server.ts";
import { writeDeal } from "../rules/deal.ts";
import { resumed } from "../rules/played-time.ts";
import { VARIANT_IDS, VARIANTS } from "../rules/variants.ts";
import { games, LIMITS } from "./collections.ts";
import { catchUp, lastStepOf, readSteps } from "./history.ts";
import { readSettings, readStats } from "./players.ts";
import { isSecret, toSummary, toView } from "./views.ts";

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

export function exportAccount(
  { store, clock }: Services,
  userId: string,
): Record<string, AsyncIterable<unknown>> {
  async function* ownGames(): AsyncIterable<object> {
    for await (const snapshot of everyItem((query) =>
      readList(store, games, { userId }, { ...query, by: "createdAt" }),
    )) {
      const game = await catchUp(store, snapshot);
      const view = toView({ ...game, ...resumed(game, clock.now()) }, clock.now());
      const [deal, ...rest] = isSecret(game, clock.now()) ? [] : await readSteps(store, game);
      const dealt = view.revealed && deal ? writeDeal(VARIANTS[game.variant].decode(deal.state)) : undefined;
      yield { ...view, dealt, history: rest.map(({ action, move, seconds }) => ({ action, move, seconds })) };
    }
  }
  async function* stats(): AsyncIterable<object> {
    yield await readStats(store, userId);
  }
  async function* variantStats(): AsyncIterable<object> {
    for (const variant of VARIANT_IDS) yield { variant, ...(await readStats(store, userId, variant)) };
  }
  async function* settings(): AsyncIterable<object> {
    yield await readSettings(store, userId);
  }
  return {
    solitaireGames: ownGames(),
    solitaireStats: stats(),
    solitaireStatsByVariant: variantStats(),
    solitaireSettings: settings(),
  };
}
