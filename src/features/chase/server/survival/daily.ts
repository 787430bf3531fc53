import { randomInt } from "node:crypto";
import { must } from "#kernel/must.ts";
import { DAY } from "#platform/public/shared.ts";
import type { Transaction } from "#platform/public/store.ts";
import { ARENA_IDS, CHARACTER_IDS } from "../../rules/survival/cast.ts";
import { SURVIVAL_VERSION, type SurvivalSetup } from "../../rules/survival/replay.ts";
import type { Terms } from "../../rules/survival/state.ts";
import { dailySeeds, LIMITS, type OpenSurvival } from "../collections.ts";

/** The characters and the arenas take turns. */
export function castOf(day: string): Pick<Terms, "character" | "arena"> {
  const count = Date.parse(day) / DAY;
  return {
    character: must(CHARACTER_IDS[count % CHARACTER_IDS.length]),
    arena: must(ARENA_IDS[count % ARENA_IDS.length]),
  };
}

/** Two first runs at once write the same document, so one of them begins again and finds the other's seed. */
export async function drawDaily(tx: Transaction, day: string): Promise<Omit<SurvivalSetup, "minutes">> {
  const drawn = await tx.get(dailySeeds, day);
  const { seed, rulesVersion } = drawn ?? { seed: randomInt(2 ** 31), rulesVersion: SURVIVAL_VERSION };
  if (!drawn) await tx.put(dailySeeds, { id: day, seed, rulesVersion });
  return { seed, rulesVersion, ...castOf(day) };
}

/** Whether runs of its day still rank. For just as long, their inputs could be copied, and are shown to nobody else. */
export function isDailyOpen({ dayEndsAt }: OpenSurvival, now: number): boolean {
  return dayEndsAt !== undefined && now < dayEndsAt + LIMITS.dailyGraceMs;
}
