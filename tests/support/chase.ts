import { playThrough } from "#features/chase/rules/classic/replay.ts";
import { survive } from "#features/chase/rules/survival/bot.ts";
import { summaryOf } from "#features/chase/rules/survival/summary.ts";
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

export async function beginRun(player, form = {}) {
  const game = body(await player.post("/chase/games", { mode: "survival", ...form }));
  return { ...game, path: `/chase/games/${game.id}` };
}

/** The bot's inputs for a survival run, cut off after some seconds, and what they lead to. */
export function botSurvival(terms, seconds) {
  const { run, inputs } = survive(terms, "good", seconds * 60);
  return { inputs, summary: summaryOf(run) };
}

/** A saved survival run. */
export async function playSurvival(site, player, form = {}, seconds = 10) {
  const game = await beginRun(player, form);
  const played = botSurvival(game, seconds);
  site.clock.advance(seconds * 1000);
  return { ...game, ...played, result: body(await player.put(game.path, { inputs: played.inputs })) };
}
