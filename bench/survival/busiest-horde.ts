// Runs in a page. The last minute's waves, kept at the most monsters that a field holds, against the strongest build.
import { EVOLVED, PASSIVE_LEVELS } from "#features/chase/rules/survival/arsenal.ts";
import { fullHealthOf } from "#features/chase/rules/survival/build.ts";
import { ahead, HEADINGS, heading } from "#features/chase/rules/survival/geometry.ts";
import { spawn } from "#features/chase/rules/survival/spawning.ts";
import { newRun, roll, rollOne, type Survival } from "#features/chase/rules/survival/state.ts";
import { step } from "#features/chase/rules/survival/step.ts";
import {
  FULL_MINUTES,
  KEYS,
  MINUTE,
  type MonsterKind,
  SECOND,
  SURVIVAL,
} from "#features/chase/rules/survival/tuning.ts";
import { createHordeView, type HordeView } from "#features/chase/web/horde/horde-view.ts";
import { must } from "#kernel/must.ts";
import { range, sum } from "#kernel/numbers.ts";

const KINDS: MonsterKind[] = ["slime", "bat", "crab", "boar", "ghost", "spider", "eye", "imp", "golem"];
const DRAW_CALLS = ["drawImage", "putImageData", "fill", "stroke", "fillRect", "strokeRect"];
const COPIES = 10;
const LAP = [KEYS.right, KEYS.down, KEYS.left, KEYS.up];
/** The horde gathers unseen, and then the view has time to settle on its sharpness and make its sprites. */
const FRAMES = { gathering: 4 * SECOND, warming: 8 * SECOND, measured: 6 * SECOND };

export interface HordeFrames {
  /** In milliseconds: the tick with the calls that draw, and from each frame to the next. */
  script: number[];
  apart: number[];
  /** In milliseconds, on average: the tick alone, and copying its state as a worker would have to. */
  tick: number;
  copy: number;
  /** Of the canvas, in a frame. */
  drawCalls: number;
  /** The canvas's pixels to one of the page's, at the end. */
  sharpness: number;
}

export function busiestRun(): Survival {
  const run = newRun({ seed: 1, character: "scout", arena: "glacier", minutes: FULL_MINUTES });
  run.tick = FULL_MINUTES * MINUTE - 1;
  run.setPieces = Number.POSITIVE_INFINITY;
  run.weapons = (["blaster", "firegun", "fist", "laser"] as const).map((id) => ({
    id,
    level: EVOLVED,
    readyIn: 0,
  }));
  run.passives = {
    clock: PASSIVE_LEVELS,
    lens: PASSIVE_LEVELS,
    shell: PASSIVE_LEVELS,
    might: PASSIVE_LEVELS,
  };
  return run;
}

/** Replaces the dead close by, and keeps the player and the dragon alive. */
export function stepCrowded(run: Survival): void {
  while (run.monsters.length < SURVIVAL.mostMonsters)
    spawn(
      run,
      rollOne(run, "rest", KINDS),
      ahead(run.player, heading(roll(run, "rest", HEADINGS)), 150 + roll(run, "rest", 200)),
    );
  for (const monster of run.monsters) if (monster.kind === "dragon") monster.health = monster.fullHealth;
  run.player.health = fullHealthOf(run);
  run.news = [];
  step(run, must(LAP[Math.floor(run.tick / SECOND) % LAP.length]) + KEYS.picks[0]);
}

let scene: { canvas: HTMLCanvasElement; run: Survival; view: HordeView } | undefined;

/** One tick in each of the browser's frames. */
async function play(frames: number): Promise<Pick<HordeFrames, "script" | "apart" | "tick">> {
  const { run, view } = must(scene);
  const [script, apart, ticks]: [number[], number[], number[]] = [[], [], []];
  let last = await new Promise(requestAnimationFrame);
  for (const _ of range(frames)) {
    const now = await new Promise(requestAnimationFrame);
    const from = performance.now();
    stepCrowded(run);
    ticks.push(performance.now() - from);
    view.draw(run, { news: run.news ?? [], share: 1, seconds: 1 / SECOND, reducesMotion: false });
    script.push(performance.now() - from);
    apart.push(now - last);
    last = now;
  }
  return { script, apart, tick: sum(ticks) / frames };
}

export async function warmUp(): Promise<void> {
  const canvas = document.body.appendChild(document.createElement("canvas"));
  canvas.style.cssText = "position: fixed; inset: 0; width: 100%; height: 100%";
  scene = { canvas, run: busiestRun(), view: createHordeView(canvas) };
  for (const _ of range(FRAMES.gathering)) stepCrowded(scene.run);
  await play(FRAMES.warming);
}

async function countDrawCalls(canvas: HTMLCanvasElement): Promise<number> {
  const context = must(canvas.getContext("2d"));
  let calls = 0;
  for (const name of DRAW_CALLS) Object.assign(context, { [name]: () => calls++ });
  await play(SECOND / 2);
  for (const name of DRAW_CALLS) Reflect.deleteProperty(context, name);
  return calls / (SECOND / 2);
}

export async function measure(): Promise<HordeFrames> {
  const { canvas, run } = must(scene);
  const frames = await play(FRAMES.measured);
  const sharpness = canvas.width / canvas.clientWidth;
  const drawCalls = await countDrawCalls(canvas);
  const from = performance.now();
  for (const _ of range(COPIES)) structuredClone(run);
  return { ...frames, copy: (performance.now() - from) / COPIES, drawCalls, sharpness };
}
