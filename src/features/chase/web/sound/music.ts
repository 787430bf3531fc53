import type { Tone, Tune } from "#platform/public/client.ts";

const KICK: Tone = { pitch: 130, wave: "sine", hold: 0.02, fade: 0.09, slide: -2, volume: 1.1 };
const HAT: Tone = { pitch: 3000, wave: "noise", hold: 0, fade: 0.03, noise: 8, volume: 0.14 };
const SNARE: Tone = { pitch: 400, wave: "noise", hold: 0.01, fade: 0.09, noise: 6, volume: 0.3 };

export const TUNES = {
  menu: {
    beatsPerMinute: 104,
    voices: [
      [
        { pitch: 523.25, wave: "sine", fade: 0.45, volume: 0.5 },
        `4 . 7 . 9 7 4 .  0 . 4 . 2 0 -3 .  0 . 5 . 9 . 7 5  2 . 7 . -1 . . .
         4 . 7 . 12 . 9 7  9 . 4 . 0 . 4 .  5 4 2 . 7 . -1 .  0 . . . . . . .`,
      ],
      [
        { pitch: 130.81, hold: 0.1, fade: 0.3, volume: 0.55 },
        `0 . 7 . 12 . 7 .  -3 . 4 . 9 . 4 .  -7 . 0 . 5 . 0 .  -5 . 2 . 7 . 2 .
         0 . 7 . 12 . 7 .  -3 . 4 . 9 . 4 .  -7 . 0 . -5 . 2 .  0 . 7 . 0 . . .`,
      ],
      [HAT, ". . 0 ."],
    ],
  },
  play: {
    beatsPerMinute: 148,
    voices: [
      [
        { pitch: 440, wave: "square", hold: 0.05, fade: 0.14, volume: 0.16 },
        `0 . 3 5 7 . 5 3  0 . 3 . 8 7 3 .  -2 . 3 5 7 . 10 7  5 . 2 . -2 2 5 .
         12 . 10 7 . 7 10 12  8 . 7 3 . 3 5 7  10 7 3 7 10 . 15 .  14 . 10 . 5 7 . .
         . . 7 . 7 5 7 .  . . 8 . 8 7 3 .  . . 7 . 7 5 3 .  2 . 5 . 10 . . .
         0 3 7 12 . 12 10 7  0 3 8 12 . 12 10 8  7 . 10 . 15 14 10 7  5 . 2 . 2 . . .`,
      ],
      [
        { pitch: 110, hold: 0.06, fade: 0.1, volume: 0.7 },
        "0 0 12 0 0 12 0 7  -4 -4 8 -4 -4 8 -4 3  3 3 15 3 3 15 3 10  -2 -2 10 -2 -2 10 -2 5",
      ],
      [KICK, "0 . . . 0 0 . ."],
      [SNARE, ". . 0 ."],
      [HAT, ". 0"],
    ],
  },
  boss: {
    beatsPerMinute: 172,
    voices: [
      [
        { pitch: 329.63, wave: "saw", hold: 0.08, fade: 0.16, volume: 0.24 },
        `0 . . 1 . . 0 .  6 . 7 . 6 . 3 1  0 . . 1 . . 3 .  8 . 7 . 6 7 . .
         12 . . 13 . . 12 .  10 . 8 . 7 . 6 7  12 13 12 8 7 8 7 3  1 . 1 . -1 . . .`,
      ],
      [
        { pitch: 82.41, wave: "saw", hold: 0.05, fade: 0.08, volume: 0.45 },
        "0 0 12 0 0 12 0 1  0 0 12 0 6 6 7 7",
      ],
      [KICK, "0 . 0 . 0 . 0 0"],
      [SNARE, ". . 0 . . . 0 ."],
      [HAT, "0"],
    ],
  },
} satisfies Record<string, Tune>;

export type TuneName = keyof typeof TUNES;
