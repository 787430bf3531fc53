import type { NewRun, SurvivalResult } from "#features/chase/contract.ts";
import { survive } from "#features/chase/rules/survival/bot.ts";
import { SECOND } from "#features/chase/rules/survival/tuning.ts";
import type { Player, Stage } from "./stage.ts";

/** Runs in an arena and of the day, a feat, and a run that is left open. Format 1 has no survival mode. */
export async function playSurvival({ release, ada, bob, guest, leaver, watch }: Stage): Promise<void> {
  if ((await ada.ask("GET", "/chase/survival")).status === 404) return;

  async function play(player: Player, seconds: number, daily = false): Promise<SurvivalResult> {
    const game = await player.post<NewRun>("/chase/games", { mode: "survival", daily });
    const path = `/chase/games/${game.id}`;
    release.advance(seconds * 1000);
    await player.put(path, { inputs: survive(game, "good", seconds * SECOND).inputs });
    if (player !== leaver) watch(player, path, "/chase/games?mode=survival", "/chase/survival");
    return player.get<SurvivalResult>(path);
  }

  while ((await play(ada, 300)).unlocked.length === 0);
  for (const player of [bob, guest, leaver]) await play(player, 20, true);
  await bob.post("/chase/games", { mode: "survival" });
}
