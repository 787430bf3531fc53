// What Solitaire runs in the worker pool. States come and go as their variant encodes them.

import { randomInt } from "node:crypto";
import { seededRandom } from "#kernel/random.ts";
import { seedOf } from "#kernel/text.ts";
import { freecell } from "./rules/freecell/variant.ts";
import { GRADES, type Grade, gradeOf } from "./rules/grades.ts";
import { decodeState } from "./rules/klondike/encoding.ts";
import { spider } from "./rules/spider/variant.ts";
import type { Move } from "./rules/state.ts";
import type { Options } from "./rules/variant.ts";
import { randomState, VARIANTS, type VariantId } from "./rules/variants.ts";
import { bestFinish } from "./solver/best-finish.ts";
import { freeCellDifficulty, klondikeDifficulty } from "./solver/difficulty.ts";
import { solveFreeCell } from "./solver/freecell/solve.ts";
import { findPuzzle, type Puzzle } from "./solver/puzzles.ts";
import { findTurning, type Turning } from "./solver/review.ts";
import { decide, type Solution, solve } from "./solver/solve.ts";
import { solveSpider } from "./solver/spider/solve.ts";

const MS = { reviewedState: 1500, review: 6000 };

interface Solver {
  /** A deal gets far less time than a hint, so the first hint of a winnable game is sure to find its win again. */
  ms: { deal: number; hint: number };
  solve(state: string, isTimeUp: () => boolean): Solution;
  /** The verdict alone, where that is quicker. */
  decide?(state: string, isTimeUp: () => boolean): Solution["winnable"];
  /** Without it, a deal is as hard as its win is long. */
  difficulty?(state: string): number;
}

const SOLVERS: Record<VariantId, Solver> = {
  klondike: {
    ms: { deal: 100, hint: 3000 },
    solve: (state, isTimeUp) => solve(decodeState(state), isTimeUp),
    decide: (state, isTimeUp) => decide(decodeState(state), isTimeUp),
    difficulty: (state) => klondikeDifficulty(decodeState(state)),
  },
  freecell: {
    ms: { deal: 100, hint: 3000 },
    solve: (state, isTimeUp) => solveFreeCell(freecell.decode(state), isTimeUp),
    difficulty: (state) => freeCellDifficulty(freecell.decode(state)),
  },
  spider: {
    ms: { deal: 400, hint: 2000 },
    solve(text, isTimeUp) {
      const state = spider.decode(text);
      // Its search proves no loss, but the rules know a dead end.
      return spider.isStuck(state) ? { winnable: false, moves: [] } : solveSpider(state, isTimeUp);
    },
  },
};

function verdictOn(variant: VariantId, state: string, isTimeUp: () => boolean): Solution["winnable"] {
  const solver = SOLVERS[variant];
  return solver.decide ? solver.decide(state, isTimeUp) : solver.solve(state, isTimeUp).winnable;
}

export function deadline(ms: number): () => boolean {
  const end = performance.now() + ms;
  return () => performance.now() >= end;
}

export function solveState({
  variant = "klondike",
  state,
  ms = SOLVERS[variant].ms.hint,
}: {
  variant?: VariantId;
  state: string;
  ms?: number;
}): Solution & { ms: number } {
  const from = performance.now();
  const { winnable, moves } = SOLVERS[variant].solve(state, deadline(ms));
  return { winnable, moves, ms: performance.now() - from };
}

export interface ProvenDeal {
  state: string;
  /** For a graded deal: the moves of the solver's win. */
  par?: number;
}

function withGrade(
  variant: VariantId,
  options: Options,
  state: string,
  grade: Grade,
): ProvenDeal | undefined {
  const [solver, mode] = [SOLVERS[variant], VARIANTS[variant].modeOf(options)];
  if (solver.difficulty && gradeOf(mode, solver.difficulty(state)) !== grade) return undefined;
  const { winnable, moves } = solver.solve(state, deadline(solver.ms.deal));
  const isWanted = winnable && (solver.difficulty || gradeOf(mode, moves.length) === grade);
  return isWanted ? { state, par: moves.length } : undefined;
}

export function winnableDeals({
  variant,
  options,
  count,
  grade,
}: {
  variant: VariantId;
  options: Options;
  count: number;
  grade?: Grade;
}): ProvenDeal[] {
  const rules = VARIANTS[variant];
  const deals: ProvenDeal[] = [];
  while (deals.length < count) {
    const state = rules.encode(randomState(rules, options, randomInt));
    const deal = grade
      ? withGrade(variant, options, state, grade)
      : verdictOn(variant, state, deadline(SOLVERS[variant].ms.deal)) && { state };
    if (deal) deals.push(deal);
  }
  return deals;
}

/** They follow from the day alone, so every process finds the same, and none are stored. */
export function puzzlesOf(day: string): Puzzle[] {
  return GRADES.map((grade) => findPuzzle(grade, seededRandom(seedOf(`${day} ${grade}`))));
}

/** Klondike's, where the way to finish changes the score. */
export function finish(state: string): Move[] {
  return bestFinish(decodeState(state));
}

/** `line` wins from the last state that is known to be winnable. */
export function review({
  variant,
  states,
}: {
  variant: VariantId;
  states: string[];
}): Turning & { line: Move[] } {
  const isOver = deadline(MS.review);
  const turning = findTurning(
    states,
    () => (isOver() ? undefined : deadline(MS.reviewedState)),
    (state, isTimeUp) => verdictOn(variant, state, isTimeUp),
  );
  const last = states[turning.lastWinnable];
  // The search is the same each time, so it ends as it just did.
  return { ...turning, line: last ? SOLVERS[variant].solve(last, () => false).moves : [] };
}
