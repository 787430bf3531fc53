import { playTone, type Tone } from "#platform/public/client.ts";
import { SETS, type SetName } from "../../rules/symbols.ts";

/** Semitones above A3, in the order of each set's symbols. Any run of them makes a tune. */
const NOTES: Record<SetName, number[]> = {
  classic: [12, 19, 7, 16],
  alternative: [7, 9, 12, 14, 16],
  numbers: [2, 4, 7, 9, 12, 14, 16, 19, 21, 24],
  arrows: [19, 7, 12, 16],
};

function note(semitones: number): Tone {
  return { pitch: 220 * 2 ** (semitones / 12), attack: 0.01, hold: 0.17, fade: 0.16, volume: 1.3 };
}

const PAD_TONES = new Map(
  Object.entries(NOTES).map(([set, notes]): [string, Tone[]] => [set, notes.map(note)]),
);
const BUZZ: Tone = { pitch: 110, wave: "saw", hold: 0.45, fade: 0.3, slide: -0.08, volume: 0.7 };
const TICK: Tone = { pitch: 880, wave: "sine", hold: 0.02, fade: 0.06, volume: 0.7 };
const FANFARE = [12, 16, 19, 24, 19, 24].map(note);

/** A second tab follows the same game, and should not echo it. */
function play(tone: Tone | undefined, delay = 0): void {
  if (tone && !document.hidden) playTone(tone, delay);
}

export function soundPad(set: SetName, symbol: string): void {
  play(PAD_TONES.get(set)?.[SETS[set].indexOf(symbol)]);
}

export function soundTick(): void {
  play(TICK);
}

export function soundEnding(isWon: boolean): void {
  for (const [at, tone] of (isWon ? FANFARE : [BUZZ]).entries()) play(tone, 0.15 + at * 0.12);
}
