import { ZZFX } from "zzfx";
import { synthesize, type Tone, toBuffer } from "./synth.ts";

/** A voice's notes are semitones above its pitch, an eighth note each; `.` is a rest. A short voice repeats. */
export interface Tune {
  beatsPerMinute: number;
  voices: [Tone, string][];
}

/** One round of a tune. What rings on past its end is mixed into its start, so it loops without a seam. */
export function perform({ beatsPerMinute, voices }: Tune): AudioBuffer {
  const eighth = Math.round((ZZFX.sampleRate * 30) / beatsPerMinute);
  const parts = voices.map(([tone, notes]) => ({ tone, notes: notes.split(/\s+/) }));
  const length = Math.max(...parts.map(({ notes }) => notes.length));
  const mix = new Float32Array(length * eighth);
  for (const { tone, notes } of parts) {
    for (const note of new Set(notes.filter((each) => each !== "."))) {
      const samples = synthesize({ ...tone, pitch: tone.pitch * 2 ** (Number(note) / 12) });
      for (let beat = 0; beat < length; beat++) {
        if (notes[beat % notes.length] !== note) continue;
        samples.forEach((sample, offset) => {
          const at = (beat * eighth + offset) % mix.length;
          mix[at] = (mix[at] ?? 0) + sample * 0.6;
        });
      }
    }
  }
  return toBuffer(mix);
}
