import { clamp } from "#kernel/numbers.ts";
import type { Pad } from "#play/public/client.ts";
import { BRAKE, FULL_LOCK, GAS } from "../../../rules/driving/tuning.ts";

type Control = "left" | "right" | "gas" | "brake";

/** By their place on the keyboard, so that other layouts and Caps Lock make no difference. */
export const KEYS: Record<string, Control> = {
  ArrowLeft: "left",
  KeyA: "left",
  ArrowRight: "right",
  KeyD: "right",
  ArrowUp: "gas",
  KeyW: "gas",
  ArrowDown: "brake",
  KeyS: "brake",
  Space: "brake",
};

/** A stick's lock is rounded to this, so that a trembling thumb does not make a new run of every tick. */
const LOCK_STEP = 4;

/** Gentle near the middle, where a straight is held. */
function lockOf(push: number): number {
  return Math.round((push * (0.5 + 0.5 * Math.abs(push)) * FULL_LOCK) / LOCK_STEP) * LOCK_STEP;
}

/** What the driver holds, on a keyboard, a touch screen and a gamepad. */
export class Controls {
  readonly touch = { steer: 0, pedals: 0 };
  pad: Pad | undefined;
  private readonly held = new Set<string>();
  private changes: { code: string; isDown: boolean; at: number }[] = [];

  /** A key acts from the tick in which it moved, however late the next frame comes. */
  key(code: string, isDown: boolean, at: number): void {
    this.changes.push({ code, isDown, at });
  }

  /** For a window that will not hear the keys come up. */
  letGo(): void {
    this.changes = [];
    this.held.clear();
  }

  private catchUp(time: number): void {
    const pressed = new Set<string>();
    for (let next = this.changes[0]; next && next.at <= time; next = this.changes[0]) {
      // The shortest tap still lasts a tick.
      if (!next.isDown && pressed.has(next.code)) return;
      if (next.isDown) for (const keys of [pressed, this.held]) keys.add(next.code);
      else this.held.delete(next.code);
      this.changes.shift();
    }
  }

  /** For the tick that is due at `time`, on the clock of the keys' events. */
  read(time: number): [steer: number, pedals: number] {
    this.catchUp(time);
    const { pad, touch } = this;
    const keys = [...this.held].map((code) => KEYS[code]);
    // Of both directions the later wins, so that a chicane has no dead moment between two keys.
    const turn = keys.findLast((key) => key === "left" || key === "right");
    const isRight = turn === "right" || pad?.isDown("right");
    const isLeft = turn === "left" || pad?.isDown("left");
    const isGas = keys.includes("gas") || pad?.isDown("rightTrigger") || pad?.isDown("a");
    const isBrake = keys.includes("brake") || pad?.isDown("leftTrigger") || pad?.isDown("x");
    const push = isRight ? 1 : isLeft ? -1 : clamp(touch.steer + (pad?.x ?? 0), -1, 1);
    // Adding 0 turns -0 into 0.
    return [lockOf(push) + 0, touch.pedals | (isGas ? GAS : 0) | (isBrake ? BRAKE : 0)];
  }
}
