import { clamp } from "#kernel/numbers.ts";
import { FARTHEST_AIM } from "../../rules/classic/inputs.ts";
import type { Run } from "../../rules/classic/replay.ts";
import { distance } from "../../rules/classic/space.ts";
import { KEYS, type Point, type State } from "../../rules/classic/state.ts";
import { UNIT } from "../../rules/classic/tuning.ts";
import type { Stage } from "../stage/stage.ts";
import { turned } from "../stage/view.ts";

const AIM_EVERY_TICKS = 6;
const STICK_AIM_PIXELS = 170;
/** A share of how far a stick goes. */
const DEAD_ZONE = 0.25;
/** A direction counts along an axis within 67.5 degrees of it, which makes eight equal sectors. */
export const SECTOR = Math.sin(Math.PI / 8);

/** By their place on the keyboard, so that other layouts and Caps Lock make no difference. */
export const DIRECTIONS: Record<string, Point> = {
  ArrowUp: { x: 0, y: -1 },
  KeyW: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
  KeyS: { x: 0, y: 1 },
  ArrowLeft: { x: -1, y: 0 },
  KeyA: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  KeyD: { x: 1, y: 0 },
};

/** What the player holds, on the screen's axes. */
export class Controls {
  readonly held = new Set<string>();
  /** In the window, once a mouse has moved. */
  mouse: Point | undefined;
  /** Unit vectors, present while a stick is pushed. */
  private readonly sticks: { move?: Point; aim?: Point } = {};
  private sampled: Point = { x: 0, y: 0 };

  push(stick: "move" | "aim", { x, y }: Point = { x: 0, y: 0 }): void {
    const length = Math.hypot(x, y);
    this.sticks[stick] = length > DEAD_ZONE ? { x: x / length, y: y / length } : undefined;
  }

  private keys({ view }: Stage): number {
    const pushes = [...[...this.held].map((code) => DIRECTIONS[code]), this.sticks.move].flatMap((push) =>
      push ? turned(view, push) : [],
    );
    const key = (bit: number, isPushed: (push: Point) => boolean): number =>
      pushes.some(isPushed) ? bit : 0;
    return (
      key(KEYS.up, ({ y }) => y < -SECTOR) +
      key(KEYS.down, ({ y }) => y > SECTOR) +
      key(KEYS.left, ({ x }) => x < -SECTOR) +
      key(KEYS.right, ({ x }) => x > SECTOR)
    );
  }

  /** In the arena's pixels. With neither mouse nor stick, it is the nearest monster. */
  aim(stage: Stage, { player, monsters }: State): Point {
    if (this.sticks.aim) {
      const { x, y } = turned(stage.view, this.sticks.aim);
      return { x: player.x / UNIT + x * STICK_AIM_PIXELS, y: player.y / UNIT + y * STICK_AIM_PIXELS };
    }
    if (this.mouse) return stage.pixelAt(this.mouse);
    const ahead = { x: player.x + player.dx * 20, y: player.y + player.dy * 20 };
    const { x, y } = monsters.toSorted((a, b) => distance(a, player) - distance(b, player))[0] ?? ahead;
    return { x: x / UNIT, y: y / UNIT };
  }

  inputFor(stage: Stage, state: State): Run {
    if (state.tick % AIM_EVERY_TICKS === AIM_EVERY_TICKS - 1) this.sampled = this.aim(stage, state);
    const whole = (pixels: number): number => Math.round(clamp(pixels, -FARTHEST_AIM, FARTHEST_AIM));
    return [1, this.keys(stage), whole(this.sampled.x), whole(this.sampled.y)];
  }
}
