import { msg } from "#kernel/messages.ts";
import { must } from "#kernel/must.ts";
import { seededRandom } from "#kernel/random.ts";
import { isBossLevel } from "../../rules/classic/step.ts";
import { ARENA } from "../../rules/classic/tuning.ts";
import { newSheet, type Pen } from "./pen.ts";

export interface Land {
  name: string;
  tiles: [string, string];
  /** The colours of its stones and leaves. */
  shade: string;
  blossom: string;
  bank: string;
  water: [deep: string, ripple: string];
}

const TILE = 60;
const SHARPNESS = 1.5;

/** Levels cycle through these. The last is for boss levels. */
export const LANDS: Land[] = [
  {
    name: msg("The meadow"),
    tiles: ["#5cb35f", "#55aa5a"],
    shade: "#3f9150",
    blossom: "#d9f5c4",
    bank: "#d8c58c",
    water: ["#3aa4dc", "#a5e4ff"],
  },
  {
    name: msg("The dunes"),
    tiles: ["#d9a866", "#d29f5d"],
    shade: "#b98449",
    blossom: "#f5dcae",
    bank: "#7fb35a",
    water: ["#22b3b8", "#b0fff4"],
  },
  {
    name: msg("The glacier"),
    tiles: ["#8fbfdf", "#86b6d9"],
    shade: "#6c9dc7",
    blossom: "#e8f7ff",
    bank: "#eef8ff",
    water: ["#2a62ad", "#8fc3ff"],
  },
  {
    name: msg("The marsh"),
    tiles: ["#377a72", "#32716b"],
    shade: "#265c5b",
    blossom: "#7fd6b4",
    bank: "#5b5a3c",
    water: ["#1f3f63", "#6fa7c9"],
  },
  {
    name: msg("The lair"),
    tiles: ["#54456f", "#4d3f68"],
    shade: "#3b2f54",
    blossom: "#8f74b8",
    bank: "#2c2242",
    water: ["#3b2a9c", "#a08cff"],
  },
];

export function landOf(level: number): Land {
  return must(LANDS[isBossLevel(level) ? LANDS.length - 1 : (level - 1) % LANDS.length]);
}

function paint({ tiles, shade, blossom }: Land, sharpness: number): HTMLCanvasElement {
  const { width, height } = ARENA;
  const pen = newSheet(width, height, sharpness);
  const { canvas } = pen;
  const random = seededRandom(Number.parseInt(shade.slice(1), 16));
  const scatter = (count: number, draw: () => void): void => {
    for (let each = 0; each < count; each++)
      pen.at({ x: random(width), y: random(height), turn: random(7), size: 0.7 + random(6) / 10 }, draw);
  };
  for (let x = 0; x < width; x += TILE) {
    for (let y = 0; y < height; y += TILE) {
      canvas.fillStyle = (x + y) % (2 * TILE) ? tiles[0] : tiles[1];
      canvas.fillRect(x, y, TILE, TILE);
    }
  }
  scatter(16, () => pen.spot(0, 0, 60, 38, `${shade}26`));
  scatter(70, () => pen.line("M0 0-5-5M0 0V-8M0 0 5-5", shade, 2));
  scatter(60, () => pen.spot(0, 0, 3, 2, shade));
  scatter(26, () => {
    for (const turn of [0, 1, 2, 3, 4])
      pen.at({ turn: turn * 1.257 }, () => pen.spot(3.4, 0, 2.4, 1.9, `${blossom}b0`));
  });
  const vignette = canvas.createRadialGradient(
    width / 2,
    height / 2,
    height / 2,
    width / 2,
    height / 2,
    width * 0.62,
  );
  vignette.addColorStop(0, "#1a143000");
  vignette.addColorStop(1, "#1a143059");
  canvas.fillStyle = vignette;
  canvas.fillRect(0, 0, width, height);
  for (let along = 0; along < 2 * (width + height); along += 17) {
    const [side, place] = [along % (width + height), along < width + height ? 0 : 1];
    const [x, y] = side < width ? [side, place * height] : [place * width, side - width];
    const radius = 8 + random(8);
    pen.spot(x, y, radius + 2, radius + 2, "#1a143055");
    pen.spot(x, y, radius, radius, shade);
  }
  return canvas.canvas;
}

const painted = new Map<Land, HTMLCanvasElement>();
/** Of another sharpness only the latest is kept, since a close-up's takes 20 MB. */
let latest: { land: Land; sharpness: number; ground: HTMLCanvasElement } | undefined;

export function groundOf(land: Land, sharpness = SHARPNESS): HTMLCanvasElement {
  if (sharpness !== SHARPNESS) {
    if (latest?.land !== land || latest.sharpness !== sharpness)
      latest = { land, sharpness, ground: paint(land, sharpness) };
    return latest.ground;
  }
  const ground = painted.get(land) ?? paint(land, sharpness);
  painted.set(land, ground);
  return ground;
}

export function drawPond(
  pen: Pen,
  { bank, water: [deep, ripple] }: Land,
  radius: number,
  time: number,
): void {
  pen.ball(0, 0, radius + 3, radius + 3, bank);
  pen.spot(0, 0, radius - 4, radius - 4, deep);
  pen.ring(0, 0, radius - 7, "#1a143030", 6);
  for (const offset of [0, 0.5]) {
    const spread = (time / 200 + offset) % 1;
    pen.at({ alpha: (1 - spread) * 0.7 }, () => pen.ring(0, 0, spread * (radius - 8), ripple, 2));
  }
  pen.at({ size: radius / 60, x: Math.sin(time / 40) * 2 }, () =>
    pen.line("M-36-18Q-30-34-14-39M20 30H32M12 37H20", ripple, 3.5),
  );
}
