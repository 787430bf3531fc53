// What an account works towards, over many runs, and what that unlocks.
import { msg } from "#kernel/messages.ts";
import { EVOLVED, WEAPON_IDS } from "./arsenal.ts";
import { ARENA_IDS, type ArenaId, CHARACTER_IDS, type CharacterId } from "./cast.ts";
import { RELIC_IDS, type RelicId } from "./relics.ts";
import type { Terms } from "./state.ts";
import type { Summary } from "./summary.ts";
import { FULL_MINUTES, MINUTE, SECOND } from "./tuning.ts";

/** A number is a danger level. What no feat names is open from the start. */
export type Unlockable = CharacterId | ArenaId | RelicId | number;

/** `day` is that of a daily run. */
export type FinishedRun = Summary & Terms & { rulesVersion: number; day?: string };

/** It counts the best of one run, the total of all, or the different things that they had. */
export type Feat = { text: string; goal: number; unlocks?: Unlockable } & (
  | { best(run: FinishedRun): number }
  | { total(run: FinishedRun): number }
  | { different(run: FinishedRun): string[] }
);

export const FEAT_IDS = [
  "level",
  "minutes",
  "win",
  "bosses",
  "catches",
  "dashes",
  "kills",
  "evolutions",
  "chests",
  "daily",
  "coins",
  "unhurt",
  "arsenal",
  "danger1",
  "danger2",
  "danger3",
  "danger4",
  "danger5",
  "arenas",
  "characters",
  "everyEvolution",
  "everyRelic",
  "noRelics",
  "quickWin",
  "score",
] as const;
export type FeatId = (typeof FEAT_IDS)[number];

/** A contest's shorter run is no win for a feat. */
function isWin({ ending, minutes }: FinishedRun): boolean {
  return ending === "won" && minutes === FULL_MINUTES;
}

function winAt(danger: number): (run: FinishedRun) => number {
  return (run) => Number(isWin(run) && (run.danger ?? 0) >= danger);
}

function evolved({ weapons }: FinishedRun): string[] {
  return weapons.flatMap(({ id, level }) => (level === EVOLVED ? [id] : []));
}

/** Roughly in the order in which they are done. */
export const FEATS: Record<FeatId, Feat> = {
  level: { text: msg("Reach level 10"), goal: 10, unlocks: "ember", best: ({ level }) => level },
  minutes: {
    text: msg("Last five minutes"),
    goal: 5,
    unlocks: "graveyard",
    best: ({ ticks }) => Math.floor(ticks / MINUTE),
  },
  win: { text: msg("Beat the dragon"), goal: 1, unlocks: 1, best: winAt(0) },
  bosses: { text: msg("Beat four bosses"), goal: 4, unlocks: "bruno", total: ({ bosses }) => bosses },
  catches: {
    text: msg("Catch the golden monster 100 times"),
    goal: 100,
    unlocks: "carrot",
    total: ({ level }) => level - 1,
  },
  dashes: { text: msg("Dash 750 times"), goal: 750, unlocks: "drum", total: ({ dashes }) => dashes },
  kills: {
    text: msg("Defeat 25,000 monsters"),
    goal: 25_000,
    unlocks: "glacier",
    total: ({ kills }) => kills,
  },
  evolutions: { text: msg("Evolve five different weapons"), goal: 5, unlocks: "wisp", different: evolved },
  chests: { text: msg("Take 15 relics"), goal: 15, unlocks: "satchel", total: ({ relics }) => relics.length },
  daily: {
    text: msg("Play the daily run on three days"),
    goal: 3,
    unlocks: "phoenix",
    different: ({ day, ticks }) => (day && ticks >= MINUTE / 2 ? [day] : []),
  },
  coins: { text: msg("Gather 50,000 coins"), goal: 50_000, unlocks: "glove", total: ({ coins }) => coins },
  unhurt: {
    text: msg("Go four minutes without being hurt"),
    goal: 4,
    unlocks: "anchor",
    best: ({ unhurtTicks }) => Math.floor(unhurtTicks / MINUTE),
  },
  arsenal: {
    text: msg("Hold four evolved weapons at once"),
    goal: 4,
    unlocks: "scythe",
    best: (run) => evolved(run).length,
  },
  danger1: { text: msg("Win at danger 1"), goal: 1, unlocks: 2, best: winAt(1) },
  danger2: { text: msg("Win at danger 2"), goal: 1, unlocks: 3, best: winAt(2) },
  danger3: { text: msg("Win at danger 3"), goal: 1, unlocks: 4, best: winAt(3) },
  danger4: { text: msg("Win at danger 4"), goal: 1, unlocks: 5, best: winAt(4) },
  danger5: { text: msg("Win at danger 5"), goal: 1, best: winAt(5) },
  arenas: {
    text: msg("Win in every arena"),
    goal: ARENA_IDS.length,
    different: (run) => (isWin(run) ? [run.arena] : []),
  },
  characters: {
    text: msg("Win with every character"),
    goal: CHARACTER_IDS.length,
    different: (run) => (isWin(run) ? [run.character] : []),
  },
  everyEvolution: { text: msg("Evolve every weapon"), goal: WEAPON_IDS.length, different: evolved },
  everyRelic: { text: msg("Take every relic"), goal: RELIC_IDS.length, different: ({ relics }) => relics },
  noRelics: {
    text: msg("Win without a relic"),
    goal: 1,
    best: (run) => Number(isWin(run) && run.rulesVersion > 1 && run.relics.length === 0),
  },
  quickWin: {
    text: msg("Beat the dragon within 20 seconds of its coming"),
    goal: 1,
    best: (run) => Number(isWin(run) && run.ticks <= FULL_MINUTES * MINUTE + 20 * SECOND),
  },
  score: { text: msg("Score 150,000 in one run"), goal: 150_000, best: ({ score }) => score },
};

/** For each feat, a count or the things that it has seen, and never more than its goal. */
export type Progress = Partial<Record<FeatId, number | string[]>>;

export function progressOf(run: FinishedRun): Progress {
  return addProgress(
    {},
    Object.fromEntries(
      FEAT_IDS.map((id) => {
        const feat = FEATS[id];
        return [
          id,
          "best" in feat ? feat.best(run) : "total" in feat ? feat.total(run) : feat.different(run),
        ];
      }),
    ),
  );
}

export function amountOf(progress: Progress, id: FeatId): number {
  const kept = progress[id] ?? 0;
  return Array.isArray(kept) ? kept.length : kept;
}

/** Of an account and a run, or of two accounts that become one. */
export function addProgress(first: Progress, second: Progress): Progress {
  const sumOf = (id: FeatId): number | string[] => {
    const feat = FEATS[id];
    if ("different" in feat) {
      const seen = [first[id], second[id]].flatMap((kept) => (Array.isArray(kept) ? kept : []));
      return [...new Set(seen)].slice(0, feat.goal);
    }
    const [one, other] = [amountOf(first, id), amountOf(second, id)];
    return Math.min(feat.goal, "best" in feat ? Math.max(one, other) : one + other);
  };
  return Object.fromEntries(FEAT_IDS.map((id) => [id, sumOf(id)]));
}

export function featsDone(progress: Progress): FeatId[] {
  return FEAT_IDS.filter((id) => amountOf(progress, id) >= FEATS[id].goal);
}

export function featFor(thing: Unlockable): FeatId | undefined {
  return FEAT_IDS.find((id) => FEATS[id].unlocks === thing);
}

export function isOpen(progress: Progress, thing: Unlockable): boolean {
  const id = featFor(thing);
  return !id || amountOf(progress, id) >= FEATS[id].goal;
}
