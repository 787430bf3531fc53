// What chests hold. A relic changes a rule, where a passive changes a number.
import { msg } from "#kernel/messages.ts";
import { SECOND } from "./tuning.ts";

export const RELIC_IDS = [
  "keg",
  "brambles",
  "hourglass",
  "bubble",
  "fang",
  "drum",
  "carrot",
  "glove",
  "satchel",
  "anchor",
  "scythe",
  "phoenix",
] as const;
export type RelicId = (typeof RELIC_IDS)[number];

export const RELICS: Record<RelicId, { name: string; text: string }> = {
  keg: { name: msg("Powder keg"), text: msg("Every eighth monster that you defeat blows up") },
  brambles: {
    name: msg("Bramble crown"),
    text: msg("When you are hurt, thorns throw back all that is near"),
  },
  hourglass: { name: msg("Hourglass"), text: msg("Each pick freezes the horde for three seconds") },
  bubble: { name: msg("Soap bubble"), text: msg("Takes a hit for you, and is back 20 seconds later") },
  fang: { name: msg("Vampire fang"), text: msg("Defeating monsters heals you, but they drop no hearts") },
  drum: { name: msg("War drum"), text: msg("A dash fires all your weapons at once") },
  carrot: { name: msg("Golden carrot"), text: msg("The golden monster comes to you") },
  glove: { name: msg("Midas glove"), text: msg("Each coin that you gather strikes the nearest monster") },
  satchel: { name: msg("Satchel"), text: msg("Carry a fifth weapon, and get one now") },
  anchor: { name: msg("Anchor"), text: msg("While you stand still, weapons fire three times as often") },
  scythe: {
    name: msg("Scythe"),
    text: msg("A monster falls with a quarter of its health left, unless it is a boss"),
  },
  phoenix: {
    name: msg("Phoenix feather"),
    text: msg("When you fall, you rise once more in a burst of fire"),
  },
};

/** A `damage` is what it does at the start. It grows as the monsters' health does. */
export const RELIC_TUNING = {
  keg: { oneIn: 8, radius: 85, damage: 12, push: 12 },
  brambles: { radius: 170, damage: 24, push: 90 },
  hourglass: { freezes: 3 * SECOND },
  bubble: { returnsAfter: 20 * SECOND },
  fang: { killsForOne: 14 },
  glove: { reach: 260, damage: 5 },
  satchel: { level: 3 },
  anchor: { pace: 3 },
  scythe: { share: 0.25 },
  phoenix: { health: 0.5, radius: 300, damage: 60, push: 120, safe: 2 * SECOND },
} as const;

export function holds({ relics }: { relics: readonly RelicId[] }, id: RelicId): boolean {
  return relics.length > 0 && relics.includes(id);
}
