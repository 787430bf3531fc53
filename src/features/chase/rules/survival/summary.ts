// What is kept of a run beside its inputs.
import type { Survival, Weapon } from "./state.ts";

type Kept = "score" | "level" | "kills" | "coins" | "bosses" | "passives" | "relics" | "damage" | "samples";

export interface Summary extends Pick<Survival, Kept | "dashes" | "unhurtTicks"> {
  ticks: number;
  /** `left`: the inputs stopped before the run did. */
  ending: NonNullable<Survival["ending"]> | "left";
  weapons: Pick<Weapon, "id" | "level">[];
  /** How often the run stood still for a pick, after a catch or at a chest. */
  offers: number;
}

export function summaryOf(run: Survival): Summary {
  const {
    score,
    level,
    kills,
    coins,
    bosses,
    dashes,
    unhurtTicks,
    offers,
    tick: ticks,
    ending = "left",
  } = run;
  const { passives, relics, damage, samples } = run;
  const weapons = run.weapons.map(({ id, level }) => ({ id, level }));
  const counts = { score, level, kills, coins, bosses, dashes, unhurtTicks, offers, ticks };
  return { ...counts, ending, weapons, passives, relics, damage, samples };
}
