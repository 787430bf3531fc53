export const STYLES = ["normal", "careful", "aggressive"] as const;
export type Style = (typeof STYLES)[number];

/** `docs/racer.md` shows what these numbers come to over a career. */
export const TUNING = {
  seats: { min: 2, max: 10, withHouse: 6 },
  racesThatCountPerDay: 30,
  /** How many friendlies pay a driver in full each day. See `pay.ts`. */
  friendlies: { perRival: 3, perDay: 6, houseDriversBelow: 4 },
  paidPlaces: 5,
  brokenAt: 100,
  /** The share of price and upgrades that a sale brings, before repairs. */
  resale: 0.6,
  /** The price of a part's first and second upgrade, as a share of the car's. There is no third. */
  upgradePrices: [0.12, 0.2],
  /** What a sector takes a car with no levels at all. */
  sectorMs: { straight: 1050, exit: 1300, corner: 1500 },
  pacePerLevel: 0.04,
  paceLostPerDamage: 0.001,
  /** How far a driver's pace swings either way, for a whole race, a lap and a sector. */
  luck: { race: 0.022, lap: 0.03, sector: 0.07 },
  styles: {
    normal: { pace: 1, damage: 1, spinsPerCorner: 0 },
    careful: { pace: 0.988, damage: 0.5, spinsPerCorner: 0 },
    aggressive: { pace: 1.018, damage: 1.5, spinsPerCorner: 0.016 },
  },
  spinMs: 2400,
  /** Races that people drive themselves. A bot of skill 0 laps like a beginner, and one of 1 near the author time. */
  driven: {
    laps: { least: 2, most: 3 },
    /** In the order of the grid. */
    houseSkills: [0.2, 0.55, -0.2, 0.4, -0.05],
    skillPerLevel: 0.03,
    absentSkill: 0.3,
    /** How long after the winner a Quick Race may be finished. */
    graceSeconds: 90,
    /** On a map with this `damageToTake`, a point from walls and contact is a point of damage. */
    usualDamage: 6,
  },
} as const;
