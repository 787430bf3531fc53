import { useEffect } from "react";
import { range } from "#kernel/numbers.ts";
import { perform, playLoop, playTone, type Tone } from "#platform/public/client.ts";
import { KICK, SNARE, TUNES, type TuneName } from "./music.ts";
import { DRUM_ROLL_MS } from "./reveal.ts";

/** Tones, each after so many seconds. */
type Jingle = [Tone, number][];

const BELL: Tone = { pitch: 523.25, wave: "sine", hold: 0.04, fade: 0.35 };
const HORN: Tone = { pitch: 261.63, wave: "saw", attack: 0.015, hold: 0.09, fade: 0.1, volume: 0.4 };
const LONG_HORN: Tone = { ...HORN, hold: 0.55, fade: 0.6, volume: 0.3 };
const CYMBAL: Tone = { pitch: 2800, wave: "noise", hold: 0.04, fade: 1.3, noise: 9, volume: 0.35 };

/** Notes in semitones above the tone's pitch, `gap` seconds apart. Without a gap they are a chord. */
function notes(tone: Tone, semitones: number[], gap = 0, from = 0): Jingle {
  return semitones.map((note, at) => [{ ...tone, pitch: tone.pitch * 2 ** (note / 12) }, from + at * gap]);
}

const ROLL_STROKES = 60;

const JINGLES = {
  count: notes(BELL, [-5]),
  go: [...notes(LONG_HORN, [7, 12, 19]), [KICK, 0]],
  tick: notes({ ...BELL, wave: "square", fade: 0.05, volume: 0.3 }, [12]),
  lead: notes(BELL, [7, 12, 19], 0.07),
  finish: notes(BELL, [0, 7, 12, 19, 24], 0.055),
  out: notes({ ...HORN, slide: -0.6, fade: 0.25 }, [0, -6], 0.14),
  time: [...notes(LONG_HORN, [-12, -5, 0, 1]), [CYMBAL, 0]],
  winner: [...notes(HORN, [7, 7, 7], 0.13), ...notes(LONG_HORN, [4, 7, 12, 16], 0, 0.39), [CYMBAL, 0.39]],
  nobody: notes({ ...HORN, hold: 0.28, slide: -0.05 }, [-2, -3, -4, -5], 0.42),
  tally: notes({ ...BELL, fade: 0.06, volume: 0.5 }, range(20), 0.07),
  shuffle: notes({ ...BELL, pitch: 260, hold: 0.2, slide: 3, volume: 0.6 }, [0, 7]),
  step: [...notes(HORN, [2, 7], 0.13), ...notes(LONG_HORN, [2, 7, 11], 0, 0.26), [KICK, 0.26]],
  roll: range(ROLL_STROKES).map((at) => [
    { ...SNARE, volume: 0.15 + (0.6 * at) / ROLL_STROKES },
    (at * DRUM_ROLL_MS) / ROLL_STROKES / 1000,
  ]),
  champion: [
    [CYMBAL, 0],
    [KICK, 0],
    ...notes(LONG_HORN, [0, 7, 12, 16]),
    ...notes(HORN, [12, 12, 12], 0.14, 0.8),
    ...notes({ ...LONG_HORN, hold: 0.2, fade: 0.2 }, [8, 12, 15], 0, 1.22),
    ...notes({ ...LONG_HORN, hold: 0.2, fade: 0.2 }, [10, 14, 17], 0, 1.64),
    ...notes(LONG_HORN, [0, 12, 16, 19], 0, 2.06),
    [CYMBAL, 2.06],
  ],
} satisfies Record<string, Jingle>;

export type JingleName = keyof typeof JINGLES;

export function play(name: JingleName): void {
  for (const [tone, after] of JINGLES[name]) playTone(tone, after);
}

const POPS = notes({ ...BELL, fade: 0.12, slide: 6 }, [0, 2, 4, 7, 9, 12, 14, 16]);

/** Each arrival is a note higher than the last. */
export function playArrival(count: number): void {
  const pop = POPS[count % POPS.length];
  if (pop) playTone(...pop);
}

/** Plays it when it is first named, and again whenever `cue` changes. */
export function useJingle(name: JingleName | false | undefined, cue: string | number = 0): void {
  const occasion = name && `${name} ${cue}`;
  useEffect(() => {
    if (occasion && name) play(name);
  }, [occasion, name]);
}

const performed = new Map<TuneName, AudioBuffer>();

export function useTune(name: TuneName | false): void {
  useEffect(() => {
    if (!name) return;
    const buffer = performed.get(name) ?? perform(TUNES[name]);
    performed.set(name, buffer);
    return playLoop(buffer);
  }, [name]);
}
