import { must } from "#kernel/must.ts";
import { pick } from "#kernel/random.ts";
import type { Services } from "#platform/public/server.ts";
import type { DemoVisit } from "#play/public/server.ts";
import { showMs } from "../rules/game.ts";
import { SET_NAMES, SETS } from "../rules/symbols.ts";
import { giveAnswer, startGame } from "./play.ts";
import { latestGame } from "./saving.ts";

export async function playUntilSlip(
  services: Services,
  { player, random, wait }: Omit<DemoVisit, "others">,
): Promise<void> {
  const slipsAt = 4 + random(10);
  for (let round = 1; round <= slipsAt; round++) {
    const { set, sequence } = must(await latestGame(services.store, player.id));
    const wrong = must(SETS[set].find((symbol) => symbol !== sequence.at(-1)));
    wait(showMs(round) + 1000 + random(700 * round));
    await giveAnswer(services, player.id, {
      round,
      text: (round < slipsAt ? sequence : sequence.with(-1, wrong)).join(" "),
    });
  }
}

export async function demo(services: Services, visit: DemoVisit): Promise<void> {
  await startGame(services, visit.player.id, { set: pick(SET_NAMES, visit.random), goal: "endless" });
  await playUntilSlip(services, visit);
}
