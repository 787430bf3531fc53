// What Solitaire runs in the worker pool. States come and go as `encodeState` writes them.
import { randomInt } from "node:crypto";
import { layOut, randomDeal } from "./rules/deal.ts";
import { decodeState, encodeState } from "./rules/encoding.ts";
import type { DrawCount, Move } from "./rules/state.ts";
import { bestFinish } from "./solver/best-finish.ts";
import { findTurning, type Turning } from "./solver/review.ts";
import { decide, type Solution, solve } from "./solver/solve.ts";

/** A deal gets far less time than a hint, so the first hint of a winnable game is sure to find its win again. */
const MS = { deal: 100, hint: 3000, reviewedState: 1500, review: 6000 };

export function deadline(ms: number): () => boolean {
  const end = performance.now() + ms;
  return () => performance.now() >= end;
}

export function solveState({
  state,
  ms = MS.hint,
}: {
  state: string;
  ms?: number;
}): Solution & { ms: number } {
  const from = performance.now();
  return { ...solve(decodeState(state), deadline(ms)), ms: performance.now() - from };
}

export function winnableDeals({ drawCount, count }: { drawCount: DrawCount; count: number }): string[] {
  const deals: string[] = [];
  while (deals.length < count) {
    const state = layOut(randomDeal(randomInt), drawCount);
    if (decide(state, deadline(MS.deal))) deals.push(encodeState(state));
  }
  return deals;
}

export function finish(state: string): Move[] {
  return bestFinish(decodeState(state));
}

/** `line` wins from the last state that is known to be winnable. */
export function review(texts: string[]): Turning & { line: Move[] } {
  const states = texts.map(decodeState);
  const isOver = deadline(MS.review);
  const turning = findTurning(states, () => (isOver() ? undefined : deadline(MS.reviewedState)));
  const last = states[turning.lastWinnable];
  // The search is the same each time, so it ends as it just did.
  return { ...turning, line: last ? solve(last, () => false).moves : [] };
}
