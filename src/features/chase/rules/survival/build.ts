// What a player's picks come to.
import { must } from "#kernel/must.ts";
import { PASSIVES, type PassiveId, WEAPONS, type WeaponStats, WHETSTONE } from "./arsenal.ts";
import { CHARACTERS } from "./cast.ts";
import type { Survival, Weapon } from "./state.ts";
import { SURVIVAL } from "./tuning.ts";

export function bonusOf({ passives }: Survival, id: PassiveId): number {
  return (passives[id] ?? 0) * PASSIVES[id].perLevel;
}

export function fullHealthOf(run: Survival): number {
  return SURVIVAL.player.health * CHARACTERS[run.character].health + bonusOf(run, "heart");
}

export function speedOf(run: Survival): number {
  return SURVIVAL.player.speed * CHARACTERS[run.character].speed * (1 + bonusOf(run, "boots"));
}

export function dashEveryOf(run: Survival): number {
  return Math.round(SURVIVAL.dash.every / (CHARACTERS[run.character].dashes + bonusOf(run, "spring")));
}

export function statsOf(run: Survival, { id, level }: Weapon): WeaponStats {
  const { damage, every, count, size } = must(WEAPONS[id].levels[level - 1]);
  return {
    damage: Math.round(damage * (1 + bonusOf(run, "might") + run.whetstones * WHETSTONE)),
    every: Math.round(every / (1 + bonusOf(run, "clock"))),
    count,
    size: size * (1 + bonusOf(run, "lens")),
  };
}

export function heal(run: Survival, health: number): void {
  run.player.health = Math.min(fullHealthOf(run), run.player.health + health);
}
