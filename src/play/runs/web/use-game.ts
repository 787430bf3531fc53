import { useWindowEvent } from "@mantine/hooks";
import { type RefObject, useEffect, useReducer, useRef } from "react";
import type { FixedStep } from "#kernel/fixed-step.ts";
import { useWakeLock } from "#platform/public/ui.ts";
import { type Frame, useCanvas, type View } from "./canvas.ts";
import { type Pad, type PadButton, readGamepad } from "./gamepad.ts";

/** What a game brings to be played on a canvas. */
export interface Game<Opened extends View> {
  readonly clock: FixedStep;
  /** The player is at the controls, and not in a menu. */
  readonly isRunning: boolean;
  /** `useGame` sets it. The game calls it to have its components drawn again, which a frame alone does not do. */
  onChange?(): void;
  /** The screen is shown. The function that it gives is called when the player leaves the screen. */
  start?(): () => void;
  open(canvas: HTMLCanvasElement): Opened;
  /** It comes in every phase. `time` is when it was due, on the clock of the keys' events. */
  tick(time: number, view: Opened): void;
  draw(view: Opened, frame: Frame): void;
  /** Gives whether the game has used the key. */
  keyDown(event: KeyboardEvent): boolean;
  keyUp(event: KeyboardEvent): void;
  /** In each frame. `isPressed` tells a button that has just gone down. */
  readPad?(pad: Pad, isPressed: (button: PadButton) => boolean): void;
  togglePause(): void;
  /** The window has lost the focus or gone out of sight, so it will not hear the keys come up. */
  interrupt(): void;
}

interface Played<Opened> {
  /** For the `PlayScreen`. */
  screen: RefObject<HTMLDivElement | null>;
  canvas: RefObject<HTMLCanvasElement | null>;
  view: Opened | undefined;
}

/** A control that has the focus keeps the keys that work it, and leaves the others to the game. */
function isForControl({ key, repeat }: KeyboardEvent, target: Element, isRunning: boolean): boolean {
  if (target.closest("input:read-write, textarea")) return true;
  if (key.startsWith("Arrow")) return target.closest("select, [type=radio], [role=slider]") !== null;
  const presses = key === "Enter" || (key === " " && !isRunning && !repeat);
  return presses && target.closest("a, button, select, input:not([readonly])") !== null;
}

/** A question that a menu asks keeps Escape for itself. */
function isInQuestion(target: Element): boolean {
  return target.closest("[aria-modal]")?.querySelector("[data-menu]") === null;
}

/** Runs a game: its ticks and frames, the keyboard and the gamepad, and its pause when the window is left. */
export function useGame<Opened extends View>(game: Game<Opened>, viewKey?: unknown): Played<Opened> {
  const { isRunning } = game;
  const screen = useRef<HTMLDivElement>(null);
  const lastPad = useRef<Pad>(undefined);
  const [, redraw] = useReducer((count) => count + 1, 0);
  useEffect(() => {
    game.onChange = redraw;
    return game.start?.();
  }, [game]);

  function onFrame(view: Opened, frame: Frame): void {
    const [before, pad, now] = [lastPad.current, readGamepad(), performance.now()];
    lastPad.current = pad;
    const isPressed = (button: PadButton): boolean => pad.isDown(button) && before?.isDown(button) === false;
    game.readPad?.(pad, isPressed);
    if (isPressed("start")) game.togglePause();
    game.clock.pass(frame.milliseconds, (lateMs) => game.tick(now - lateMs, view));
    game.draw(view, frame);
  }

  useWindowEvent("blur", () => game.interrupt());
  useWindowEvent("pagehide", () => game.interrupt());
  useWindowEvent("visibilitychange", () => document.hidden && game.interrupt());
  useWindowEvent("keyup", (event) => game.keyUp(event));
  useWindowEvent("keydown", (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const target = event.target instanceof Element ? event.target : document.body;
    if (/^(escape|p)$/i.test(event.key) && !event.repeat && !isInQuestion(target)) game.togglePause();
    if (!isForControl(event, target, game.isRunning) && game.keyDown(event)) event.preventDefault();
  });
  // A gamepad does not keep a display awake.
  useWakeLock(isRunning);
  // So that the keys press no button that was left with the focus.
  useEffect(() => void (isRunning && screen.current?.focus()), [isRunning]);

  return { screen, ...useCanvas((canvas) => game.open(canvas), onFrame, viewKey) };
}
