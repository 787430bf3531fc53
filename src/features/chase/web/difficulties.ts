import { msg } from "#kernel/messages.ts";
import { t } from "#platform/public/shared.ts";
import type { Difficulty } from "../rules/classic/tuning.ts";

export const DIFFICULTY_NAMES = { easy: msg("Easy"), normal: msg("Normal"), hard: msg("Hard") };
const IN_A_SENTENCE = {
  easy: msg("difficulty|easy"),
  normal: msg("difficulty|normal"),
  hard: msg("difficulty|hard"),
};

/** As in "Your best on easy". */
export function difficultyWord(difficulty: Difficulty): string {
  return t(IN_A_SENTENCE[difficulty]);
}
