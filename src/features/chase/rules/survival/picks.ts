import { EVOLVED, PASSIVE_LEVELS, PASSIVES, type PassiveId, WEAPON_IDS, WEAPON_LEVELS } from "./arsenal.ts";
import { evolutionOf, fullHealthOf, heal, weaponSlotsOf } from "./build.ts";
import { holds, RELIC_IDS, RELIC_TUNING } from "./relics.ts";
import { stunAll } from "./spawning.ts";
import { earn, type Pick, rollOne, type Survival } from "./state.ts";
import { KEYS, SURVIVAL } from "./tuning.ts";

const PASSIVE_IDS = Object.keys(PASSIVES).filter((id): id is PassiveId => id in PASSIVES);
const TREATS: Pick[] = [
  { kind: "treat", id: "feast" },
  { kind: "treat", id: "whetstone" },
  { kind: "treat", id: "purse" },
];

function weaponPicks(run: Survival): Pick[] {
  const { weapons, passives } = run;
  return WEAPON_IDS.flatMap((id): Pick[] => {
    const level = (weapons.find((weapon) => weapon.id === id)?.level ?? 0) + 1;
    const partner = evolutionOf(run, id)?.partner;
    const most = partner && passives[partner] ? EVOLVED : WEAPON_LEVELS;
    const hasRoom = level > 1 || weapons.length < weaponSlotsOf(run);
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

/** Three different picks, each from the first of its lists that has one left. Those `shunned` come only if all else is out. */
function draw(run: Survival, forFirst: Pick[][], usual: Pick[], shunned: Pick[]): Pick[] {
  const fresh = (picks: Pick[]): Pick[] =>
    picks.filter((pick) => isEvolution(pick) || !shunned.some(({ id }) => id === pick.id));
  const offer: Pick[] = [];
  while (offer.length < KEYS.picks.length) {
    const lists = [...(offer.length === 0 ? forFirst.map(fresh) : []), fresh(usual), usual, TREATS];
    const left = lists.map((picks) => picks.filter((pick) => !offer.includes(pick)));
    offer.push(rollOne(run, "picks", left.find((picks) => picks.length > 0) ?? []));
  }
  return offer;
}

/** For a catch. The first is an evolution if one is due, and else a weapon while one can still grow. */
export function makeOffer(run: Survival, shunned: Pick[] = []): Pick[] {
  const weapons = weaponPicks(run);
  return draw(run, [weapons.filter(isEvolution), weapons], [...weapons, ...passivePicks(run)], shunned);
}

export function openChest(run: Survival, shunned: Pick[] = []): Pick[] {
  const left = RELIC_IDS.filter((id) => !holds(run, id) && !run.lockedRelics.includes(id));
  return draw(
    run,
    [],
    left.map((id) => ({ kind: "relic", id })),
    shunned,
  );
}

export function isChest(offer: readonly Pick[]): boolean {
  return offer.some(({ kind }) => kind === "relic");
}

/** It takes a tick, as every input that is stored does, and nothing hurts in that tick. */
export function reroll(run: Survival, offer: Pick[]): void {
  run.rerolls++;
  run.offer = (isChest(offer) ? openChest : makeOffer)(run, offer);
  run.player.safe = SURVIVAL.player.afterPick;
  run.news?.push({ what: "reroll" });
}

function fillSatchel(run: Survival): void {
  const lacking = WEAPON_IDS.filter((id) => !run.weapons.some((weapon) => weapon.id === id));
  run.weapons.push({ id: rollOne(run, "picks", lacking), level: RELIC_TUNING.satchel.level, readyIn: 0 });
}

export function take(run: Survival, pick: Pick): void {
  if (pick.kind === "weapon") {
    const owned = run.weapons.find(({ id }) => id === pick.id);
    if (owned) owned.level = pick.level;
    else run.weapons.push({ id: pick.id, level: 1, readyIn: 0 });
  } else if (pick.kind === "passive") run.passives[pick.id] = pick.level;
  else if (pick.kind === "relic") run.relics.push(pick.id);

  if (pick.id === "heart") heal(run, PASSIVES.heart.perLevel);
  if (pick.id === "feast") heal(run, fullHealthOf(run) / 2);
  if (pick.id === "whetstone") run.whetstones++;
  if (pick.id === "purse") earn(run, SURVIVAL.points.purse);
  if (pick.id === "satchel") fillSatchel(run);
  if (holds(run, "hourglass")) stunAll(run, RELIC_TUNING.hourglass.freezes);
  run.offer = undefined;
  // Time to find oneself again.
  run.player.safe = SURVIVAL.player.afterPick;
  run.news?.push({ what: "picked", pick });
}
