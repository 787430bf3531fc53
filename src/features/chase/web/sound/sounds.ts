import type { Tone } from "#platform/public/client.ts";
import type { Kind } from "../../rules/classic/tuning.ts";

const CRIES: Record<Kind, Tone> = {
  slime: { pitch: 140, wave: "sine", hold: 0.12, slide: 5, repeat: 0.09, volume: 1.4 },
  bat: { pitch: 2100, hold: 0.16, slide: -18, repeat: 0.06, volume: 0.5 },
  crab: { pitch: 900, wave: "rasp", hold: 0.15, fade: 0.04, slide: -40, repeat: 0.045, volume: 0.5 },
  boar: { pitch: 95, wave: "saw", hold: 0.2, slide: -1, repeat: 0.13, noise: 0.8 },
  ghost: { pitch: 420, wave: "sine", attack: 0.2, hold: 0.2, fade: 0.4, slide: 0.4, warble: 5 },
  spider: { pitch: 1500, wave: "noise", attack: 0.05, hold: 0.15, repeat: 0.03, noise: 3, volume: 0.5 },
  eye: { pitch: 660, wave: "sine", hold: 0.25, warble: 22 },
  imp: { pitch: 780, wave: "square", hold: 0.25, slide: -7, repeat: 0.08, volume: 0.4 },
  golem: { pitch: 55, wave: "rasp", hold: 0.2, fade: 0.4, noise: 1.5 },
  boss: {
    pitch: 120,
    wave: "saw",
    attack: 0.08,
    hold: 0.5,
    fade: 0.7,
    slide: -0.12,
    noise: 0.9,
    volume: 1.4,
  },
};

export const SOUNDS = {
  ...CRIES,
  count: { pitch: 440, hold: 0.05 },
  go: { pitch: 880, hold: 0.15, fade: 0.2 },
  level: { pitch: 523, hold: 0.3, fade: 0.3, jump: [131, 0.08], repeat: 0.1 },
  catch: { pitch: 988, hold: 0.08, fade: 0.25, jump: [330, 0.06] },
  pickup: { pitch: 392, hold: 0.2, fade: 0.2, jump: [196, 0.04], repeat: 0.06 },
  shot: { pitch: 760, wave: "square", fade: 0.08, slide: -9, volume: 0.25 },
  hit: { pitch: 240, wave: "rasp", fade: 0.08, slide: -3, noise: 1, volume: 0.7 },
  kill: { pitch: 160, wave: "noise", hold: 0.06, fade: 0.35, slide: -0.6, noise: 2 },
  blink: { pitch: 300, wave: "sine", slide: 22, volume: 0.7 },
  hurt: { pitch: 300, wave: "saw", hold: 0.08, fade: 0.25, slide: -1.5, noise: 0.4 },
  death: { pitch: 440, wave: "saw", hold: 0.6, fade: 0.7, jump: [-45, 0.14], repeat: 0.16 },
} satisfies Record<string, Tone>;

export type Sound = keyof typeof SOUNDS;
