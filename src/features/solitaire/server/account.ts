// What becomes of games and records when an account changes hands, goes, or is exported.

import { owned, type Services } from "#platform/public/server.ts";
import type { Transaction } from "#platform/public/store.ts";
import { writeDeal } from "../rules/deal.ts";
import { resumed } from "../rules/played-time.ts";
import { combine } from "../rules/record.ts";
import { MODES } from "../rules/variant.ts";
import { VARIANT_IDS, VARIANTS } from "../rules/variants.ts";
import {
  type Game,
  gameQuota,
  games,
  lines,
  type Player,
  players,
  reviews,
  stepRange,
  steps,
} from "./collections.ts";
import { catchUp, readSteps } from "./history.ts";
import { loadPlayer, readSettings, readStats, recordOf } from "./players.ts";
import { isSecret, toView } from "./views.ts";

export async function deleteHistory(tx: Transaction, { id }: Pick<Game, "id">): Promise<void> {
  await tx.delete(lines, { id });
  await tx.delete(reviews, { id });
  await tx.delete(steps, { id: stepRange(id) });
}

async function toExported(snapshot: Game, { store, clock }: Services): Promise<object> {
  const game = await catchUp(store, snapshot);
  const view = toView({ ...game, ...resumed(game, clock.now()) }, clock.now());
  const [deal, ...rest] = isSecret(game, clock.now()) ? [] : await readSteps(store, game);
  const dealt = view.revealed && deal ? writeDeal(VARIANTS[game.variant].decode(deal.state)) : undefined;
  return { ...view, dealt, history: rest.map(({ action, move, seconds }) => ({ action, move, seconds })) };
}

function combinePlayers(guest: Player, heir: Player): Player {
  const both: Player = { ...heir, settings: { ...guest.settings, ...heir.settings } };
  // The account's own tries stand, unless the guest's are of a later day.
  if (guest.puzzles && guest.puzzles.day >= (heir.puzzles?.day ?? ""))
    both.puzzles = {
      day: guest.puzzles.day,
      results: {
        ...guest.puzzles.results,
        ...(heir.puzzles?.day === guest.puzzles.day && heir.puzzles.results),
      },
    };
  for (const mode of MODES) both[mode] = combine(recordOf(heir, mode), recordOf(guest, mode));
  return both;
}

export const OWNED = [
  owned(games, {
    owner: "userId",
    quota: gameQuota,
    endedAt: ({ status, startedAt, changedAt }) =>
      status === "playing" || startedAt === undefined ? undefined : changedAt,
    onMerge: "move",
    onDelete: deleteHistory,
    exported: { name: "solitaireGames", by: "createdAt", view: toExported },
  }),
  owned(players, { owner: "id", quota: "One", onMerge: { combine: combinePlayers } }),
];

/** Someone who has never played has statistics and settings too. */
export function exportAccount({ store }: Services, userId: string): Record<string, AsyncIterable<unknown>> {
  async function* stats(): AsyncIterable<object> {
    yield await readStats(store, userId);
  }
  async function* variantStats(): AsyncIterable<object> {
    for (const variant of VARIANT_IDS) yield { variant, ...(await readStats(store, userId, variant)) };
  }
  async function* settings(): AsyncIterable<object> {
    yield await readSettings(store, userId);
  }
  async function* puzzles(): AsyncIterable<object> {
    const latest = (await loadPlayer(store, userId)).puzzles;
    if (latest) yield latest;
  }
  return {
    solitaireStats: stats(),
    solitaireStatsByVariant: variantStats(),
    solitaireSettings: settings(),
    solitairePuzzles: puzzles(),
  };
}
