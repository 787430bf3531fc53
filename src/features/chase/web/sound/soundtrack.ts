import { useEffect } from "react";
import { perform, playLoop, playTone, prepareTone, type Tune } from "#platform/public/client.ts";
import type { State } from "../../rules/classic/state.ts";
import { TICKS_PER_SECOND } from "../../rules/classic/tuning.ts";
import { TUNES, type TuneName } from "./music.ts";
import { SOUNDS } from "./sounds.ts";

const recordings = new Map<Tune, AudioBuffer>();

/** Each makes one sound or tune. */
export const soundJobs: (() => unknown)[] = [
  ...Object.values(SOUNDS).map((tone) => () => prepareTone(tone)),
  ...Object.values(TUNES).map((tune) => () => recordings.set(tune, perform(tune))),
];

export function playHappenings({ happenings, countdown }: State): void {
  if (countdown % TICKS_PER_SECOND === TICKS_PER_SECOND - 1) playTone(SOUNDS.count);
  for (const happening of happenings)
    playTone(SOUNDS[happening.what === "appear" ? happening.kind : happening.what]);
}

export function useTune(name: TuneName | undefined): void {
  useEffect(() => {
    const recording = name && recordings.get(TUNES[name]);
    return recording && playLoop(recording);
  }, [name]);
}
