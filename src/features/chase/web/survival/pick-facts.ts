// What a pick changes. The numbers come from trying it, so they cannot drift from the rules.
import { msg } from "#kernel/messages.ts";
import { currentLanguage, formatNumber, t } from "#platform/public/shared.ts";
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
import {
  bonusOf,
  dashEveryOf,
  evolutionOf,
  fullHealthOf,
  statsOf,
  weaponSlotsOf,
} from "../../rules/survival/build.ts";
import { take } from "../../rules/survival/picks.ts";
import { RELICS } from "../../rules/survival/relics.ts";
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

interface Figure {
  name: string;
  amount: number;
  shown: string;
  /** For one that is better when it is lower: what a rise means. */
  rise?: string;
}

const COUNTED: Record<WeaponId, string> = {
  blaster: msg("Shots"),
  firegun: msg("Flames"),
  fist: msg("Fists"),
  laser: msg("Beams"),
  mines: msg("Puffballs"),
  spark: msg("Jumps"),
  frost: msg("Rings"),
};

function whole(name: string, amount: number): Figure {
  return { name, amount, shown: formatNumber(Math.round(amount)) };
}

function percent(name: string, amount: number): Figure {
  return { name, amount, shown: amount.toLocaleString(currentLanguage(), { style: "percent" }) };
}

function interval(name: string, amount: number): Figure {
  const seconds = (amount / SECOND).toLocaleString(currentLanguage(), {
    minimumFractionDigits: 2,
    maximumFractionDigits: 2,
  });
  return { name, amount, shown: t("{seconds} s", { seconds }), rise: t("slower") };
}

const PASSIVE_FIGURES: Record<PassiveId, (bonus: number, run: Survival) => Figure> = {
  boots: (bonus) => percent(t("Speed"), 1 + bonus),
  heart: (_, run) => whole(t("Full health"), fullHealthOf(run)),
  shell: (bonus) => ({ ...percent(t("Damage taken"), 1 - bonus), rise: t("more") }),
  might: (bonus) => percent(t("Damage"), 1 + bonus),
  clock: (bonus) => percent(t("Attacks"), 1 + bonus),
  lens: (bonus) => percent(t("noun|Reach"), 1 + bonus),
  magnet: (bonus) => percent(t("noun|Pull"), 1 + bonus),
  spring: (_, run) => interval(t("Dash every"), dashEveryOf(run)),
  herb: (bonus) => whole(t("Health a minute"), bonus * 60),
};

function figuresOf(run: Survival, pick: Pick): Figure[] {
  if (pick.kind === "passive") return [PASSIVE_FIGURES[pick.id](bonusOf(run, pick.id), run)];
  if (pick.kind === "treat")
    return [whole(t("Health"), Math.ceil(run.player.health)), whole(t("Score"), run.score)];
  const weapon = run.weapons.find(({ id }) => id === pick.id);
  if (pick.kind === "relic" || !weapon) return [];
  const { damage, every, count, size } = statsOf(run, weapon);
  return [
    whole(t("Damage"), damage),
    interval(t("interval|Every"), every),
    ...(count > 1 || pick.level > 1 ? [whole(t(COUNTED[pick.id]), count)] : []),
    whole(t("noun|Reach"), size),
  ];
}

function changesOf(run: Survival, pick: Pick): PickFacts["changes"] {
  const { player, weapons, passives, relics, dice } = run;
  const tried = {
    ...run,
    ...structuredClone({ player, weapons, passives, relics, dice }),
    monsters: [],
    news: undefined,
  };
  take(tried, pick);
  const before = figuresOf(run, pick);
  return figuresOf(tried, pick).flatMap(({ name, amount, shown, rise }) => {
    const from = before.find((figure) => figure.name === name);
    if (from?.shown === shown) return [];
    const gain = amount - (from?.amount ?? amount);
    const isLoss = rise ? gain > 0 : gain < 0;
    return { name, from: from?.shown, to: shown, loss: isLoss ? (rise ?? t("less")) : undefined };
  });
}

function leadOf(run: Survival, pick: Pick): PickFacts["leadsTo"] {
  if (pick.kind === "weapon") {
    const evolution = evolutionOf(run, pick.id);
    if (!evolution || pick.level === EVOLVED) return undefined;
    const other = evolution.partner;
    const isOwned = other in run.passives;
    if (!isOwned && Object.keys(run.passives).length >= SURVIVAL.slots.passives) return undefined;
    const names = { partner: t(PASSIVES[other].name), evolution: t(evolution.name) };
    const text = t("After level {level}, with {partner}: {evolution}", { level: WEAPON_LEVELS, ...names });
    return { text, other, isOwned };
  }
  const other = WEAPON_IDS.find((id) => evolutionOf(run, id)?.partner === pick.id);
  const isOwned = run.weapons.some(({ id }) => id === other);
  if (!other || (!isOwned && run.weapons.length >= weaponSlotsOf(run))) return undefined;
  const names = { weapon: t(WEAPONS[other].name), evolution: weaponName({ id: other, level: EVOLVED }) };
  return { text: t("Evolves {weapon} into {evolution}", names), other, isOwned };
}

export function factsOf(run: Survival, pick: Pick): PickFacts {
  const facts = (
    { name, text }: { name: string; text: string },
    label: string,
    pips?: PickFacts["pips"],
  ): PickFacts => ({
    name: t(name),
    text: t(text),
    label,
    pips,
    changes: changesOf(run, pick),
    leadsTo: leadOf(run, pick),
  });
  if (pick.kind === "treat") return facts(TREATS[pick.id], t("noun|Treat"));
  if (pick.kind === "relic") return facts(RELICS[pick.id], t("Relic"));
  const { level } = pick;
  const label =
    level > 1 ? t("Level {level}", { level }) : pick.kind === "weapon" ? t("New weapon") : t("New passive");
  if (pick.kind === "passive") return facts(PASSIVES[pick.id], label, [level, PASSIVE_LEVELS]);
  if (level === EVOLVED) return facts(WEAPONS[pick.id].evolution, t("Evolution"));
  return facts(WEAPONS[pick.id], label, [level, WEAPON_LEVELS]);
}
