import { ZZFX } from "zzfx";
import type { State } from "../../rules/state.ts";
import { TICKS_PER_SECOND } from "../../rules/tuning.ts";
import { perform, TUNES, type TuneName } from "./music.ts";
import { SOUNDS, type Sound } from "./sounds.ts";
import { synthesize, toBuffer } from "./synth.ts";

const { audioContext } = ZZFX;
const output = new GainNode(audioContext, { gain: 0 });
output.connect(audioContext.destination);

// A browser stays silent until the visitor has done something.
for (const gesture of ["pointerup", "keydown"]) addEventListener(gesture, () => audioContext.resume());

const buffers = new Map<string, AudioBuffer>();

/** Each makes one sound or tune. */
export const soundJobs: (() => unknown)[] = [
  ...Object.entries(SOUNDS).map(
    ([name, tone]) =>
      () =>
        buffers.set(name, toBuffer(synthesize(tone))),
  ),
  ...Object.entries(TUNES).map(
    ([name, tune]) =>
      () =>
        buffers.set(`tune/${name}`, toBuffer(perform(tune))),
  ),
];

function start(name: string, loop: boolean): AudioBufferSourceNode {
  const source = new AudioBufferSourceNode(audioContext, { buffer: buffers.get(name), loop });
  source.connect(output);
  source.start();
  return source;
}

function play(sound: Sound): void {
  // Sounds queued while audio is blocked would all play at the first click.
  if (audioContext.state === "running") start(sound, false);
}

export function playHappenings({ happenings, countdown }: State): void {
  if (countdown % TICKS_PER_SECOND === TICKS_PER_SECOND - 1) play("count");
  for (const happening of happenings) play(happening.what === "appear" ? happening.kind : happening.what);
}

/** Plays until the function that it gives is called. */
export function playTune(name: TuneName): () => void {
  const source = start(`tune/${name}`, true);
  return () => source.stop();
}

/** From 0 to 1. */
export function setLoudness(share: number): void {
  output.gain.value = share ** 2 * 1.5;
}
