import type { Tone, Tune } from "#platform/public/client.ts";

export const KICK: Tone = { pitch: 120, wave: "sine", hold: 0.02, fade: 0.11, slide: -1.8, volume: 1.1 };
export const SNARE: Tone = { pitch: 420, wave: "noise", hold: 0.01, fade: 0.08, noise: 6, volume: 0.28 };
const HAT: Tone = { pitch: 3400, wave: "noise", hold: 0, fade: 0.025, noise: 8, volume: 0.11 };
const MALLET: Tone = { pitch: 523.25, wave: "sine", hold: 0.02, fade: 0.26, volume: 0.55 };
const BRASS: Tone = { pitch: 523.25, wave: "saw", attack: 0.02, hold: 0.1, fade: 0.16, volume: 0.2 };
const PLUCK: Tone = { pitch: 261.63, wave: "square", hold: 0.02, fade: 0.08, volume: 0.1 };
const BASS: Tone = { pitch: 130.81, hold: 0.08, fade: 0.12, volume: 0.7 };

/** All are in C, major or minor, so that the jingles fit over any of them. */
export const TUNES = {
  lobby: {
    beatsPerMinute: 122,
    voices: [
      [
        MALLET,
        `7 . 4 7 . 9 7 .  . . 4 . 2 0 . .  9 . 4 9 . 12 9 .  . . 7 . 4 . . .
         5 . 9 12 . 14 12 .  9 . 5 . 9 . . .  11 . 7 11 . 14 . 11  7 . . 5 . 2 . .
         . 0 4 7 12 . 7 .  16 . 14 12 . 7 . .  . 0 4 9 12 . 9 .  16 . 14 12 . 9 . .
         17 . 16 . 14 . 12 .  9 12 . 9 . 5 . .  7 . 9 . 11 . 14 .  . 11 . 7 . . . .`,
      ],
      [
        BASS,
        `0 . . 0 . . -5 .  0 . . 0 . 4 2 0  -3 . . -3 . . 4 .  -3 . . -3 . 0 -3 -5
         -7 . . -7 . . 0 .  -7 . . -7 . -3 -7 -6  -5 . . -5 . . 2 .  -5 . -5 . -3 . -1 .`,
      ],
      [
        PLUCK,
        `. 4 . 7 . 4 . 7  . 4 . 7 . 4 . 7  . 4 . 9 . 4 . 9  . 4 . 9 . 4 . 9
         . 5 . 9 . 5 . 9  . 5 . 9 . 5 . 9  . 2 . 7 . 2 . 7  . 2 . 7 . 2 . 11`,
      ],
      [KICK, "0 . . 0 0 . . ."],
      [SNARE, ". . 0 ."],
      [HAT, ". 0"],
    ],
  },
  race: {
    beatsPerMinute: 140,
    voices: [
      [
        { ...MALLET, volume: 0.4 },
        `0 . . 3 . . 7 .  . . . . 5 3 5 .  0 . . 3 . . 8 .  . . . . 7 5 3 .
         0 . . 5 . . 8 .  . . 12 . 8 . 5 .  7 . . 2 . . -1 .  2 . 7 . . . . .
         . . . . . . . .  . . . . 12 10 7 .  . . . . . . . .  . . . . 12 8 3 .
         . . . . . . . .  . . . . 12 8 5 .  7 . 7 . 11 . 11 .  14 . . 11 . . 7 .`,
      ],
      [
        BASS,
        `0 0 12 0 0 10 0 7  0 0 12 0 0 10 0 7  -4 -4 8 -4 -4 7 -4 3  -4 -4 8 -4 -4 7 -4 3
         -7 -7 5 -7 -7 3 -7 0  -7 -7 5 -7 -7 3 -7 0  -5 -5 7 -5 -5 5 -5 2  -5 -5 7 -5 -1 -1 2 2`,
      ],
      [KICK, "0 ."],
      [SNARE, ". . 0 ."],
      [HAT, ". 0 . 0 . 0 0 0"],
    ],
  },
  hurry: {
    beatsPerMinute: 180,
    voices: [
      [
        { ...PLUCK, volume: 0.16 },
        "12 7 12 15 12 7 12 15  13 8 13 16 13 8 13 16  14 9 14 17 14 9 14 17  19 14 19 23 19 14 19 23",
      ],
      [BASS, "0 0 0 0 0 0 0 0  1 1 1 1 1 1 1 1  2 2 2 2 2 2 2 2  7 7 7 7 7 7 7 7"],
      [KICK, "0 ."],
      [SNARE, ". 0"],
    ],
  },
  victory: {
    beatsPerMinute: 126,
    voices: [
      [
        BRASS,
        `0 . 4 7 12 . . 7  12 . 16 . 12 . . .  9 . 12 . 17 . . 16  14 . 11 . 7 . . .
         0 . 4 7 12 . . 7  12 . 16 . 19 . . .  17 . 16 . 14 . 11 .  12 . . . . . . .`,
      ],
      [
        { ...BRASS, pitch: 261.63 },
        `7 . 7 . 7 . . 4  7 . 12 . 7 . . .  5 . 9 . 12 . . 12  11 . 7 . 2 . . .
         7 . 7 . 7 . . 4  7 . 12 . 16 . . .  9 . 9 . 7 . 5 .  4 . . . . . . .`,
      ],
      [BASS, "0 . -5 . 0 . -5 .  0 . -5 . 0 . 4 .  5 . 0 . 5 . 0 .  -5 . 2 . -5 . -1 ."],
      [KICK, "0 . . ."],
      [SNARE, ". . 0 . . . 0 0"],
    ],
  },
} satisfies Record<string, Tune>;

export type TuneName = keyof typeof TUNES;
