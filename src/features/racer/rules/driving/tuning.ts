// Metres and seconds. A stored drive is its inputs, so any change here or in `car.ts` needs a new `PHYSICS_VERSION`,
// and a new `RACING.version`.

export const PHYSICS_VERSION = 1;
export const TICK_RATE = 60;
export const LONGEST_DRIVE_TICKS = 5 * 60 * TICK_RATE;

export const [GAS, BRAKE] = [1, 2];
export const FULL_LOCK = 100;

/** Each is a share of what asphalt gives; `drag` is the share of its speed that a car loses in a second. */
export const SURFACES = {
  asphalt: { grip: 1, power: 1, drag: 0 },
  boost: { grip: 1, power: 1, drag: 0 },
  gravel: { grip: 0.66, power: 0.95, drag: 0.05 },
  ice: { grip: 0.36, power: 0.55, drag: 0 },
  grass: { grip: 0.7, power: 0.75, drag: 0.62 },
};
export type Surface = keyof typeof SURFACES;

export const DRIVING = {
  /** The car meets a wall as a circle of this radius. */
  radius: 1.2,
  /** With no levels at all, and what each level adds. The turbo counts in tens. */
  topSpeed: { base: 36, perLevel: 2 },
  thrust: { base: 13, perLevel: 0.5, perTurbo: 0.6 },
  grip: { base: 19, perLevel: 1.1 },
  braking: { base: 22, perLevel: 1 },
  /** For each point of damage: the share of thrust and top speed lost, and how far the steering pulls to the left. */
  damage: { power: 0.002, pull: 0.0009 },
  coasting: 3,
  reverse: { thrust: 10, topSpeed: 10 },
  /** Of full lock, in a second: towards the lock, and back from it. */
  wheelSpeed: { out: 6.5, back: 11 },
  tightestTurn: 8,
  /** Full lock asks this much more of the tyres than they have, so the tail steps out; on the brakes, much more. */
  overdrive: { usual: 1.22, braking: 2.4 },
  /** How quickly the body follows the wheel, the tyres take up a sideways speed, and a slide straightens itself. */
  yawResponse: 11,
  tyreStiffness: 11,
  selfAligning: 0.95,
  /** The share of the speed that sliding tyres scrub off which comes back as speed ahead. */
  slideCarry: 0.72,
  /** A slide is a sideways share of the speed above `from`. Held on the gas, it charges a push that comes as it ends. */
  slide: { from: 0.14, until: 0.09, slowest: 14, shortest: 0.3, longest: 1.2, pushSeconds: 0.7 },
  push: { thrust: 9, perTurbo: 0.7, topSpeed: 1.3 },
  boostPad: { seconds: 1.1 },
  /** `loss` is the share of the speed along a wall that a head-on hit would take, and `scrape` what a second on it does. */
  wall: { bounce: 0.25, loss: 0.85, scrape: 1.6, turning: 2.4 },
} as const;

/** What a kind of handling multiplies. The house car has none, and neither have the cars of physics 1. */
export const PLAIN_TRAITS = {
  topSpeed: 1,
  thrust: 1,
  grip: 1,
  braking: 1,
  push: 1,
  /** How far full lock makes the tail step out, and how quickly the body follows the wheel. */
  overdrive: 1,
  agility: 1,
  /** The speed that a slide keeps. */
  slideCarry: 1,
  /** What grass, gravel and walls take of its speed. */
  roughLoss: 1,
  mass: 1,
};
export type Traits = typeof PLAIN_TRAITS;

export const HANDLINGS = ["grip", "drift", "heavy"] as const;
export type HandlingKind = (typeof HANDLINGS)[number];

export const TRAITS: Record<HandlingKind, Traits> = {
  grip: {
    ...PLAIN_TRAITS,
    topSpeed: 0.99,
    grip: 1.1,
    braking: 1.08,
    overdrive: 0.84,
    agility: 1.25,
    push: 0.6,
    mass: 0.85,
  },
  drift: { ...PLAIN_TRAITS, thrust: 1.04, grip: 0.97, overdrive: 1.3, slideCarry: 1.24, push: 1.3 },
  heavy: {
    ...PLAIN_TRAITS,
    topSpeed: 1.05,
    thrust: 0.96,
    grip: 0.97,
    braking: 0.9,
    overdrive: 0.94,
    agility: 0.72,
    roughLoss: 0.55,
    mass: 1.5,
  },
};
