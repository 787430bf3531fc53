import { type RefObject, useEffect, useRef, useState } from "react";
import { ownership } from "#platform/public/client.ts";
import { eachFrame } from "#platform/public/ui.ts";
import { useIsLive, useShownProgress } from "#play/public/client.ts";
import { playThrough, record, rulesOf, type Setup } from "../../rules/classic/replay.ts";
import type { State } from "../../rules/classic/state.ts";
import { markPlayed, saveGame, type Unsent } from "../saving.ts";
import { describe } from "../stage/panel.ts";
import { Runner } from "../stage/runner.ts";
import { Stage } from "../stage/stage.ts";
import type { Controls } from "./controls.ts";
import { keepRun, keptRun } from "./interrupted.ts";

export interface Begun extends Setup {
  id: string;
  contestId?: string;
}

interface Playing {
  canvas: RefObject<HTMLCanvasElement | null>;
  /** As of the last change in the status panel. */
  state: State;
  ending: Unsent | undefined;
  /** Ends the game where it is. */
  stop(): void;
}

/** Plays a game on a canvas and records it. However it ends, it goes to the outbox, unless it is left before any score. */
export function useGame(game: Begun, controls: Controls, isPaused: boolean): Playing {
  const canvas = useRef<HTMLCanvasElement>(null);
  const [state, setState] = useState(() => rulesOf(game).newGame(game.seed, game.difficulty));
  const [ending, setEnding] = useState<Unsent>();
  const [isLive] = useState(useIsLive(game.contestId));
  const finish = useRef(() => {});
  const paused = useRef(isPaused);
  paused.current = isPaused;

  useEffect(() => {
    if (!canvas.current) return;
    const [stage, rules] = [new Stage(canvas.current), rulesOf(game)];
    const { state: start, used: inputs } = playThrough(game, keptRun(game.id));
    const runner = new Runner(stage, rules, start, (now) => {
      const input = controls.inputFor(stage, now);
      record(inputs, input);
      return input;
    });
    const owner = ownership();
    let [shown, hasEnded, hasScored] = ["", false, false];

    function end(): void {
      if (hasEnded) return;
      const { now } = runner.moment;
      hasEnded = true;
      const unsent = { id: game.id, inputs, screenshot: stage.screenshot(runner.moment) };
      runner.moment.now = { ...now, isOver: true };
      saveGame(unsent, owner);
      setState(now);
      setEnding(unsent);
    }

    function leave(): void {
      const { score, tick } = runner.moment.now;
      // An attempt that is left is spent, or a reload would start its seed again.
      if (game.contestId ? tick > start.tick : score > 0) end();
    }
    const hide = (): unknown => (isLive && keepRun(game.id, inputs)) || leave();
    finish.current = end;

    const stopFrames = eachFrame((milliseconds) => {
      runner.speed = paused.current ? 0 : 1;
      runner.frame(milliseconds, controls.aim(stage, runner.moment.now));
      const { now } = runner.moment;
      if (describe(now) !== shown) setState(now);
      shown = describe(now);
      if (now.score > 0 && !hasScored && !game.contestId) markPlayed(game.id, owner);
      hasScored ||= now.score > 0;
      if (now.isOver) end();
    });
    addEventListener("pagehide", hide);
    return () => {
      removeEventListener("pagehide", hide);
      stopFrames();
      leave();
    };
  }, [game, controls, isLive]);

  useShownProgress(game.contestId, () => ({ score: state.score, level: state.level, lives: state.lives }));

  return { canvas, state, ending, stop: () => finish.current() };
}
