import { type Difficulty, TICKS_PER_SECOND } from "#features/chase/rules/classic/tuning.ts";
import { playBot } from "#features/chase/server/bot.ts";
import { pictureForm } from "../client.ts";
import type { Unfinished } from "../format.ts";
import type { Player, Stage } from "./stage.ts";

interface Begun {
  id: string;
  seed: number;
  rulesVersion: number;
}

export async function playChase({
  release,
  moderator,
  ada,
  bob,
  guest,
  leaver,
  cheat,
  pupil,
  tess,
  watch,
}: Stage): Promise<Unfinished["chase"]> {
  /** The bot only presses the keys: the release works the result out. */
  async function play(player: Player, difficulty: Difficulty, seconds: number): Promise<string> {
    const { id, seed } = await player.post<Begun>("/chase/games", { difficulty });
    release.advance(seconds * 1000);
    await player.put(`/chase/games/${id}`, {
      inputs: playBot(seed, difficulty, seconds * TICKS_PER_SECOND).inputs,
    });
    if (player !== leaver && player !== cheat)
      watch(player, `/chase/games/${id}`, "/chase/games", "/chase/games?by=score");
    return id;
  }

  await ada.put(`/chase/games/${await play(ada, "easy", 180)}/image`, await pictureForm("green"));
  await play(ada, "hard", 60);
  await play(bob, "normal", 60);
  await play(guest, "normal", 20);
  await play(leaver, "easy", 20);

  for (const seconds of [30, 90]) await play(cheat, "normal", seconds);
  for (const seconds of [10, 40, 25]) await play(pupil, "easy", seconds);

  // The moderator is left with no entry, and Tess with her second best.
  await play(moderator, "easy", 20);
  for (const seconds of [15, 150]) await play(tess, "easy", seconds);
  for (const player of [moderator, tess]) {
    const { me } = await player.get<{ me: { id: string } }>("/api/leaderboards/chase-easy");
    await moderator.delete(`/api/leaderboards/chase-easy/entries/${me.id}`);
  }

  const difficulty = "easy";
  return { as: bob.name, difficulty, ...(await bob.post<Begun>("/chase/games", { difficulty })) };
}
