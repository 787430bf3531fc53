import { noop } from "es-toolkit";
import { type ReactNode, useState } from "react";
import { FixedStep } from "#kernel/fixed-step.ts";
import { Recording } from "#kernel/recording.ts";
import { type Game, useGame } from "#play/public/client.ts";
import { PracticeField } from "#play/public/ui.ts";
import { classicSimulation, RULES_VERSION, type Setup } from "../../rules/classic/replay.ts";
import { TICKS_PER_SECOND } from "../../rules/classic/tuning.ts";
import { INK } from "../art/pen.ts";
import { Stage } from "../stage/stage.ts";
import { Arena } from "./arena.tsx";
import { Controls, DIRECTIONS } from "./controls.ts";

function newGame(controls: Controls, onOver: () => void): Game<Stage> {
  const setup: Setup = { seed: Date.now() % 2 ** 31, difficulty: "easy", rulesVersion: RULES_VERSION };
  const recording = new Recording(classicSimulation(setup), { ...setup, inputs: [] });
  const clock = new FixedStep(TICKS_PER_SECOND);
  return {
    clock,
    isRunning: true,
    open: (canvas) => new Stage(canvas, recording),
    tick(_time, stage) {
      if (recording.state.isOver) return onOver();
      recording.play(controls.inputFor(stage, recording.state));
      stage.afterTick(true);
    },
    draw: (stage, frame) =>
      stage.draw({ ...frame, blend: clock.blend }, controls.aim(stage, recording.state)),
    keyDown: ({ code }) => code in DIRECTIONS && Boolean(controls.held.add(code)),
    keyUp: ({ code }) => void controls.held.delete(code),
    togglePause: noop,
    interrupt: () => controls.held.clear(),
  };
}

/** Easy games, one after another, which are sent nowhere. */
export default function Practice(): ReactNode {
  const [controls] = useState(() => new Controls());
  const start = (): Game<Stage> => newGame(controls, () => setGame(start));
  const [game, setGame] = useState(start);
  const { screen, canvas } = useGame(game, game);
  return (
    <PracticeField ref={screen} tabIndex={-1} style={{ background: INK }}>
      <Arena canvas={canvas} controls={controls} />
    </PracticeField>
  );
}
