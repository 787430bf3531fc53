// A run goes from noon through sunset into night. Only the ground darkens, so nothing that matters is harder to see.
import { must } from "#kernel/must.ts";
import type { ArenaId } from "../../rules/survival/cast.ts";
import type { Survival } from "../../rules/survival/state.ts";
import { MINUTE } from "../../rules/survival/tuning.ts";
import type { Moment, Screen } from "./screen.ts";
import type { SpriteSheet } from "./sprites.ts";

/** So many that one step is not noticed. */
const STEPS = 40;
const LANTERN = { from: 0.55, strengths: 6, radius: 185 };
const FIREFLIES = { from: 0.6, gap: 260 };

type Light = [red: number, green: number, blue: number];

/** What the ground's colours are multiplied by, at even stages of a run. The graveyard is dark already. */
const SKIES: Record<ArenaId, Light[]> = {
  meadow: [
    [255, 255, 255],
    [255, 246, 215],
    [250, 205, 190],
    [150, 150, 225],
    [84, 104, 205],
  ],
  graveyard: [
    [255, 255, 255],
    [245, 225, 240],
    [255, 180, 190],
    [235, 155, 185],
    [220, 125, 150],
  ],
  glacier: [
    [255, 255, 255],
    [255, 238, 220],
    [255, 186, 170],
    [165, 130, 185],
    [80, 92, 150],
  ],
};

/** From 0 to `STEPS`, which the last boss's coming reaches. */
export function duskOf({ tick, minutes }: Survival): number {
  return Math.min(STEPS, Math.floor((STEPS * tick) / (minutes * MINUTE)));
}

export function daylightOf(arena: ArenaId, dusk: number): string {
  const skies = SKIES[arena];
  const stage = (dusk / STEPS) * (skies.length - 1);
  const [from, to] = [must(skies[Math.floor(stage)]), must(skies[Math.ceil(stage)])];
  return `rgb(${from.map((value, at) => Math.round(value + (must(to[at]) - value) * (stage % 1)))})`;
}

const GLOW: SpriteSheet = {
  reach: LANTERN.radius,
  paint({ canvas }, strength) {
    const { radius, strengths } = LANTERN;
    const light = canvas.createRadialGradient(0, 0, radius / 4, 0, 0, radius);
    light.addColorStop(0, `rgba(255, 226, 150, ${(0.3 * (strength + 1)) / strengths})`);
    light.addColorStop(1, "rgba(255, 226, 150, 0)");
    canvas.fillStyle = light;
    canvas.fillRect(-radius, -radius, 2 * radius, 2 * radius);
  },
};

const FIREFLY: SpriteSheet = {
  reach: 10,
  paint(pen, brightness) {
    pen.spot(0, 0, 4 + brightness * 1.5, 4 + brightness * 1.5, "#d8ffb030");
    pen.spot(0, 0, 1 + brightness / 2, 1 + brightness / 2, "#eaffd0");
  },
};

/** The player's lantern, and fireflies. */
export function drawLights(screen: Screen, dusk: number, { hero, time, reducesMotion }: Moment): void {
  const share = dusk / STEPS;
  if (share < LANTERN.from) return;
  const strength = Math.round(((share - LANTERN.from) / (1 - LANTERN.from)) * (LANTERN.strengths - 1));
  screen.stamp(GLOW, strength, hero.x, hero.y);
  if (share < FIREFLIES.from) return;
  const { gap } = FIREFLIES;
  const { left, top, width, height } = screen;
  for (let x = Math.floor(left / gap) * gap; x < left + width + gap; x += gap)
    for (let y = Math.floor(top / gap) * gap; y < top + height + gap; y += gap) {
      const phase = x * 0.37 + y * 0.91 + (reducesMotion ? 0 : time / 90);
      const brightness = Math.round(1.5 + 1.5 * Math.sin(phase * 3));
      screen.stamp(FIREFLY, brightness, x + Math.sin(phase) * 110, y + Math.cos(phase * 0.7) * 110);
    }
}
