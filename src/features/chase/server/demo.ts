import { must } from "#kernel/must.ts";
import { pick } from "#kernel/random.ts";
import type { Services } from "#platform/public/server.ts";
import { SECOND } from "#platform/public/shared.ts";
import { type DemoVisit, readBest } from "#play/public/server.ts";
import { DIFFICULTIES, TICKS_PER_SECOND } from "../rules/classic/tuning.ts";
import { survive } from "../rules/survival/bot.ts";
import { playBot } from "./bot.ts";
import { openGames } from "./collections.ts";
import { beginGame, beginRun } from "./play.ts";
import { runs } from "./runs.ts";
import { boardId } from "./survival/results.ts";

/** Lets its mode's bot play an open game for so many seconds. */
export async function playDemo(
  services: Services,
  id: string,
  seconds: number,
  wait: DemoVisit["wait"],
): Promise<void> {
  const [game, ticks] = [must(await services.store.get(openGames, id)), seconds * TICKS_PER_SECOND];
  wait(seconds * SECOND);
  const { inputs } =
    game.mode === "survival" ? survive(game, "good", ticks) : playBot(game.seed, game.difficulty, ticks);
  await runs.submit(services, game.userId, id, Buffer.from(JSON.stringify({ inputs })));
}

export async function demo(services: Services, { player, random, wait }: DemoVisit): Promise<void> {
  const game = await beginGame(services, player.id, pick(DIFFICULTIES, random));
  await playDemo(services, game.id, 40 + random(120), wait);
  // Each player's first run is in the meadow, so that its board is never empty.
  const daily = random(2) === 0 && (await readBest(services.store, boardId("meadow"), player.id)) > 0;
  const run = await beginRun(services, player.id, { daily });
  await playDemo(services, run.id, 20 + random(30), wait);
}
