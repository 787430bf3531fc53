import { playThrough } from "#features/chase/rules/classic/replay.ts";
import { playBot } from "#features/chase/server/bot.ts";
import { body } from "./site.ts";

/** The bot's inputs for a game, cut off after some seconds, and the state that they lead to. */
export function botPlay(setup, seconds) {
  const { inputs } = playBot(setup.seed, setup.difficulty, seconds * 60);
  return { inputs, state: playThrough(setup, inputs).state };
}

export async function begin(player, difficulty = "normal") {
  const game = body(await player.post("/chase/games", { difficulty }));
  return { ...game, difficulty, path: `/chase/games/${game.id}` };
}

/** A saved game with a score. */
export async function playChase(site, player, difficulty = "normal", seconds = 60) {
  const game = await begin(player, difficulty);
  const { inputs, state } = botPlay(game, seconds);
  site.clock.advance(seconds * 1000);
  const result = body(await player.put(game.path, { inputs }));
  return result.score > 0 ? { ...game, inputs, state, result } : playChase(site, player, difficulty, seconds);
}
