import { type ReactNode, useState } from "react";
import { FixedStep } from "#kernel/fixed-step.ts";
import { range } from "#kernel/numbers.ts";
import { PracticeField } from "#play/public/ui.ts";
import { arena } from "../../rules/arena/game.ts";
import { TUNING } from "../../rules/arena/state.ts";
import { CloseUp, type Source } from "./field.tsx";

function againstBots(): Source {
  const seats = range(TUNING.seats.least).map(() => ({ name: "" }));
  const start = (): Source["state"] => arena.init({ seed: Date.now() % 2 ** 31 }, seats.length);
  const [state, clock] = [start(), new FixedStep(arena.ticksPerSecond)];
  return {
    state,
    seats,
    seat: 0,
    frame(milliseconds, readControls) {
      clock.pass(milliseconds, () => {
        if (arena.isOver(state)) Object.assign(state, start());
        arena.step(
          state,
          seats.map((_, seat) => (seat === 0 && readControls?.()) || arena.bot(state, seat)),
        );
      });
      return state;
    },
  };
}

/** Rounds against bots, one after another, which are sent nowhere. */
export default function Practice(): ReactNode {
  const [source] = useState(againstBots);
  return (
    <PracticeField>
      <CloseUp source={source} seat={0} />
    </PracticeField>
  );
}
