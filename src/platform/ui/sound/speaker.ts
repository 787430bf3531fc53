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
