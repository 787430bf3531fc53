import { TICKS_PER_SECOND } from "#features/chase/rules/classic/tuning.ts";
import { playBot } from "#features/chase/server/bot.ts";
import type { Release } from "../release.ts";
import type { Player } from "./stage.ts";

export const EASY_CHASE = { format: "chase", options: { difficulty: "easy" } };

/** Begins an attempt at `EASY_CHASE` by a POST to `path`, and plays it. Runs of equal length tie. */
export async function attemptChase(
  release: Release,
  player: Player,
  path: string,
  seconds: number,
): Promise<void> {
  const game = `/chase/games/${(await player.post<{ gameId: string }>(path)).gameId}`;
  const { seed } = await player.get<{ seed: number }>(game);
  release.advance(seconds * 1000);
  await player.put(game, { inputs: playBot(seed, "easy", seconds * TICKS_PER_SECOND).inputs });
}
