import { must } from "#kernel/must.ts";
import type { Mode } from "./variant.ts";

export const GRADES = ["easy", "medium", "hard"] as const;
export type Grade = (typeof GRADES)[number];

export function isGrade(deal: unknown): deal is Grade {
  return GRADES.some((grade) => grade === deal);
}

/**
 * The greatest difficulty of an easy deal, and the least of a hard one, in each solver's own measure. They part a
 * mode's winnable deals roughly into thirds. Spider in 4 suits has no proven deals.
 */
const BOUNDS: Partial<Record<Mode, { easy: number; hard: number }>> = {
  draw1: { easy: 0.15, hard: 0.85 },
  draw3: { easy: 0.7, hard: 1 },
  freecell: { easy: 95, hard: 160 },
  spider1: { easy: 113, hard: 120 },
  spider2: { easy: 151, hard: 160 },
};

export function gradeOf(mode: Mode, difficulty: number): Grade {
  const { easy, hard } = must(BOUNDS[mode]);
  return difficulty <= easy ? "easy" : difficulty >= hard ? "hard" : "medium";
}
