// A room's inputs as they are saved, and the simulation that plays them again.
import type { HeldInput } from "#kernel/input-runs.ts";
import type { Controls, LiveGame } from "#kernel/live-game.ts";
import { range } from "#kernel/numbers.ts";
import type { Simulation } from "#kernel/simulation.ts";
import { fromBytes, toBytes } from "./varints.ts";

/** What drove one seat. Each run is its ticks and then its controls, or, for the bot, only its ticks made negative. */
export class SeatRecord {
  /** Those that its player drove. */
  playedTicks = 0;
  private readonly numbers: number[] = [];
  private run: { at: number; controls: Controls | undefined } | undefined;

  add(controls: Controls | undefined): void {
    const held = this.run?.controls;
    const isSame = held === controls || (held && controls?.every((value, at) => value === held[at]));
    if (!this.run || !isSame) {
      this.run = { at: this.numbers.length, controls };
      this.numbers.push(0, ...(controls ?? []));
    }
    this.numbers[this.run.at] = (this.numbers[this.run.at] ?? 0) + (controls ? 1 : -1);
    if (controls) this.playedTicks++;
  }

  toBytes(): Uint8Array {
    return toBytes(this.numbers);
  }
}

/** An input for each tick: for each seat in turn, 1 and its player's controls, or as many zeros where the bot drove. */
export function inputsOf(
  { controls }: Pick<LiveGame, "controls">,
  records: readonly Uint8Array[],
): HeldInput[] {
  const inputs: HeldInput[] = [];
  for (const numbers of records.map(fromBytes))
    for (let [at, tick] = [0, 0]; at < numbers.length; ) {
      const ticks = numbers[at++] ?? 0;
      const held = controls.map(() => (ticks > 0 ? (numbers[at++] ?? 0) : 0));
      for (const end = tick + Math.abs(ticks); tick < end; tick++) {
        const input = inputs[tick] ?? [1];
        input.push(Number(ticks > 0), ...held);
        inputs[tick] = input;
      }
    }
  return inputs;
}

export interface Seated<Setup> {
  setup: Setup;
  seats: number;
}

/** A live game as a simulation of the inputs that `inputsOf` gives. */
export function simulationOf<Setup, State, Outcome>(
  game: LiveGame<Setup, State, Outcome>,
): Simulation<Seated<Setup>, State, HeldInput, Outcome> {
  const width = 1 + game.controls.length;
  return {
    version: game.version,
    init: ({ setup, seats }) => game.init(setup, seats),
    step(state, input) {
      if (game.isOver(state)) return undefined;
      const inputs = range((input.length - 1) / width).map((seat) => {
        const at = 1 + seat * width;
        return input[at] ? input.slice(at + 1, at + width) : game.bot(state, seat);
      });
      game.step(state, inputs);
      return state;
    },
    outcome: (state) => game.outcome(state),
    longest: ({ setup, seats }) => game.longest(setup, seats),
    faultOf: () => "Only the server records a live game.",
    mostInputs: 0,
  };
}
