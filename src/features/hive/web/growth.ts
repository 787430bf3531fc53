// How far the clusters have grown, which the screen and the phones show alike.
import { t } from "#platform/public/ui.ts";
import { type MatchProps, useBeats } from "#play/public/client.ts";
import type { HiveView } from "../rules/game.ts";
import { growthMoments } from "../rules/tuning.ts";

export type Result = NonNullable<HiveView["result"]>;

/** A cluster of up to `size` is complete, and shows what it is. */
export function useGrowth(match: MatchProps["match"], { levels }: Result): { size: number; isDone: boolean } {
  const isGrowing = match.phase === "grow";
  const beats = useBeats(match, isGrowing ? growthMoments(levels.length) : []);
  const reached = isGrowing ? beats : levels.length;
  return { size: levels[reached - 1] ?? 0, isDone: reached === levels.length };
}

export function kickerOf({ number, count }: HiveView): string {
  return t("Category {number} of {total}", { number, total: count });
}
