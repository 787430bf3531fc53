import { ZZFX } from "zzfx";

const WAVES = ["sine", "triangle", "saw", "rasp", "noise", "square"] as const;

/** Times are in seconds, pitches in hertz. */
export interface Tone {
  pitch: number;
  wave?: (typeof WAVES)[number];
  volume?: number;
  attack?: number;
  hold?: number;
  fade?: number;
  /** Up or down, steadily. */
  slide?: number;
  /** Added to the pitch after a time, and again after each `repeat`. */
  jump?: [pitch: number, after: number];
  repeat?: number;
  noise?: number;
  /** The speed of a warble. */
  warble?: number;
}

export function synthesize(tone: Tone): Float32Array<ArrayBuffer> {
  const {
    pitch,
    wave = "triangle",
    volume = 1,
    attack = 0.004,
    hold = 0.03,
    fade = 0.12,
    slide = 0,
    jump = [0, 0],
    repeat = 0,
    noise = 0,
    warble = 0,
  } = tone;
  return Float32Array.from(
    ZZFX.buildSamples(
      volume * 0.3,
      0,
      pitch,
      attack,
      hold,
      fade,
      WAVES.indexOf(wave),
      1,
      slide,
      0,
      ...jump,
      repeat,
      noise,
      warble,
    ),
  );
}

export function toBuffer(samples: Float32Array<ArrayBuffer>): AudioBuffer {
  const buffer = new AudioBuffer({ length: samples.length, sampleRate: ZZFX.sampleRate });
  buffer.copyToChannel(samples, 0);
  return buffer;
}
