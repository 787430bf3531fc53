import {
  EVOLVED,
  PASSIVE_LEVELS,
  PASSIVES,
  type PassiveId,
  WEAPON_IDS,
  WEAPON_LEVELS,
  WEAPONS,
} from "./arsenal.ts";
import { fullHealthOf, heal } from "./build.ts";
import { type Pick, rollOne, type Survival } from "./state.ts";
import { KEYS, SURVIVAL } from "./tuning.ts";

const PASSIVE_IDS = Object.keys(PASSIVES).filter((id): id is PassiveId => id in PASSIVES);
const TREATS: Pick[] = [
  { kind: "treat", id: "feast" },
  { kind: "treat", id: "whetstone" },
  { kind: "treat", id: "purse" },
];

function weaponPicks({ weapons, passives }: Survival): Pick[] {
  return WEAPON_IDS.flatMap((id): Pick[] => {
    const level = (weapons.find((weapon) => weapon.id === id)?.level ?? 0) + 1;
    const partner = WEAPONS[id].evolution?.partner;
    const most = partner && passives[partner] ? EVOLVED : WEAPON_LEVELS;
    const hasRoom = level > 1 || weapons.length < SURVIVAL.slots.weapons;
    return hasRoom && level <= most ? [{ kind: "weapon", id, level }] : [];
  });
}

function passivePicks({ passives }: Survival): Pick[] {
  return PASSIVE_IDS.flatMap((id): Pick[] => {
    const level = (passives[id] ?? 0) + 1;
    const hasRoom = level > 1 || Object.keys(passives).length < SURVIVAL.slots.passives;
    return hasRoom && level <= PASSIVE_LEVELS ? [{ kind: "passive", id, level }] : [];
  });
}

export function isEvolution(pick: Pick): boolean {
  return pick.kind === "weapon" && pick.level === EVOLVED;
}

/** Three different picks. The first is an evolution if one is due, and else a weapon while one can still grow. */
export function makeOffer(run: Survival): Pick[] {
  const weapons = weaponPicks(run);
  const all = [...weapons, ...passivePicks(run)];
  const offer: Pick[] = [];
  while (offer.length < KEYS.picks.length) {
    const lists = offer.length === 0 ? [weapons.filter(isEvolution), weapons, all, TREATS] : [all, TREATS];
    const left = lists.map((picks) => picks.filter((pick) => !offer.includes(pick)));
    offer.push(rollOne(run, "picks", left.find((picks) => picks.length > 0) ?? []));
  }
  return offer;
}

export function take(run: Survival, pick: Pick): void {
  if (pick.kind === "weapon") {
    const owned = run.weapons.find(({ id }) => id === pick.id);
    if (owned) owned.level = pick.level;
    else run.weapons.push({ id: pick.id, level: 1, readyIn: 0 });
  } else if (pick.kind === "passive") run.passives[pick.id] = pick.level;

  if (pick.id === "heart") heal(run, PASSIVES.heart.perLevel);
  if (pick.id === "feast") heal(run, fullHealthOf(run) / 2);
  if (pick.id === "whetstone") run.whetstones++;
  if (pick.id === "purse") run.score += SURVIVAL.points.purse;
  run.offer = undefined;
  // Time to find oneself again.
  run.player.safe = SURVIVAL.player.afterPick;
  run.news?.push({ what: "picked", pick });
}
