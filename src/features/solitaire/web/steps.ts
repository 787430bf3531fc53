// The steps of a replay: those that were played, and those of a review's winning line.
import { must } from "#kernel/must.ts";
import type { GameView, History, Review } from "../contract.ts";
import { concealed, scoreOf } from "../rules/state.ts";
import { VARIANTS } from "../rules/variants.ts";

export type Steps = History["items"][number][];

/** The deal and the moves that lead to the last state, without those that were undone. A step's index is its `moves`. */
export function keptSteps(played: Steps): Steps {
  const line: Steps = [];
  for (const step of played) {
    if (step.action === "deal" || step.action === "move") line.splice(step.moves, line.length, step);
  }
  return line.slice(0, (played.at(-1)?.moves ?? 0) + 1);
}

/** Where the state with this version is among the kept steps. */
export function indexOf(kept: Steps, version: number | undefined): number {
  return kept.findIndex((step) => step.version === version);
}

/** A review's line as steps of a replay, scored as it would have been. */
export function winningSteps(kept: Steps, game: GameView, line: NonNullable<Review["line"]>): Steps {
  const start = must(kept[indexOf(kept, line.version)]);
  const rules = VARIANTS[game.variant];
  const deal = rules.stateOf(must(kept[0]).state, { drawCount: game.drawCount, suits: game.suits });
  let state = kept
    .slice(1, start.moves + 1)
    .reduce((before, { move }) => rules.applyMove(before, must(move)), deal);
  const steps = line.moves.map((move, before): Steps[number] => {
    state = rules.applyMove(state, move);
    return {
      ...start,
      action: "move",
      move,
      state: rules.show(state, concealed),
      score: scoreOf(state),
      points: state.points,
      moves: start.moves + before + 1,
    };
  });
  return [{ ...start, move: null }, ...steps];
}
