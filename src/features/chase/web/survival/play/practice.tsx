import { noop } from "es-toolkit";
import { type ReactNode, useState } from "react";
import { FixedStep } from "#kernel/fixed-step.ts";
import { must } from "#kernel/must.ts";
import { t } from "#platform/public/ui.ts";
import { type Game, useGame } from "#play/public/client.ts";
import { PracticeField } from "#play/public/ui.ts";
import { SURVIVAL_VERSION } from "../../../rules/survival/replay.ts";
import type { Survival } from "../../../rules/survival/state.ts";
import { KEYS, SECOND } from "../../../rules/survival/tuning.ts";
import { DIRECTIONS } from "../../play/controls.ts";
import { recordingOf, SurvivalView } from "../view.ts";
import { controlsHint } from "./coach.tsx";
import { Controls, DASH_KEYS } from "./controls.ts";
import classes from "./play.module.css";
import { DashButton, Thumb } from "./touch.tsx";

type PracticeGame = Game<SurvivalView> & { controls: Controls; state: Survival };

/** It never stops for a pick, and takes the first. */
function newGame(controls: Controls, onOver: () => void): PracticeGame {
  const recording = recordingOf({
    seed: Date.now() % 2 ** 31,
    character: "scout",
    arena: "meadow",
    minutes: 10,
    rulesVersion: SURVIVAL_VERSION,
    inputs: [],
  });
  const { state } = recording;
  const clock = new FixedStep(SECOND);
  return {
    clock,
    controls,
    state,
    isRunning: true,
    open: (canvas) => new SurvivalView(canvas, recording),
    tick() {
      if (state.ending) return onOver();
      recording.play([1, controls.read(state) + (state.offer ? must(KEYS.picks[0]) : 0), 0, 0]);
    },
    draw: (view, frame) => view.draw({ ...frame, blend: clock.blend, isHeard: true }),
    keyDown({ code, repeat }) {
      controls.key(code, true);
      if (DASH_KEYS.includes(code) && !repeat) controls.dash();
      return DASH_KEYS.includes(code) || code in DIRECTIONS;
    },
    keyUp: ({ code }) => controls.key(code, false),
    readPad: (pad) => controls.readPad(pad),
    togglePause: noop,
    interrupt: () => controls.letGo(),
  };
}

/** Runs, one after another, which are sent nowhere. */
export default function Practice(): ReactNode {
  const [controls] = useState(() => new Controls());
  const start = (): PracticeGame => newGame(controls, () => setGame(start));
  const [game, setGame] = useState(start);
  const { screen, canvas } = useGame(game, game);
  return (
    <PracticeField ref={screen} tabIndex={-1}>
      <div className={classes.field}>
        <canvas ref={canvas} role="img" aria-label={t("The arena")} />
        <Thumb game={game} />
        <div className={classes.over}>
          <p className={classes.coach}>{controlsHint(controls)}</p>
          <DashButton game={game} />
        </div>
      </div>
    </PracticeField>
  );
}
