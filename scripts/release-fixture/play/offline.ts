import { TICKS_PER_SECOND } from "#features/chase/rules/classic/tuning.ts";
import { playBot } from "#features/chase/server/bot.ts";
import { shortMove } from "#features/solitaire/rules/short-moves.ts";
import { DRAW } from "./solitaire.ts";
import type { Stage } from "./stage.ts";

/** Sends a game of Solitaire and one of Chase that were played with no network. */
export async function playOffline({ bob, watch }: Stage, rulesVersion: number): Promise<void> {
  const deal = { variant: "klondike", drawCount: 1, suits: 1, seed: 1 };
  await bob.post("/v1/offline-games", { ...deal, moves: [shortMove(DRAW)], seconds: 5 });

  const [id, seed, difficulty] = ["offline-12345678", 1, "easy"] as const;
  await bob.put(`/chase/offline-games/${id}`, { mode: "classic", difficulty, seed, rulesVersion });
  await bob.put(`/chase/games/${id}`, { inputs: playBot(seed, difficulty, 10 * TICKS_PER_SECOND).inputs });
  watch(bob, `/chase/games/${id}`);
}
