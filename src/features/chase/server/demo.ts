import { pick } from "#kernel/random.ts";
import type { DemoVisit, Services } from "#platform/public/server.ts";
import { SECOND } from "#platform/public/shared.ts";
import { DIFFICULTIES, TICKS_PER_SECOND } from "../rules/classic/tuning.ts";
import { playBot } from "./bot.ts";
import { beginGame, finishGame } from "./play.ts";

export async function demo(services: Services, { player, random, wait }: DemoVisit): Promise<void> {
  const game = await beginGame(services, player.id, pick(DIFFICULTIES, random));
  const seconds = 40 + random(120);
  wait(seconds * SECOND);
  const { inputs } = playBot(game.seed, game.difficulty, seconds * TICKS_PER_SECOND);
  await finishGame(services, game, Buffer.from(JSON.stringify({ inputs })));
}
