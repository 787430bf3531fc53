import { useSyncExternalStore } from "react";
import { ZZFX } from "zzfx";
import { synthesize, type Tone, toBuffer } from "./synth.ts";

const { audioContext } = ZZFX;
const output = new GainNode(audioContext, { gain: 0 });
output.connect(audioContext.destination);

// A browser stays silent until the visitor has done something.
for (const gesture of ["pointerup", "keydown"]) addEventListener(gesture, () => audioContext.resume());

const buffers = new WeakMap<Tone, AudioBuffer>();

/** Makes a tone's sound ahead of its first use. It is kept for as long as that object is. */
export function prepareTone(tone: Tone): AudioBuffer {
  const buffer = buffers.get(tone) ?? toBuffer(synthesize(tone));
  buffers.set(tone, buffer);
  return buffer;
}

function start(buffer: AudioBuffer, loop: boolean, delay: number): AudioBufferSourceNode {
  const source = new AudioBufferSourceNode(audioContext, { buffer, loop });
  source.connect(output);
  source.start(audioContext.currentTime + delay);
  return source;
}

function isBlocked(): boolean {
  return audioContext.state !== "running";
}

/** Now, or after `delay` seconds. */
export function playTone(tone: Tone, delay = 0): void {
  // Sounds queued while audio is blocked would all play at the first click.
  if (!isBlocked()) start(prepareTone(tone), false, delay);
}

/** Plays until the function that it gives is called. */
export function playLoop(buffer: AudioBuffer): () => void {
  const source = start(buffer, true, 0);
  return () => source.stop();
}

export interface HeldLoop {
  /** `rate` is 1 at the wave's own pitch. Unless it is set again soon, it fades: a hidden tab draws no frames. */
  set(rate: number, volume: number): void;
  stop(): void;
}

const HELD = { sampleRate: 22_050, glide: 0.03, fadesAfter: 0.3 };
const waves = new WeakMap<object, AudioBuffer>();

/** Loops one second of `wave`, at a pitch and a volume that follow a game. It starts silent. */
export function holdLoop(wave: (seconds: number) => number): HeldLoop {
  const { sampleRate, glide, fadesAfter } = HELD;
  let buffer = waves.get(wave);
  if (!buffer) {
    buffer = new AudioBuffer({ length: sampleRate, sampleRate });
    buffer.copyToChannel(
      Float32Array.from({ length: sampleRate }, (_, at) => wave(at / sampleRate)),
      0,
    );
    waves.set(wave, buffer);
  }
  const source = new AudioBufferSourceNode(audioContext, { buffer, loop: true });
  const level = new GainNode(audioContext, { gain: 0 });
  source.connect(level).connect(output);
  source.start();
  return {
    set(rate, volume) {
      if (isBlocked()) return;
      const now = audioContext.currentTime;
      source.playbackRate.setTargetAtTime(rate, now, glide);
      level.gain.cancelScheduledValues(now).setTargetAtTime(volume, now, glide);
      level.gain.setTargetAtTime(0, now + fadesAfter, glide * 3);
    },
    stop() {
      const now = audioContext.currentTime;
      level.gain.cancelScheduledValues(now).setTargetAtTime(0, now, glide);
      source.stop(now + fadesAfter);
    },
  };
}

/** From 0 to 1. */
export function setLoudness(share: number): void {
  output.gain.value = share ** 2 * 1.5;
}

function watchState(onChange: () => void): () => void {
  audioContext.addEventListener("statechange", onChange);
  return () => audioContext.removeEventListener("statechange", onChange);
}

/** Whether the browser wants a click or a key before it makes any sound. */
export function useIsSoundBlocked(): boolean {
  return useSyncExternalStore(watchState, isBlocked);
}
