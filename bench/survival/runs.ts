import { type Style, survive } from "#features/chase/rules/survival/bot.ts";
import { ARENA_IDS, CHARACTER_IDS } from "#features/chase/rules/survival/cast.ts";
import { type KeyRun, SURVIVAL_VERSION, type SurvivalSetup } from "#features/chase/rules/survival/replay.ts";
import type { Survival } from "#features/chase/rules/survival/state.ts";
import { FULL_MINUTES } from "#features/chase/rules/survival/tuning.ts";
import { must } from "#kernel/must.ts";

export interface BotRun {
  setup: SurvivalSetup;
  inputs: KeyRun[];
  run: Survival;
}

/** Any twelve seeds in a row play every character in every arena. */
export function botRun(seed: number, style: Style, minutes = FULL_MINUTES, danger = 0): BotRun {
  const character = must(CHARACTER_IDS[seed % CHARACTER_IDS.length]);
  const arena = must(ARENA_IDS[seed % ARENA_IDS.length]);
  const setup = { seed, character, arena, minutes, danger, rulesVersion: SURVIVAL_VERSION };
  return { setup, ...survive(setup, style) };
}
