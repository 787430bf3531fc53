// What is kept of a run beside its inputs, and what it unlocks.
import { EVOLVED } from "./arsenal.ts";
import type { ArenaId, CharacterId } from "./cast.ts";
import type { Survival, Weapon } from "./state.ts";
import { MINUTE } from "./tuning.ts";

export interface Summary
  extends Pick<
    Survival,
    "score" | "level" | "kills" | "coins" | "bosses" | "passives" | "damage" | "samples"
  > {
  ticks: number;
  /** `left`: the inputs stopped before the run did. */
  ending: NonNullable<Survival["ending"]> | "left";
  weapons: Pick<Weapon, "id" | "level">[];
}

export function summaryOf(run: Survival): Summary {
  const { score, level, kills, coins, bosses, passives, damage, samples, tick: ticks, ending = "left" } = run;
  const weapons = run.weapons.map(({ id, level }) => ({ id, level }));
  return { score, level, kills, coins, bosses, passives, damage, samples, ticks, ending, weapons };
}

export interface Feat {
  unlocks: CharacterId | ArenaId;
  text: string;
  isDone(summary: Summary): boolean;
}

/** What no feat names is open from the start. */
export const FEATS: readonly Feat[] = [
  { unlocks: "ember", text: "Reach level 10", isDone: ({ level }) => level >= 10 },
  { unlocks: "graveyard", text: "Last five minutes", isDone: ({ ticks }) => ticks >= 5 * MINUTE },
  { unlocks: "bruno", text: "Beat a boss", isDone: ({ bosses }) => bosses > 0 },
  {
    unlocks: "wisp",
    text: "Evolve a weapon",
    isDone: ({ weapons }) => weapons.some(({ level }) => level === EVOLVED),
  },
  { unlocks: "glacier", text: "Defeat 4,000 monsters in one run", isDone: ({ kills }) => kills >= 4000 },
];
