import type { History } from "../contract.ts";

export type Steps = History["items"][number][];

/** The deal and the moves that lead to the last state, without those that were undone. A step's index is its `moves`. */
export function keptSteps(played: Steps): Steps {
  const line: Steps = [];
  for (const step of played) {
    if (step.action === "deal" || step.action === "move") line.splice(step.moves, line.length, step);
  }
  return line.slice(0, (played.at(-1)?.moves ?? 0) + 1);
}
