// The arena on a canvas with its panels: close up with controls for a player, and whole for everyone else.
import { noop } from "es-toolkit";
import { type ReactNode, useState } from "react";
import { FixedStep } from "#kernel/fixed-step.ts";
import type { Controls } from "#kernel/live-game.ts";
import { t, useNow } from "#platform/public/ui.ts";
import { type Game, useCanvas, useGame } from "#play/public/client.ts";
import { Stick } from "#play/public/ui.ts";
import { FULL_PUSH, type State, TUNING } from "../../rules/arena/state.ts";
import type { Point } from "../../rules/classic/state.ts";
import { TICKS_PER_SECOND } from "../../rules/classic/tuning.ts";
import { DIRECTIONS } from "../play/controls.ts";
import classes from "./arena.module.css";
import { Board, News, OwnPanel } from "./hud.tsx";
import { type Shown, Stage } from "./stage.ts";

/** A share of how far a stick goes. */
const DEAD_ZONE = 0.2;
/** A press counts for this many ticks, so that one which comes a little early or late is not lost. */
const DASH_TICKS = 6;
const DASH_KEYS = ["Space", "ShiftLeft", "ShiftRight"];
const STILL = { x: 0, y: 0 };

/** A room's session, or a game that the page runs by itself. */
export interface Source extends Pick<Shown, "state" | "seats" | "seat"> {
  frame(milliseconds: number, readControls?: () => Controls): State;
}

class PlayedArena implements Game<Stage> {
  readonly clock = new FixedStep(TICKS_PER_SECOND);
  readonly isRunning = true;
  thumb: Point = STILL;
  private pad: Point = STILL;
  private readonly held = new Set<string>();
  private dashTicks = 0;

  constructor(private readonly source: Source) {}

  dash(): void {
    this.dashTicks = DASH_TICKS;
  }

  private readControls(): Controls {
    const pushes = [this.thumb, this.pad, ...[...this.held].map((code) => DIRECTIONS[code] ?? STILL)];
    const { x, y } = pushes.reduce((total, push) => ({ x: total.x + push.x, y: total.y + push.y }));
    const length = Math.hypot(x, y);
    const scale = length > DEAD_ZONE ? FULL_PUSH / length : 0;
    return [Math.round(x * scale), Math.round(y * scale), Number(this.dashTicks-- > 0)];
  }

  open = (canvas: HTMLCanvasElement): Stage => new Stage(canvas);
  tick = noop;
  togglePause = noop;

  draw: Game<Stage>["draw"] = (stage, frame) => {
    const { seats, seat } = this.source;
    const state = this.source.frame(frame.milliseconds, () => this.readControls());
    stage.draw({ state, seats, seat, isCloseUp: true, isHeard: true }, frame);
  };

  readPad: Game<Stage>["readPad"] = ({ x, y, isDown }, isPressed) => {
    this.pad = {
      x: x + Number(isDown("right")) - Number(isDown("left")),
      y: y + Number(isDown("down")) - Number(isDown("up")),
    };
    if (isPressed("a")) this.dash();
  };

  keyDown({ code }: KeyboardEvent): boolean {
    if (DASH_KEYS.includes(code)) this.dash();
    else if (code in DIRECTIONS) this.held.add(code);
    else return false;
    return true;
  }

  keyUp({ code }: KeyboardEvent): void {
    this.held.delete(code);
  }

  interrupt(): void {
    this.held.clear();
  }
}

function DashButton({ state, seat, onDash }: { state: State; seat: number; onDash(): void }): ReactNode {
  useNow(100);
  const ready = 1 - (state.players[seat]?.rest ?? 0) / TUNING.dash.rest;
  return (
    <button
      type="button"
      className={classes.dash}
      data-ready={ready === 1}
      onPointerDown={onDash}
      onClick={({ detail, isTrusted }) => detail === 0 && isTrusted && onDash()}
    >
      <i style={{ transform: `scaleY(${ready})` }} />
      <span>{t("verb|Dash")}</span>
      <kbd>{t("key|Space")}</kbd>
    </button>
  );
}

/** Another source needs another `key`. */
export function CloseUp({ source, seat }: { source: Source; seat: number }): ReactNode {
  const [game] = useState(() => new PlayedArena(source));
  const { screen, canvas } = useGame(game);
  const { state, seats } = source;
  return (
    <div ref={screen} tabIndex={-1} className={classes.closeUp}>
      <canvas ref={canvas} role="img" aria-label={t("The arena")} />
      <Stick
        name={t("verb|Run")}
        side="both"
        onPush={(push = STILL) => Object.assign(game, { thumb: push })}
      />
      <OwnPanel state={state} seat={seat} />
      <News state={state} seats={seats} seat={seat} />
      <DashButton state={state} seat={seat} onDash={() => game.dash()} />
    </div>
  );
}

export function WholeArena({ source }: { source: Source }): ReactNode {
  const { state, seats } = source;
  const { canvas } = useCanvas(
    (element) => new Stage(element),
    (stage, frame) =>
      stage.draw(
        { state: source.frame(frame.milliseconds), seats, seat: undefined, isCloseUp: false, isHeard: true },
        frame,
      ),
  );
  return (
    <div className={classes.whole}>
      <div>
        <canvas ref={canvas} role="img" aria-label={t("The arena")} />
        <News state={state} seats={seats} seat={undefined} />
      </div>
      <Board state={state} seats={seats} seat={undefined} />
    </div>
  );
}
