// Lengths are in pixels, speeds in pixels a tick, and times in ticks unless a name says otherwise.

export const SECOND = 60;
export const MINUTE = 60 * SECOND;
export const FIELD = { width: 2400, height: 1800 };
export const FULL_MINUTES = 10;
export const KEYS = { up: 1, down: 2, left: 4, right: 8, dash: 16, picks: [32, 64, 128] } as const;
/** All three picks at once ask for three others. */
export const REROLL_KEYS = 32 + 64 + 128;

export const SURVIVAL = {
  mostMonsters: 300,
  /** The share of a run's length that there is to beat the last boss in. */
  overtime: 0.2,
  player: { radius: 13, health: 100, speed: 3, safety: 45, afterPick: 45, inWeb: 0.55, gripOnIce: 0.07 },
  golden: {
    radius: 16,
    speed: 2.6,
    alarmAt: 270,
    wallRoom: 170,
    appearsAt: 430,
    /** It sprints until it is out of breath, and then pants. */
    breath: 260,
    pants: 70,
    /** It is away for longer at each level, and each coin lures it back sooner. */
    away: { first: 150, perLevel: 62, most: 1500, perCoin: 2 },
  },
  /** Nothing hurts while it emerges. One that is left `lostAt` behind comes up again ahead. */
  spawn: { nearest: 400, spread: 140, emerge: 45, stragglerAt: 320, lostAt: 900 },
  /** What a monster's health and bite gain, as shares, by the minute and by its square. */
  growth: { health: 0.06, healthSquared: 0.078, bite: 0.07, speed: 0.018 },
  elite: { health: 16, radius: 1.5, bite: 1.4, points: 25 },
  /** A boss lands so far from the player, and crushes the horde within `crushes` of itself. */
  entrance: { ticks: 150, away: 230, crushes: 150 },
  slowed: 0.45,
  pickups: {
    reach: 62,
    speed: 7,
    mostCoins: 120,
    heals: 25,
    freeze: 4 * SECOND,
    heartOneIn: 320,
    miteCoinOneIn: 3,
  },
  slots: { weapons: 4, passives: 4 },
  points: { second: 5, coin: 2, catch: 150, purse: 500, win: 10_000, secondToSpare: 50 },
} as const;

/** `every` is how long one of its `charges` takes to come back. Nothing hurts for its `ticks`. */
export const DASHES = {
  /** Everyone's, in version 1. */
  plain: { ticks: 11, speed: 9.5, every: 170, charges: 1 },
  roll: { ticks: 11, speed: 9.5, every: 210, charges: 2 },
  blaze: { ticks: 15, speed: 9.5, every: 130, charges: 1 },
  slam: { ticks: 11, speed: 8.5, every: 170, charges: 1 },
  /** It goes no farther after its leap than a run would. */
  blink: { ticks: 22, speed: 3, every: 170, charges: 1 },
} as const;
export type DashId = keyof typeof DASHES;

/** A `damage` is what it does at the start. It grows as the monsters' health does. */
export const DASH_EFFECTS = {
  blaze: { dropsEvery: 3, lasts: 150, radius: 36, burnsEvery: 15, damage: 6 },
  slam: { radius: 115, damage: 9, push: 55, stuns: 50 },
  blink: { length: 150, width: 30, stuns: 60 },
} as const;

/** `push` is how far a blow moves it, against a slime. */
export const MONSTERS = {
  mite: { radius: 10, speed: 0.75, health: 3, bite: 3, push: 1.5, points: 1, flies: false },
  slime: { radius: 15, speed: 1.15, health: 10, bite: 9, push: 1, points: 3, flies: false },
  bat: { radius: 12, speed: 1.9, health: 6, bite: 6, push: 1.3, points: 3, flies: true },
  crab: { radius: 16, speed: 1.65, health: 17, bite: 10, push: 0.8, points: 5, flies: false },
  boar: { radius: 19, speed: 1.1, health: 34, bite: 15, push: 0.4, points: 10, flies: false },
  ghost: { radius: 15, speed: 2.5, health: 15, bite: 10, push: 1, points: 7, flies: true },
  spider: { radius: 15, speed: 4.2, health: 18, bite: 9, push: 0.9, points: 7, flies: false },
  eye: { radius: 15, speed: 1.3, health: 20, bite: 8, push: 1, points: 10, flies: true },
  imp: { radius: 13, speed: 2.35, health: 11, bite: 18, push: 1, points: 7, flies: false },
  golem: { radius: 26, speed: 0.8, health: 90, bite: 18, push: 0.1, points: 20, flies: false },
  king: { radius: 46, speed: 1.2, health: 1000, bite: 18, push: 0, points: 2000, flies: false },
  dragon: { radius: 50, speed: 1.7, health: 3200, bite: 18, push: 0, points: 5000, flies: true },
};
export type MonsterKind = keyof typeof MONSTERS;

export const GAITS = {
  /** It heads for where the player will be. */
  crab: { mostLead: 110 },
  boar: { from: 280, warning: 45, charge: 55, speed: 6.5, rest: 150 },
  /** It all but stops while the player runs at it. */
  ghost: { shy: 0.2 },
  spider: { every: 75, hop: 28, websWithin: 240, webOneIn: 4, web: { radius: 46, lasts: 6 * SECOND } },
  eye: { keeps: 270, every: 260, orb: { speed: 2.6, radius: 8, lasts: 4 * SECOND } },
  imp: { from: 70, fuse: 48, blast: 85 },
  golem: { crumblesInto: 3 },
  king: { every: 210, warning: 70, slam: 130, stomp: 75, guards: 10 },
  dragon: { every: 150, warning: 55, lane: 760, speed: 12, orbs: 16, meteors: 6, meteor: 70 },
} as const;
