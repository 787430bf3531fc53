import type { News, Survival } from "../../rules/survival/state.ts";
import { drawArms, drawMines } from "./arms.ts";
import { CROWD_FRAMES, drawCrowd } from "./crowd.ts";
import { drawThreats, drawWebs, fillWarnings } from "./dangers.ts";
import { Effects } from "./effects.ts";
import { drawArrows, drawCoins, drawPrizes } from "./loot.ts";
import { drawGolden, drawHero } from "./runners.ts";
import { type Moment, Screen } from "./screen.ts";
import { COLORS } from "./sprites.ts";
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
const SPRITES_A_FRAME = 2;
const PAIN_WIDTH = 14;

function drawPain({ pen: { canvas }, scale }: Screen, pain: number): void {
  const { width, height } = canvas.canvas;
  canvas.strokeStyle = `${COLORS.danger}60`;
  canvas.lineJoin = "miter";
  for (const share of [2, 4]) {
    canvas.lineWidth = PAIN_WIDTH * scale * pain * share;
    canvas.strokeRect(0, 0, width, height);
  }
}

/** The page's style must give the canvas its size. */
export function createHordeView(canvas: HTMLCanvasElement): HordeView {
  const [screen, terrain] = [new Screen(canvas), new Terrain()];
  let effects = new Effects();
  let frames = 0;
  let drawnAt = 0;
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
      screen.lookAt(moment.hero, frame.reducesMotion ? 0 : effects.shake);
      effects.advance(screen, run, frame.news, frame.seconds);

      terrain.draw(screen, run.arena);
      drawWebs(screen, run);
      drawCoins(screen, run, moment);
      drawMines(screen, run);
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
      if (effects.pain > 0 && !frame.reducesMotion) drawPain(screen, effects.pain);
      drawArrows(screen, run, moment);

      const ahead = screen.spare === SPRITES_A_FRAME && CROWD_FRAMES[frames++ % CROWD_FRAMES.length];
      if (ahead) screen.spriteOf(...ahead);
    },
    reset() {
      effects = new Effects();
      last.tick = Number.NaN;
    },
  };
}
