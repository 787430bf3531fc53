import { must } from "#kernel/must.ts";
import { type Run, rulesOf, type Setup } from "../rules/classic/replay.ts";
import type { Input, State } from "../rules/classic/state.ts";

const BOOKMARK_EVERY = 600;

export interface Playback {
  /** One for each tick. */
  inputs: Input[];
  stateAt(tick: number): State;
}

/** A recorded game in which any tick can be reached quickly, from bookmarks that are left on the way. */
export function createPlayback(game: Setup & { inputs: Run[] }): Playback {
  const rules = rulesOf(game);
  const inputs = game.inputs.flatMap(([ticks, keys, aimX, aimY]) =>
    Array<Input>(ticks).fill({ keys, aimX, aimY }),
  );
  const bookmarks = [rules.newGame(game.seed, game.difficulty)];
  return {
    inputs,
    stateAt(tick) {
      let state = must(bookmarks[Math.floor(tick / BOOKMARK_EVERY)] ?? bookmarks.at(-1));
      for (const input of inputs.slice(state.tick, tick)) {
        state = rules.step(state, input);
        if (state.tick === bookmarks.length * BOOKMARK_EVERY) bookmarks.push(state);
      }
      return state;
    },
  };
}
