// Classic's tunes, played a note at a time, so that voices can join and the beat can quicken as a run goes on.
import { memoize } from "es-toolkit";
import { playTone, type Tone, type Tune } from "#platform/public/client.ts";
import { isBoss } from "../../rules/survival/spawning.ts";
import type { Survival } from "../../rules/survival/state.ts";
import { MINUTE } from "../../rules/survival/tuning.ts";
import { TUNES } from "../sound/music.ts";

/** Notes are sent so many seconds ahead, which bridges a slow frame. */
const AHEAD = 0.15;
const VOLUME = 0.55;
/** The share of a run from which each voice plays: the tune, the bass, the kick, the snare, the hat, and a descant. */
const JOINS_AT = [0.12, 0, 0.03, 0.25, 0, 0.6];
/** Shares of a tune's own speed. */
const TEMPO = { first: 0.84, last: 1.08, king: 0.92, dragon: 1.04 };

const DESCANT: Tune["voices"][number] = [
  { pitch: 880, wave: "sine", hold: 0.02, fade: 0.12, volume: 0.2 },
  "0 3 7 12 7 3 7 3  -4 0 3 8 3 0 3 0  3 7 10 15 10 7 10 7  -2 2 5 10 5 2 5 2",
];
const RUN_TUNE: Tune = { ...TUNES.play, voices: [...TUNES.play.voices, DESCANT] };

export function transposed(tone: Tone, semitones: number): Tone {
  return { ...tone, pitch: tone.pitch * 2 ** (semitones / 12) };
}

const partsOf = memoize(({ voices }: Tune) =>
  voices.map(([tone, notes]) => {
    const toneOf = memoize((note: string) =>
      transposed({ ...tone, volume: (tone.volume ?? 1) * VOLUME }, Number(note)),
    );
    return notes.split(/\s+/).map((note) => (note === "." ? undefined : toneOf(note)));
  }),
);

/** It is silent unless it is asked to play on in every frame. */
export class Music {
  private tune: Tune = RUN_TUNE;
  private eighth = 0;
  private dueAt = 0;

  playOn(run: Survival, now: number): void {
    const boss = run.monsters.findLast(isBoss);
    const tune = boss ? TUNES.boss : RUN_TUNE;
    const progress = Math.min(1, run.tick / (run.minutes * MINUTE));
    const tempo = boss
      ? TEMPO[boss.kind === "king" ? "king" : "dragon"]
      : TEMPO.first + (TEMPO.last - TEMPO.first) * progress;
    if (tune !== this.tune) [this.tune, this.eighth] = [tune, 0];
    for (this.dueAt = Math.max(this.dueAt, now); this.dueAt < now + AHEAD; this.eighth++) {
      partsOf(tune).forEach((part, voice) => {
        const [tone, joinsAt = 0] = [part[this.eighth % part.length], JOINS_AT[voice]];
        // While the player picks, only the first voices go on.
        const isIn = run.offer ? joinsAt === 0 : boss || progress >= joinsAt;
        if (tone && isIn) playTone(tone, this.dueAt - now);
      });
      this.dueAt += 30 / (tune.beatsPerMinute * tempo);
    }
  }
}
