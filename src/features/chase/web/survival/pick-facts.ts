// What a pick changes. The numbers come from trying it, so they cannot drift from the rules.
import { formatNumber } from "#platform/public/shared.ts";
import {
  EVOLVED,
  PASSIVE_LEVELS,
  PASSIVES,
  type PassiveId,
  TREATS,
  WEAPON_IDS,
  WEAPON_LEVELS,
  WEAPONS,
  type WeaponId,
} from "../../rules/survival/arsenal.ts";
import { bonusOf, dashEveryOf, fullHealthOf, statsOf } from "../../rules/survival/build.ts";
import { take } from "../../rules/survival/picks.ts";
import type { Pick, Survival } from "../../rules/survival/state.ts";
import { SECOND, SURVIVAL } from "../../rules/survival/tuning.ts";
import { weaponName } from "./words.ts";

export interface PickFacts {
  name: string;
  text: string;
  label: string;
  /** The level that it gives, of how many. */
  pips?: [number, number];
  /** `loss` is a word for a change that is for the worse. */
  changes: { name: string; from?: string; to: string; loss?: string }[];
  /** The evolution that it is half of, and the other half, unless there is no room left for that. */
  leadsTo?: { text: string; other: WeaponId | PassiveId; isOwned: boolean };
}

type Figures = Record<string, string>;

const COUNTED: Record<WeaponId, string> = {
  blaster: "Shots",
  firegun: "Flames",
  fist: "Fists",
  laser: "Beams",
  mines: "Puffballs",
  spark: "Jumps",
  frost: "Rings",
};

const seconds = (ticks: number): string => `${(ticks / SECOND).toFixed(2)} s`;
const percent = (share: number): string => `${Math.round(share * 100)}%`;

const PASSIVE_FIGURES: Record<PassiveId, (bonus: number, run: Survival) => Figures> = {
  boots: (bonus) => ({ Speed: percent(1 + bonus) }),
  heart: (_, run) => ({ "Full health": String(Math.round(fullHealthOf(run))) }),
  shell: (bonus) => ({ "Damage taken": percent(1 - bonus) }),
  might: (bonus) => ({ Damage: percent(1 + bonus) }),
  clock: (bonus) => ({ Attacks: percent(1 + bonus) }),
  lens: (bonus) => ({ Reach: percent(1 + bonus) }),
  magnet: (bonus) => ({ Pull: percent(1 + bonus) }),
  spring: (_, run) => ({ "Dash every": seconds(dashEveryOf(run)) }),
  herb: (bonus) => ({ "Health a minute": String(Math.round(bonus * 60)) }),
};

function figuresOf(run: Survival, pick: Pick): Figures {
  if (pick.kind === "passive") return PASSIVE_FIGURES[pick.id](bonusOf(run, pick.id), run);
  if (pick.kind === "treat")
    return { Health: String(Math.ceil(run.player.health)), Score: formatNumber(run.score) };
  const weapon = run.weapons.find(({ id }) => id === pick.id);
  if (!weapon) return {};
  const { damage, every, count, size } = statsOf(run, weapon);
  return {
    Damage: String(damage),
    Every: seconds(every),
    ...((count > 1 || pick.level > 1) && { [COUNTED[pick.id]]: String(count) }),
    Reach: String(Math.round(size)),
  };
}

/** The figures that are better when they are lower, and what a rise means. */
const RISES: Record<string, string> = { Every: "slower", "Dash every": "slower", "Damage taken": "more" };

function lossOf(name: string, from: string | undefined, to: string): string | undefined {
  const amountOf = (figure: string): number => Number(figure.replace(/[^\d.]/g, ""));
  const rise = amountOf(to) - amountOf(from ?? to);
  if (name in RISES) return rise > 0 ? RISES[name] : undefined;
  return rise < 0 ? "less" : undefined;
}

function changesOf(run: Survival, pick: Pick): PickFacts["changes"] {
  const { player, weapons, passives } = run;
  const tried = { ...run, ...structuredClone({ player, weapons, passives }), news: undefined };
  take(tried, pick);
  const before = figuresOf(run, pick);
  return Object.entries(figuresOf(tried, pick))
    .map(([name, to]) => ({ name, from: before[name], to, loss: lossOf(name, before[name], to) }))
    .filter(({ from, to }) => from !== to);
}

function leadOf(run: Survival, pick: Pick): PickFacts["leadsTo"] {
  if (pick.kind === "weapon") {
    const { evolution } = WEAPONS[pick.id];
    if (!evolution || pick.level === EVOLVED) return undefined;
    const other = evolution.partner;
    const isOwned = other in run.passives;
    if (!isOwned && Object.keys(run.passives).length >= SURVIVAL.slots.passives) return undefined;
    const text = `After level ${WEAPON_LEVELS}, with ${PASSIVES[other].name}: ${evolution.name}`;
    return { text, other, isOwned };
  }
  const other = WEAPON_IDS.find((id) => WEAPONS[id].evolution?.partner === pick.id);
  const isOwned = run.weapons.some(({ id }) => id === other);
  if (!other || (!isOwned && run.weapons.length >= SURVIVAL.slots.weapons)) return undefined;
  const text = `Evolves ${WEAPONS[other].name} into ${weaponName({ id: other, level: EVOLVED })}`;
  return { text, other, isOwned };
}

export function factsOf(run: Survival, pick: Pick): PickFacts {
  const facts = { changes: changesOf(run, pick), leadsTo: leadOf(run, pick) };
  if (pick.kind === "treat") return { ...facts, ...TREATS[pick.id], label: "Treat" };
  const label = pick.level === 1 ? `New ${pick.kind}` : `Level ${pick.level}`;
  if (pick.kind === "passive")
    return { ...facts, ...PASSIVES[pick.id], label, pips: [pick.level, PASSIVE_LEVELS] };
  const { name, text, evolution } = WEAPONS[pick.id];
  if (evolution && pick.level === EVOLVED) return { ...facts, ...evolution, label: "Evolution" };
  return { ...facts, name, text, label, pips: [pick.level, WEAPON_LEVELS] };
}
