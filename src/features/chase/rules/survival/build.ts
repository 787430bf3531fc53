// What a player's picks come to.
import { must } from "#kernel/must.ts";
import {
  PASSIVES,
  type PassiveId,
  WEAPONS,
  type WeaponId,
  type WeaponSpec,
  type WeaponStats,
  WHETSTONE,
} from "./arsenal.ts";
import { CHARACTERS } from "./cast.ts";
import { holds, type RelicId } from "./relics.ts";
import type { Survival, Weapon } from "./state.ts";
import { DASHES, type DashId, SURVIVAL } from "./tuning.ts";
import { versionOf } from "./versions.ts";

export function bonusOf({ passives }: Survival, id: PassiveId): number {
  return (passives[id] ?? 0) * PASSIVES[id].perLevel;
}

export function fullHealthOf(run: Survival): number {
  return SURVIVAL.player.health * CHARACTERS[run.character].health + bonusOf(run, "heart");
}

export function speedOf(run: Survival): number {
  return SURVIVAL.player.speed * CHARACTERS[run.character].speed * (1 + bonusOf(run, "boots"));
}

export function dashOf(run: Survival): DashId {
  return versionOf(run).hasOwnDashes ? CHARACTERS[run.character].dash.id : "plain";
}

export function dashEveryOf(run: Survival): number {
  return Math.round(DASHES[dashOf(run)].every / (CHARACTERS[run.character].dashes + bonusOf(run, "spring")));
}

/** The ticks until a dash can begin. */
export function dashWaitOf(run: Survival): number {
  const { dashIn, dashing } = run.player;
  return Math.max(dashing, dashIn - (DASHES[dashOf(run)].charges - 1) * dashEveryOf(run));
}

/** How many dashes are ready, with the part of the next that has come back. */
export function dashChargesOf(run: Survival): number {
  return Math.max(0, DASHES[dashOf(run)].charges - run.player.dashIn / dashEveryOf(run));
}

export function weaponSlotsOf(build: { relics: readonly RelicId[] }): number {
  return SURVIVAL.slots.weapons + (holds(build, "satchel") ? 1 : 0);
}

export function evolutionOf({ rulesVersion }: Survival, id: WeaponId): WeaponSpec["evolution"] | undefined {
  const { evolution } = WEAPONS[id];
  return (evolution.since ?? 1) <= rulesVersion ? evolution : undefined;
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
