import { must } from "#kernel/must.ts";
import { range } from "#kernel/numbers.ts";
import { seededRandom } from "#kernel/random.ts";
import { ARENAS, type ArenaId } from "../../rules/survival/cast.ts";
import { FIELD } from "../../rules/survival/tuning.ts";
import { newSheet } from "../art/pen.ts";
import { drawIce, SCENERY } from "./scenery.ts";
import { type Screen, TILE } from "./screen.ts";
import { memoize, type SpriteSheet } from "./sprites.ts";

const BORDER = { gap: 60, out: 30, looks: 5 };
const OBSTACLE_LOOKS = 4;

/** It repeats without a seam. */
export function paintTile(arena: ArenaId, scale: number): HTMLCanvasElement {
  const { ground, patches, litter } = SCENERY[arena];
  const [pen, random] = [newSheet(TILE, TILE, scale), seededRandom(7)];
  pen.spot(0, 0, 2 * TILE, 2 * TILE, ground);
  for (const at of range(18)) {
    const [x, y, size, color] = [random(TILE), random(TILE), 36 + random(44), must(patches[at % 2])];
    for (const across of [x - TILE, x, x + TILE])
      for (const down of [y - TILE, y, y + TILE]) {
        pen.spot(across, down, size, size * 0.55, color);
        pen.spot(across + size * 0.6, down + size * 0.35, size * 0.7, size * 0.4, color);
      }
  }
  for (const [count, draw] of litter)
    for (const _ of range(count))
      pen.at({ x: 20 + random(TILE - 40), y: 12 + random(TILE - 24), size: 0.7 + random(4) / 10 }, () =>
        draw(pen),
      );
  return pen.canvas.canvas;
}

/** What stands on the ground, from the back. */
const propsOf = memoize((arena: ArenaId) => {
  const { obstacle, border } = SCENERY[arena];
  const { gap, out, looks } = BORDER;
  const iceOf = memoize(
    (radius: number): SpriteSheet => ({
      reach: radius + 10,
      paint: (pen) => drawIce(pen, radius, seededRandom(radius)),
    }),
  );
  const obstacleOf = memoize(
    (radius: number): SpriteSheet => ({
      reach: radius * 1.2 + 14,
      paint: (pen, frame) => obstacle(pen, radius, seededRandom(radius + frame)),
    }),
  );
  const edge: SpriteSheet = { reach: 56, paint: (pen, frame) => border(pen, seededRandom(frame + 1)) };
  const row = (y: number) => range(FIELD.width / gap + 2).map((at) => ({ x: at * gap - out, y }));
  const sides = range((2 * FIELD.height) / gap).map((at) => ({
    x: at % 2 ? -out : FIELD.width + out,
    y: Math.floor(at / 2) * gap + out,
  }));
  const random = seededRandom(3);
  return [
    ...ARENAS[arena].ice.map(({ x, y, radius }) => ({ x, y, sheet: iceOf(radius), frame: 0 })),
    ...ARENAS[arena].obstacles.map(({ x, y, radius }) => ({
      x,
      y,
      sheet: obstacleOf(radius),
      frame: random(OBSTACLE_LOOKS),
    })),
    ...[...row(-out), ...sides, ...row(FIELD.height + out)].map((place) => ({
      ...place,
      sheet: edge,
      frame: random(looks),
    })),
  ];
});

export class Terrain {
  private tile: { arena: ArenaId; scale: number; image: HTMLCanvasElement } | undefined;

  draw(screen: Screen, arena: ArenaId): void {
    const { scale, left, top, width, height, pen } = screen;
    if (this.tile?.arena !== arena || this.tile.scale !== scale) {
      this.tile = { arena, scale, image: paintTile(arena, scale) };
      // A sheet of ice takes longer to draw than a frame lasts, so none waits until it comes in sight.
      for (const { sheet, frame } of propsOf(arena)) screen.spriteOf(sheet, frame);
    }
    const [right, bottom] = [left + width, top + height];
    if (left < 0 || top < 0 || right > FIELD.width || bottom > FIELD.height) {
      pen.canvas.fillStyle = SCENERY[arena].outside;
      pen.canvas.fillRect(0, 0, width * scale + 1, height * scale + 1);
    }
    for (let x = Math.max(0, left - (left % TILE)); x < Math.min(right, FIELD.width); x += TILE)
      for (let y = Math.max(0, top - (top % TILE)); y < Math.min(bottom, FIELD.height); y += TILE)
        screen.copy(this.tile.image, x, y);
    for (const { sheet, frame, x, y } of propsOf(arena)) screen.stamp(sheet, frame, x, y);
  }
}
