// Each danger level adds one rule to those of the levels below it, and raises the score.
import { msg } from "#kernel/messages.ts";
import { SECOND } from "./tuning.ts";

/** From level 1. Level 0 has none of them. */
export const DANGER_RULES = [
  { id: "twins", name: msg("Twins"), text: msg("Elites come in pairs, and drop no hearts") },
  { id: "meteors", name: msg("Meteors"), text: msg("Rocks fall where you are heading") },
  { id: "spite", name: msg("Spite"), text: msg("Some monsters shoot at you as they fall") },
  { id: "escape", name: msg("Now or never"), text: msg("The golden monster leaves after 15 seconds") },
  {
    id: "revenge",
    name: msg("Revenge"),
    text: msg("The king returns with the dragon, and bosses attack twice as often"),
  },
] as const;
export type DangerRule = (typeof DANGER_RULES)[number]["id"];
export const MOST_DANGER = DANGER_RULES.length;

export const DANGER_TUNING = {
  /** What each level adds to the score, in hundredths. */
  scorePercent: 20,
  meteors: { every: 5 * SECOND, warning: 60, lead: 45, radius: 75, bite: 16 },
  spite: { oneIn: 14, beyond: 90 },
  escape: { after: 15 * SECOND, returnsIn: 4 * SECOND },
  revenge: { pace: 2 },
} as const;

export function hasRule({ danger }: { danger: number }, rule: DangerRule): boolean {
  return danger > 0 && DANGER_RULES.findIndex(({ id }) => id === rule) < danger;
}
