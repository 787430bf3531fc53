import { memoize } from "es-toolkit";
import { must } from "#kernel/must.ts";
import { range } from "#kernel/numbers.ts";
import { seededRandom } from "#kernel/random.ts";
import { ARENAS, type ArenaId } from "../../rules/survival/cast.ts";
import { FIELD } from "../../rules/survival/tuning.ts";
import { newSheet } from "../art/pen.ts";
import { daylightOf } from "./dusk.ts";
import { drawIce, SCENERY } from "./scenery.ts";
import { type Screen, TILE } from "./screen.ts";
import { clearScratch, renderSprite, type SpriteSheet } from "./sprites.ts";
import { type Stamp, type Surface, toImage } from "./surface.ts";

const BORDER = { gap: 60, out: 30, looks: 5 };
const OBSTACLE_LOOKS = 4;
/** The side of a square in which the ground is kept with all that stands on it. A tile is a whole number of them. */
const CHUNK = TILE / 2;
/** A chunk is made when it is so near to being seen, and forgotten at three times that. */
const AHEAD = 100;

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

/** Gives what paints a chunk, in the light of that step of dusk. */
function createPainter(arena: ArenaId, scale: number): (x: number, y: number, dusk: number) => ImageData {
  const sheet = paintTile(arena, scale);
  const tile = toImage(must(sheet.getContext("2d")).getImageData(0, 0, sheet.width, sheet.height));
  const spritesOf = memoize((sheet: SpriteSheet) =>
    memoize((frame: number) => {
      const { pixels, left, top } = renderSprite(sheet, frame, scale);
      return { image: toImage(pixels), left, top };
    }),
  );
  // A sheet of ice takes longer to draw than a frame lasts, so none waits until it comes in sight.
  const props = propsOf(arena).map(({ sheet, frame, x, y }) => ({
    x,
    y,
    reach: sheet.reach,
    ...spritesOf(sheet)(frame),
  }));
  const side = Math.round(CHUNK * scale);
  return (x, y, dusk) => {
    const { canvas } = clearScratch(side / 2, 1);
    const pixelsOf = (length: number): number => Math.round(length * scale);
    canvas.resetTransform();
    canvas.fillStyle = SCENERY[arena].outside;
    if (x < 0 || y < 0 || x >= FIELD.width || y >= FIELD.height) canvas.fillRect(0, 0, side, side);
    else canvas.drawImage(tile, -pixelsOf(x % TILE), -pixelsOf(y % TILE));
    for (const prop of props)
      if (
        Math.max(Math.abs(prop.x - x - CHUNK / 2), Math.abs(prop.y - y - CHUNK / 2)) <
        prop.reach + CHUNK / 2
      )
        canvas.drawImage(
          prop.image,
          pixelsOf(prop.x) - pixelsOf(x) + prop.left,
          pixelsOf(prop.y) - pixelsOf(y) + prop.top,
        );
    if (dusk > 0) {
      Object.assign(canvas, { globalCompositeOperation: "multiply", fillStyle: daylightOf(arena, dusk) });
      canvas.fillRect(0, 0, side, side);
    }
    return canvas.getImageData(0, 0, side, side);
  };
}

/** All that never moves, in opaque chunks, so that each pixel of it is copied once a frame. */
export class Terrain {
  private made: { arena: ArenaId; surface: Surface; paint: ReturnType<typeof createPainter> } | undefined;
  private readonly chunks = new Map<number, { x: number; y: number; dusk: number; stamp: Stamp }>();

  draw(screen: Screen, arena: ArenaId, dusk: number): void {
    const { surface, left, top, width, height } = screen;
    if (this.made?.arena !== arena || this.made.surface !== surface) {
      this.made = { arena, surface, paint: createPainter(arena, screen.scale) };
      this.chunks.clear();
    }
    const isNear = (x: number, y: number, margin: number): boolean =>
      screen.sees(x + CHUNK / 2, y + CHUNK / 2, CHUNK / 2 + margin);
    const firstOf = (edge: number): number => Math.floor((edge - AHEAD) / CHUNK) * CHUNK;
    for (let x = firstOf(left); x < left + width + AHEAD; x += CHUNK)
      for (let y = firstOf(top); y < top + height + AHEAD; y += CHUNK) {
        const [key, isSeen] = [x * 1000 + y / CHUNK, isNear(x, y, 0)];
        let chunk = this.chunks.get(key);
        const isUrgent = isSeen && (!chunk || Math.abs(chunk.dusk - dusk) > 1);
        if (isUrgent || (chunk?.dusk !== dusk && screen.spare > 0)) {
          chunk = { x, y, dusk, stamp: surface.load(this.made.paint(x, y, dusk), true) };
          this.chunks.set(key, chunk);
          screen.spare--;
        }
        if (chunk && isSeen) screen.copy(chunk.stamp, x, y);
      }
    for (const [key, { x, y }] of this.chunks) if (!isNear(x, y, 3 * AHEAD)) this.chunks.delete(key);
  }
}
