import { must } from "#kernel/must.ts";
import { playTone, type Tone } from "#platform/public/client.ts";
import { isEvolution } from "../../rules/survival/picks.ts";
import { isBoss } from "../../rules/survival/spawning.ts";
import type { News, Survival } from "../../rules/survival/state.ts";
import { SOUNDS } from "../sound/sounds.ts";
import { Music, transposed } from "./music.ts";

export interface HordeSound {
  /** In every frame, with all the news since the last. */
  update(run: Survival, news: readonly News[]): void;
  /** The music stops with the calls of `update`, and the next takes it up where it was. */
  pause(): void;
  stop(): void;
}

/** A tone, and the seconds that must pass before it is heard again. */
type Cue = [tone: Tone, rest: number];

/** The player's own weapons are quiet, so that a warning or a wound is heard over them. */
const CUES = {
  shot: [{ ...SOUNDS.shot, volume: 0.1 }, 0.14],
  hit: [{ ...SOUNDS.hit, volume: 0.2 }, 0.11],
  kill: [{ pitch: 330, wave: "sine", hold: 0.01, fade: 0.07, slide: -8, volume: 0.5 }, 0.08],
  flame: [{ pitch: 180, wave: "noise", attack: 0.04, hold: 0.06, fade: 0.16, noise: 4, volume: 0.16 }, 0.3],
  beam: [{ pitch: 1300, wave: "saw", hold: 0.05, fade: 0.16, slide: -7, volume: 0.16 }, 0.3],
  spark: [{ pitch: 1700, wave: "rasp", hold: 0.07, fade: 0.05, repeat: 0.02, noise: 2, volume: 0.16 }, 0.3],
  frost: [{ pitch: 1760, wave: "sine", attack: 0.03, fade: 0.4, warble: 14, volume: 0.2 }, 0.5],
  burst: [{ pitch: 150, wave: "sine", fade: 0.18, slide: -1.2, noise: 1, volume: 0.7 }, 0.2],
  blast: [{ pitch: 80, wave: "noise", hold: 0.08, fade: 0.4, slide: -0.2, noise: 2 }, 0.12],
  warning: [{ pitch: 620, wave: "square", hold: 0.14, fade: 0.04, jump: [-150, 0.07], volume: 0.25 }, 0.6],
  dash: [SOUNDS.blink, 0.1],
  hurt: [SOUNDS.hurt, 0.2],
  golden: [{ pitch: 1319, wave: "sine", hold: 0.16, fade: 0.3, jump: [440, 0.08], volume: 0.5 }, 1],
  catch: [SOUNDS.catch, 0.2],
  picked: [SOUNDS.pickup, 0.1],
  pickup: [SOUNDS.pickup, 0.1],
  evolved: [SOUNDS.level, 0.5],
  glove: [{ pitch: 2100, wave: "sine", fade: 0.05, volume: 0.12 }, 0.2],
  blink: [{ pitch: 900, wave: "sine", fade: 0.12, slide: 14, volume: 0.3 }, 0.1],
  slam: [{ pitch: 110, wave: "sine", hold: 0.03, fade: 0.25, slide: -1, noise: 1.2 }, 0.1],
  keg: [{ pitch: 120, wave: "noise", fade: 0.2, slide: -0.6, noise: 2, volume: 0.35 }, 0.3],
  brambles: [{ pitch: 700, wave: "rasp", fade: 0.15, slide: -6, noise: 2, volume: 0.4 }, 0.3],
  bubble: [{ pitch: 500, wave: "sine", fade: 0.09, slide: 30 }, 0.1],
  phoenix: [SOUNDS.level, 0.5],
  landing: [{ pitch: 55, wave: "noise", hold: 0.2, fade: 0.8, slide: -0.1, noise: 2, volume: 1.4 }, 0.5],
  reroll: [{ pitch: 520, wave: "square", hold: 0.15, repeat: 0.04, slide: 6, volume: 0.25 }, 0.1],
  escape: [{ pitch: 1319, wave: "sine", hold: 0.16, fade: 0.3, jump: [-440, 0.08], volume: 0.5 }, 1],
  felled: [SOUNDS.kill, 0.3],
} satisfies Record<string, Cue>;

/** Coins in quick succession climb the tune's own pentatonic scale. */
const COINS = {
  scale: [0, 3, 5, 7, 10, 12, 15, 17, 19, 22, 24].map((note) =>
    transposed({ pitch: 440, wave: "sine", hold: 0.02, fade: 0.13, volume: 0.4 }, note),
  ),
  rest: 0.055,
  fallsAfter: 0.8,
};
const FANFARE = [0, 4, 7, 12, 7, 12, 16].map((note) =>
  transposed({ pitch: 523.25, hold: 0.1, fade: 0.35 }, note),
);
const FANFARE_BEAT = 0.14;

function cueOf(news: News): Cue {
  switch (news.what) {
    case "wave":
    case "elite":
    case "boss":
      return [
        SOUNDS[
          news.kind === "king" || news.kind === "dragon" ? "boss" : news.kind === "mite" ? "slime" : news.kind
        ],
        1,
      ];
    case "kill":
      return news.isElite || isBoss(news) ? CUES.felled : CUES.kill;
    case "picked":
      return isEvolution(news.pick) ? CUES.evolved : CUES.picked;
    default:
      return CUES[news.what];
  }
}

export function createHordeSound(): HordeSound {
  const heardAt = new Map<Tone, number>();
  let music = new Music();
  let coin = { step: 0, at: 0 };
  let wasUnderWay = false;

  function chime(now: number): void {
    if (now - coin.at < COINS.rest) return;
    // At the top it goes round the last few notes.
    const next = coin.step + 1 < COINS.scale.length ? coin.step + 1 : coin.step - 3;
    coin = { step: now - coin.at > COINS.fallsAfter ? 0 : next, at: now };
    playTone(must(COINS.scale[coin.step]));
  }

  function sound([tone, rest]: Cue, now: number): void {
    if (now - (heardAt.get(tone) ?? -rest) < rest) return;
    heardAt.set(tone, now);
    playTone(tone);
  }

  return {
    update(run, news) {
      const now = performance.now() / 1000;
      for (const each of news)
        if (each.what === "pickup" && each.kind === "coin") chime(now);
        else sound(cueOf(each), now);
      if (!run.ending) music.playOn(run, now);
      else if (wasUnderWay && run.ending === "won")
        for (const [at, tone] of FANFARE.entries()) playTone(tone, at * FANFARE_BEAT);
      else if (wasUnderWay) playTone(SOUNDS.death);
      wasUnderWay = !run.ending;
    },
    pause() {
      coin = { step: 0, at: 0 };
    },
    stop() {
      music = new Music();
      wasUnderWay = false;
    },
  };
}
