import type { NewRun, SurvivalResult } from "#features/chase/contract.ts";
import { survive } from "#features/chase/rules/survival/bot.ts";
import { SECOND } from "#features/chase/rules/survival/tuning.ts";
import type { Unfinished } from "../format.ts";
import { MINUTE } from "../release.ts";
import type { Player, Stage } from "./stage.ts";

/** Runs in an arena and of the day, a feat, and runs that are left open. */
export async function playSurvival({
  release,
  ada,
  bob,
  guest,
  leaver,
  cheat,
  watch,
}: Stage): Promise<Unfinished["survival"]> {
  async function play(player: Player, seconds: number, daily = false): Promise<SurvivalResult> {
    const game = await player.post<NewRun>("/chase/games", { mode: "survival", daily });
    const path = `/chase/games/${game.id}`;
    release.advance(seconds * 1000);
    await player.put(path, { inputs: survive(game, "good", seconds * SECOND).inputs });
    if (player !== leaver && player !== cheat)
      watch(player, path, "/chase/games?mode=survival", "/chase/survival");
    return player.get<SurvivalResult>(path);
  }

  while ((await play(ada, 300)).unlocked.length === 0);
  for (const player of [bob, guest, leaver, cheat]) await play(player, 20, true);
  await guest.post("/chase/games", { mode: "survival" });
  await ada.post("/chase/games", { mode: "survival", daily: true });
  const paused = await bob.post("/chase/games", { mode: "survival" });
  for (let count = 0; count < 3; count++) {
    release.advance(MINUTE);
    await bob.post("/chase/games", { mode: "survival" });
  }
  watch(bob, `/chase/games/${paused.id}`);
  return { as: bob.name, id: paused.id };
}
