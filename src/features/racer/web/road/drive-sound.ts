import { range, sum } from "#kernel/numbers.ts";
import { type HeldLoop, holdLoop, playTone, type Tone } from "#platform/public/client.ts";
import type { Motion } from "../../rules/driving/car.ts";
import { GAS } from "../../rules/driving/tuning.ts";
import { gearAt, revsAt } from "./engine.ts";
import { TURN } from "./pen.ts";
import { type Rolling, skidOf } from "./trails.ts";

const chime = (pitch: number, fade = 0.18): Tone => ({ pitch, hold: 0.05, fade, volume: 0.7 });
const tune = (apart: number, ...pitches: number[]): [Tone, number][] =>
  pitches.map((pitch, at) => [chime(pitch, at === pitches.length - 1 ? 0.5 : 0.15), at * apart]);

/** Each is tones with their delays in seconds. */
const CUES = {
  countdown: [[{ pitch: 440, wave: "square", hold: 0.1, fade: 0.06, volume: 0.3 }, 0]],
  go: [[{ pitch: 880, wave: "square", hold: 0.3, fade: 0.2, volume: 0.3 }, 0]],
  ahead: tune(0.07, 784, 1175),
  behind: tune(0.09, 392, 311),
  finish: tune(0.09, 523, 659, 784, 1047),
  medal: tune(0.11, 784, 1047, 1319, 1047, 1319, 1568).map(([tone, delay]) => [tone, delay + 0.45]),
} satisfies Record<string, [Tone, number][]>;

const CRASH: Tone = { pitch: 70, wave: "noise", hold: 0.04, fade: 0.25, slide: -0.4, noise: 2, volume: 1.1 };
const KNOCK: Tone = { pitch: 95, hold: 0.02, fade: 0.1, slide: -0.6, noise: 1 };
const PUSH: Tone = {
  pitch: 160,
  wave: "saw",
  attack: 0.04,
  hold: 0.12,
  fade: 0.35,
  slide: 2.5,
  noise: 1.5,
  volume: 0.4,
};
/** In metres a second into a wall, and milliseconds between two hits that are heard. */
const HITS = { knock: 1.5, crash: 8, apart: 180 };

/** Six cylinders that are not quite even, at the red line. Whole hertz, so that a second of it loops without a seam. */
function engineWave(seconds: number): number {
  const partials = range(14).map(
    (at) => (Math.sin(TURN * 90 * (at + 1) * seconds + at * at) * (at % 3 === 2 ? 1.8 : 0.7)) / (at + 2),
  );
  return Math.tanh(sum(partials) * 1.6) * (0.85 + 0.15 * Math.sin(TURN * 45 * seconds));
}

function squealWave(seconds: number): number {
  const waver = 3 * Math.sin(TURN * 13 * seconds) + 1.6 * Math.sin(TURN * 47 * seconds) + Math.random() * 0.9;
  return Math.sin(TURN * 880 * seconds + waver) * 0.6 + Math.sin(TURN * 1370 * seconds + waver * 1.4) * 0.3;
}

let rumbleLevel = 0;

function rumbleWave(): number {
  rumbleLevel += (Math.random() * 2 - 1 - rumbleLevel) * 0.12;
  return rumbleLevel * 3;
}

export type Cue = keyof typeof CUES;

export function playCue(name: Cue): void {
  for (const [tone, delay] of CUES[name]) playTone(tone, delay);
}

export interface DriveSound {
  /** Call it each frame. The car falls silent when the calls stop. */
  update(motion: Rolling & Pick<Motion, "boost">, pedals: number): void;
  cue(name: Cue): void;
  /** Ends the car's noise, until the next `update`. */
  stop(): void;
}

/** The page must use `useSoundSetting`, `Volume` or `MuteButton`, or it stays silent. */
export function createDriveSound(): DriveSound {
  let loops: Record<"engine" | "squeal" | "rumble", HeldLoop> | undefined;
  let [gear, shiftedAt, hitAt, lastBoost] = [0, 0, 0, 0];

  const update: DriveSound["update"] = (motion, pedals) => {
    loops ??= { engine: holdLoop(engineWave), squeal: holdLoop(squealWave), rumble: holdLoop(rumbleWave) };
    const { surface, hit, boost } = motion;
    const [now, speed, skid] = [performance.now(), Math.hypot(motion.vx, motion.vy), skidOf(motion, pedals)];
    const next = gearAt(speed, gear);
    if (next > gear) shiftedAt = now;
    gear = next;
    const isPulling = (pedals & GAS) !== 0 && now - shiftedAt > 90;
    const revving = isPulling ? (speed < 1 ? 0.4 : 0.04 + skid * 0.08) : 0;
    loops.engine.set(revsAt(speed, gear) + revving, isPulling ? 0.17 : 0.09);

    const isLoose = surface === "grass" || surface === "gravel";
    loops.squeal.set(
      surface === "ice" ? 1.7 : 0.85 + skid * 0.25,
      isLoose ? 0 : skid * (surface === "ice" ? 0.025 : 0.075),
    );
    const roughness = hit > 0 ? 0.3 : isLoose ? 0.16 + skid * 0.1 : 0.03 + Math.min(1, boost * 3) * 0.12;
    loops.rumble.set(
      surface === "grass" ? 0.45 : surface === "gravel" ? 1.1 : 2,
      roughness * Math.min(1, speed / 30),
    );

    if (hit > HITS.knock && now - hitAt > HITS.apart) {
      playTone(hit > HITS.crash ? CRASH : KNOCK);
      hitAt = now;
    }
    if (boost > 0 && lastBoost === 0) playTone(PUSH);
    lastBoost = boost;
  };

  return {
    update,
    cue: playCue,
    stop() {
      for (const loop of Object.values(loops ?? {})) loop.stop();
      loops = undefined;
    },
  };
}
