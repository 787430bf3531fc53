import type { Pad } from "#play/public/client.ts";
import { dashWaitOf } from "../../../rules/survival/build.ts";
import type { Point } from "../../../rules/survival/geometry.ts";
import type { Survival } from "../../../rules/survival/state.ts";
import { KEYS } from "../../../rules/survival/tuning.ts";
import { DIRECTIONS, SECTOR } from "../../play/controls.ts";

export const DASH_KEYS = ["Space", "ShiftLeft", "ShiftRight"];
const DASH_BUTTONS = ["a", "b", "x", "leftTrigger", "rightTrigger"] as const;
/** A dash that is asked for so many ticks too early still comes. */
const DASH_WAITS = 10;
/** A touch that is shorter is a tap or a flick, and dashes. */
const TAP_MS = 200;
/** A share of how far a stick goes. */
const DEAD_ZONE = 0.2;

function keysOf({ x, y }: Point = { x: 0, y: 0 }): number {
  const length = Math.hypot(x, y);
  if (length < DEAD_ZONE) return 0;
  const along = (push: number, less: number, more: number): number =>
    push < -SECTOR * length ? less : push > SECTOR * length ? more : 0;
  return along(x, KEYS.left, KEYS.right) + along(y, KEYS.up, KEYS.down);
}

/** What the player holds, on a keyboard, a touch screen and a gamepad. */
export class Controls {
  /** Whichever was used last, for the hints. */
  device: "keys" | "touch" | "pad" = matchMedia("(pointer: coarse)").matches ? "touch" : "keys";
  private readonly held = new Set<string>();
  /** Since the last tick, so that the shortest press or flick still counts for one. */
  private tapped: Point[] = [];
  private thumb: Point | undefined;
  private readonly touches = new Map<number, number>();
  private pad: Point | undefined;
  private isPadDashing = true;
  private dashFor = 0;

  key(code: string, isDown: boolean): void {
    const way = DIRECTIONS[code];
    this.device = "keys";
    if (!isDown) this.held.delete(code);
    else if (way && !this.held.has(code)) {
      this.held.add(code);
      this.tapped.push(way);
    }
  }

  push(thumb: Point | undefined): void {
    if (!thumb && this.thumb) this.tapped.push(this.thumb);
    this.thumb = thumb;
  }

  touch(id: number, at: number): void {
    this.device = "touch";
    // A second finger need not be lifted first.
    if (this.thumb) this.dash();
    else this.touches.set(id, at);
  }

  lift(id: number, at: number): void {
    if (at - (this.touches.get(id) ?? Number.NEGATIVE_INFINITY) < TAP_MS) this.dash();
    this.touches.delete(id);
  }

  dash(): void {
    this.dashFor = DASH_WAITS;
  }

  readPad({ x, y, isDown }: Pad): void {
    const cross = {
      x: Number(isDown("right")) - Number(isDown("left")),
      y: Number(isDown("down")) - Number(isDown("up")),
    };
    const isDashing = DASH_BUTTONS.some(isDown);
    this.pad = [cross, { x, y }].find(keysOf);
    if (isDashing && !this.isPadDashing) this.dash();
    if (isDashing || this.pad) this.device = "pad";
    this.isPadDashing = isDashing;
  }

  /** What was pressed in a menu is not meant for the run. */
  forgetPresses(): void {
    this.tapped = [];
    this.dashFor = 0;
    this.isPadDashing = true;
  }

  /** For a window that will not hear the keys come up. */
  letGo(): void {
    this.held.clear();
  }

  get way(): number {
    const ways = [...this.tapped, ...[...this.held].flatMap((code) => DIRECTIONS[code] ?? [])];
    // Of opposite keys the later wins, so that turning back has no dead moment.
    const [x, y] = [ways.findLast(({ x }) => x)?.x ?? 0, ways.findLast(({ y }) => y)?.y ?? 0];
    return keysOf(this.thumb) || keysOf(this.pad) || keysOf({ x, y });
  }

  /** For the next tick. */
  read(run: Survival): number {
    const isDashing = this.dashFor > 0 && dashWaitOf(run) <= 1;
    const keys = this.way + (isDashing ? KEYS.dash : 0);
    this.dashFor = isDashing ? 0 : Math.max(0, this.dashFor - 1);
    this.tapped = [];
    return keys;
  }
}
