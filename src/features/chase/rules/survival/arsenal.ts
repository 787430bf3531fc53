// What a player can pick.
import { msg } from "#kernel/messages.ts";

export interface WeaponStats {
  damage: number;
  /** Ticks between attacks. */
  every: number;
  /** Of shots, fists, beams, mines or jumps. */
  count: number;
  /** The range, or the radius of what it hits. */
  size: number;
}

export const PASSIVES = {
  boots: { name: msg("Swift boots"), text: msg("Run 7% faster"), perLevel: 0.07 },
  heart: { name: msg("Big heart"), text: msg("25 more health"), perLevel: 25 },
  shell: { name: msg("Turtle shell"), text: msg("Take 12% less damage"), perLevel: 0.12 },
  might: { name: msg("Hot pepper"), text: msg("Deal 15% more damage"), perLevel: 0.15 },
  clock: { name: msg("Pocket watch"), text: msg("Attack 12% more often"), perLevel: 0.12 },
  lens: { name: msg("Spyglass"), text: msg("Weapons reach 12% farther"), perLevel: 0.12 },
  magnet: {
    name: msg("Magnet"),
    text: msg("Pull in coins, and catch the golden monster, from farther"),
    perLevel: 0.6,
  },
  spring: {
    name: msg("Coiled spring"),
    text: msg("Dash 25% more often, and hurt what you dash through"),
    perLevel: 0.25,
  },
  herb: { name: msg("Healing herb"), text: msg("Regain 1 health every 3 seconds"), perLevel: 1 / 3 },
};
export type PassiveId = keyof typeof PASSIVES;
export const PASSIVE_LEVELS = 3;

export const WEAPON_IDS = ["blaster", "firegun", "fist", "laser", "mines", "spark", "frost"] as const;
export type WeaponId = (typeof WEAPON_IDS)[number];
/** A weapon at its last level evolves, if the player has its partner. */
export const [WEAPON_LEVELS, EVOLVED] = [5, 6];

export interface WeaponSpec {
  name: string;
  text: string;
  /** From level 1, and last the evolved weapon's. */
  levels: WeaponStats[];
  /** `since` is the first version of the rules that has it. */
  evolution: { name: string; text: string; partner: PassiveId; since?: number };
}

function levels(...rows: [damage: number, every: number, count: number, size: number][]): WeaponStats[] {
  return rows.map(([damage, every, count, size]) => ({ damage, every, count, size }));
}

export const WEAPONS: Record<WeaponId, WeaponSpec> = {
  blaster: {
    name: msg("Blaster"),
    text: msg("Shoots at the nearest monsters"),
    levels: levels(
      [12, 44, 1, 380],
      [12, 46, 2, 380],
      [18, 42, 2, 380],
      [21, 40, 3, 400],
      [26, 38, 4, 420],
      [23, 20, 4, 460],
    ),
    evolution: {
      name: msg("Hailstorm"),
      text: msg("A stream of shots that pass through monsters"),
      partner: "clock",
    },
  },
  firegun: {
    name: msg("Firegun"),
    text: msg("Burns a way through, wherever you run"),
    levels: levels(
      [11, 36, 1, 135],
      [16, 34, 1, 145],
      [23, 32, 1, 155],
      [31, 30, 1, 170],
      [42, 28, 1, 185],
      [56, 24, 2, 215],
    ),
    evolution: {
      name: msg("Dragon's breath"),
      text: msg("Longer flames, ahead and behind"),
      partner: "lens",
    },
  },
  fist: {
    name: msg("Flying fists"),
    text: msg("Circle you, and knock monsters back"),
    levels: levels(
      [11, 24, 2, 72],
      [14, 24, 3, 76],
      [22, 22, 3, 80],
      [28, 22, 4, 86],
      [38, 20, 5, 92],
      [54, 16, 7, 108],
    ),
    evolution: {
      name: msg("Bodyguard"),
      text: msg("A wall of fists that also swats shots"),
      partner: "shell",
    },
  },
  laser: {
    name: msg("Laser"),
    text: msg("Cuts a line through to the toughest monster"),
    levels: levels(
      [26, 110, 1, 420],
      [40, 104, 1, 440],
      [58, 96, 1, 460],
      [82, 88, 1, 480],
      [115, 80, 1, 500],
      [150, 70, 4, 540],
    ),
    evolution: { name: msg("Prism"), text: msg("Four beams at once"), partner: "might" },
  },
  mines: {
    name: msg("Puffballs"),
    text: msg("Drop behind you, and burst under whatever follows"),
    levels: levels(
      [22, 100, 1, 68],
      [32, 90, 1, 74],
      [44, 80, 1, 82],
      [60, 70, 1, 90],
      [82, 60, 1, 100],
      [105, 38, 1, 122],
    ),
    evolution: {
      name: msg("Fairy ring"),
      text: msg("A trail of huge puffballs that slow what they hit"),
      partner: "boots",
    },
  },
  spark: {
    name: msg("Chain spark"),
    text: msg("Jumps from monster to monster, and stuns them"),
    levels: levels(
      [11, 80, 3, 230],
      [17, 76, 4, 240],
      [26, 72, 5, 250],
      [38, 66, 7, 260],
      [60, 56, 9, 280],
      [64, 50, 18, 320],
    ),
    evolution: {
      name: msg("Thunderstorm"),
      text: msg("Forks into three bolts, which jump farther"),
      partner: "magnet",
      since: 2,
    },
  },
  frost: {
    name: msg("Frost ring"),
    text: msg("Slows all that is near, the golden monster too"),
    levels: levels(
      [7, 130, 1, 120],
      [12, 122, 1, 132],
      [19, 114, 1, 144],
      [32, 104, 1, 158],
      [52, 92, 1, 175],
      [84, 84, 1, 205],
    ),
    evolution: {
      name: msg("Deep winter"),
      text: msg("Freezes monsters solid for a moment"),
      partner: "heart",
      since: 2,
    },
  },
};

export const ATTACKS = {
  shot: { speed: 9, radius: 7, pierceEvolved: 2, push: 5 },
  /** The cosine of half its angle. */
  flame: { cone: 0.74, push: 6 },
  /** `turn` is in 64ths of a circle a tick. */
  fist: { radius: 19, turn: 0.55, push: 20 },
  beam: { radius: 15 },
  mine: { arms: 20, trigger: 26, lasts: 600, push: 16, slows: 90 },
  spark: { jump: 130, stuns: 24, evolved: { forks: 3, jump: 170 } },
  frost: { slows: 80, freezesEvolved: 34 },
  dash: { radius: 36, damagePerLevel: 30, push: 24 },
} as const;

/** Offered when there is too little else. */
export const TREATS = {
  feast: { name: msg("Feast"), text: msg("Regain half your health") },
  whetstone: { name: msg("Whetstone"), text: msg("Deal 4% more damage") },
  purse: { name: msg("Purse"), text: msg("500 points") },
};
export type TreatId = keyof typeof TREATS;
export const WHETSTONE = 0.04;
