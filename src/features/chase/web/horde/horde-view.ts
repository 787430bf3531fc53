import { clamp } from "#kernel/numbers.ts";
import type { Point } from "../../rules/survival/geometry.ts";
import type { News, Survival } from "../../rules/survival/state.ts";
import { drawArms, drawFires, drawMines } from "./arms.ts";
import { CROWD_FRAMES, drawCrowd, isEntering } from "./crowd.ts";
import { drawThreats, drawWebs, fillWarnings } from "./dangers.ts";
import { drawLights, duskOf } from "./dusk.ts";
import { Effects } from "./effects.ts";
import { drawArrows, drawCoins, drawPrizes } from "./loot.ts";
import { drawGolden, drawHero } from "./runners.ts";
import { type Moment, Screen } from "./screen.ts";
import { Terrain } from "./terrain.ts";

export interface HordeFrame {
  /** All since the last frame. */
  news: readonly News[];
  /** From 0 to 1: how far it is from the tick before to this one. */
  share: number;
  /** Since the last frame. */
  seconds: number;
  /** Reduced motion: nothing shakes or flashes. */
  reducesMotion: boolean;
  /** How far down the page's own panels reach, in its pixels. */
  covered?: number;
}

export interface HordeView {
  draw(run: Survival, frame: HordeFrame): void;
  /** After a jump in time, or for a new run. */
  reset(): void;
}

/** More ticks than this between two frames are a jump in time. */
const MOST_TICKS = 8;
const SPRITES_A_FRAME = 1;
/** The share of the way to where it should look that the camera has left after a second. */
const CAMERA_LAG = 0.002;
const MOST_LEAN = 130;

/** The page's style must give the canvas its size. */
export function createHordeView(canvas: HTMLCanvasElement): HordeView {
  const [screen, terrain] = [new Screen(canvas), new Terrain()];
  let effects = new Effects();
  let frames = 0;
  let drawnAt = 0;
  /** How far from the player the camera looks. */
  let aside = { x: 0, y: 0 };
  // The player's own `dx` and `dy` go on against a wall, and would shake the camera.
  let last = { tick: Number.NaN, x: 0, y: 0, dx: 0, dy: 0 };

  function momentOf(
    { tick, player: { x, y }, offer, ending }: Survival,
    { share, reducesMotion, covered = 0 }: HordeFrame,
  ): Moment {
    const ticks = tick - last.tick;
    if (ticks > 0 && ticks <= MOST_TICKS)
      last = { tick, x, y, dx: (x - last.x) / ticks, dy: (y - last.y) / ticks };
    else if (ticks !== 0) last = { tick, x, y, dx: 0, dy: 0 };
    const lag = offer || ending || tick === 0 ? 0 : 1 - share;
    return {
      time: tick - lag,
      lag,
      reducesMotion,
      covered,
      hero: { x: x - last.dx * lag, y: y - last.dy * lag },
    };
  }

  /** It follows a blink in its own time, and leans towards a boss that makes its entrance. */
  function focusOf(run: Survival, { hero }: Moment, { news, seconds, reducesMotion }: HordeFrame): Point {
    if (reducesMotion) return hero;
    for (const each of news) {
      const [from, to] = each.what === "blink" ? each.path : [];
      if (from && to) aside = { x: aside.x + from.x - to.x, y: aside.y + from.y - to.y };
    }
    const boss = run.monsters.findLast((monster) => isEntering(run, monster));
    const lean = (axis: "x" | "y"): number => {
      const wanted = boss ? clamp((boss[axis] - hero[axis]) / 2, -MOST_LEAN, MOST_LEAN) : 0;
      return wanted + (aside[axis] - wanted) * CAMERA_LAG ** seconds;
    };
    aside = { x: lean("x"), y: lean("y") };
    return { x: hero.x + aside.x, y: hero.y + aside.y };
  }

  return {
    draw(run, frame) {
      // A still picture may be the only one for a while, so it is made whole.
      const isStill = frame.seconds === 0 || Number.isNaN(last.tick);
      screen.spare = isStill ? Number.POSITIVE_INFINITY : SPRITES_A_FRAME;
      // By the clock, since a quick replay's `seconds` are longer than its frames.
      const [before, now] = [drawnAt, performance.now() / 1000];
      drawnAt = now;
      if (!screen.fit(isStill ? 0 : now - before)) return;
      const moment = momentOf(run, frame);
      screen.lookAt(focusOf(run, moment, frame), frame.reducesMotion ? 0 : effects.shake);
      effects.advance(screen, run, frame.news, frame.seconds);

      terrain.draw(screen, run.arena, duskOf(run));
      drawLights(screen, duskOf(run), moment);
      drawWebs(screen, run);
      drawCoins(screen, run, moment);
      drawMines(screen, run);
      drawFires(screen, run, moment);
      fillWarnings(screen, run, moment);
      drawCrowd(screen, run, moment);
      effects.draw(screen, "pops", moment);
      effects.draw(screen, "strikes", moment);
      drawArms(screen, run, moment);
      effects.draw(screen, "numbers", moment);
      drawPrizes(screen, run, moment);
      drawGolden(screen, run, moment);
      drawThreats(screen, run, moment);
      effects.draw(screen, "alarms", moment);
      drawHero(screen, run, moment);
      drawArrows(screen, run, moment);
      screen.surface.finish();

      const ahead = screen.spare === SPRITES_A_FRAME && CROWD_FRAMES[frames++ % CROWD_FRAMES.length];
      if (ahead) screen.spriteOf(...ahead);
    },
    reset() {
      effects = new Effects();
      last.tick = Number.NaN;
      aside = { x: 0, y: 0 };
    },
  };
}
