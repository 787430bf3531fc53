import { useEffect, useRef } from "react";
import { playTone, type Tone, useSoundSetting } from "#platform/public/client.ts";
import { ALL_PLACES, countOnStacks, type WholeTable } from "../rules/state.ts";
import type { Play } from "./move-queue.ts";

const SNAP: Tone = { pitch: 320, wave: "noise", volume: 0.16, hold: 0.004, fade: 0.04, noise: 6 };
const THUD: Tone = { pitch: 150, wave: "sine", volume: 0.4, hold: 0.03, fade: 0.1, slide: -1 };
const CHIMES = [523, 659, 784, 1047].map(
  (pitch): Tone => ({ pitch, wave: "sine", volume: 0.22, fade: 0.25 }),
);

function soundChange(before: WholeTable, after: WholeTable): void {
  if (ALL_PLACES.every((place) => before[place].length === after[place].length)) return;
  const snaps = Math.max(1, before.draw.length - after.draw.length);
  for (let at = 0; at < snaps; at++) playTone(SNAP, at * 0.04);
  const stacked = countOnStacks(after) - countOnStacks(before);
  for (const [at, chime] of CHIMES.entries()) if (at < stacked) playTone(chime, 0.1 + at * 0.09);
}

/** Sounds follow from what changed on the table, however the move was made. */
export function useSounds(play: Play, isOn: boolean): void {
  useSoundSetting();
  const last = useRef(play);
  useEffect(() => {
    const before = last.current;
    last.current = play;
    if (!isOn || document.hidden) return;
    if (play.refusal !== before.refusal) playTone(THUD);
    else if (play.game.status === "won" && before.game.status !== "won")
      for (const [at, chime] of [...CHIMES, ...CHIMES].entries()) playTone(chime, 0.3 + at * 0.12);
    else soundChange(before.table, play.table);
  }, [play, isOn]);
}
