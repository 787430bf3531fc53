export const TICKS_PER_SECOND = 60;
/** Places and speeds are whole numbers of this part of a pixel. */
export const UNIT = 256;
/** In pixels. */
export const ARENA = { width: 960, height: 600 };

export const DIFFICULTIES = ["easy", "normal", "hard"] as const;
export type Difficulty = (typeof DIFFICULTIES)[number];
export const POWER_UPS = ["white", "red", "blue", "green", "yellow", "life"] as const;
export type PowerUp = (typeof POWER_UPS)[number];
export const WEAPONS = ["firegun", "fist", "laser"] as const;
export type Weapon = (typeof WEAPONS)[number] | "blaster";
export const KINDS = ["slime", "bat", "crab", "boar", "ghost", "spider", "eye", "imp", "golem"] as const;
export type Kind = (typeof KINDS)[number] | "boss";

/** Radii and distances are in pixels, speeds in units a tick, times in ticks, and factors in percent. */
export const TUNING = {
  longestGame: 3600 * TICKS_PER_SECOND,
  countdown: 180,
  catchesPerLevel: 3,
  catchesPerKind: 2,
  bossEvery: 5,
  points: { catch: 100, kill: 50, boss: 1000 },
  difficulties: {
    easy: { speed: 86, health: -1, score: 70 },
    normal: { speed: 100, health: 0, score: 100 },
    hard: { speed: 114, health: 1, score: 130 },
  },
  player: { radius: 15, speed: 900, lives: 3, mostLives: 5, safety: 120 },
  catchable: { radius: 16, speed: 720, speedPerLevel: 8, topSpeed: 800, alarmAt: 230, wallRoom: 70 },
  monsters: {
    slime: { radius: 20, speed: 520, health: 3, flies: false },
    bat: { radius: 16, speed: 610, health: 3, flies: true },
    crab: { radius: 20, speed: 680, health: 4, flies: false },
    boar: { radius: 22, speed: 620, health: 5, flies: false },
    ghost: { radius: 19, speed: 730, health: 4, flies: true },
    spider: { radius: 18, speed: 640, health: 4, flies: false },
    eye: { radius: 18, speed: 770, health: 4, flies: true },
    imp: { radius: 17, speed: 600, health: 5, flies: false },
    golem: { radius: 27, speed: 550, health: 7, flies: false },
    boss: { radius: 42, speed: 560, health: 8, flies: false },
  },
  monster: {
    levelsPerHealth: 3,
    speedPerLevel: 7,
    speedPerReturn: 12,
    topSpeed: 1150,
    emerge: 45,
    stun: 40,
    returnAfter: 300,
  },
  /** Blue, green and yellow change a speed by `step`, within `least` and `most`. */
  pace: { step: 8, least: 70, most: 140 },
  shot: { every: 60, speed: 3000 },
  weapons: {
    blaster: { damage: 1, radius: 9 },
    firegun: { damage: 2, radius: 9 },
    laser: { damage: 1, radius: 18 },
    fist: { damage: 0, radius: 0 },
  },
  pickup: { radius: 17, earliest: 30, latest: 330 },
  /** From the player. */
  spawnRoom: { monster: 300, catchable: 280, pickup: 130 },
} as const;

/** A game has one of these layouts. Shots and fliers cross a pond; the rest go round it. */
export const PONDS: readonly (readonly { x: number; y: number; radius: number }[])[] = [
  [
    { x: 270, y: 300, radius: 62 },
    { x: 690, y: 300, radius: 62 },
  ],
  [
    { x: 250, y: 190, radius: 56 },
    { x: 710, y: 410, radius: 56 },
    { x: 670, y: 160, radius: 34 },
    { x: 290, y: 440, radius: 34 },
  ],
  [
    { x: 480, y: 160, radius: 46 },
    { x: 250, y: 390, radius: 56 },
    { x: 710, y: 390, radius: 56 },
  ],
];
