// The arena: a whole room in classic's field. The more players there are, the smaller and slower everything in it is.
import { clamp, range } from "#kernel/numbers.ts";
import { distance, isWithin } from "../classic/space.ts";
import { type Body, type Monster, type Point, percent, roll } from "../classic/state.ts";
import { ARENA, type Kind, PONDS, type PowerUp, TICKS_PER_SECOND, UNIT } from "../classic/tuning.ts";

const SECOND = TICKS_PER_SECOND;

/** In classic's units, for figures of full size. */
export const TUNING = {
  seats: { least: 6, most: 40 },
  roundTicks: 120 * SECOND,
  /** The field stands still for this long at the end. */
  lastLookTicks: 3 * SECOND,
  points: { rabbit: 100, catch: 60, second: 5, lastRunner: 100 },
  /** A hunt begins with `calm`, and ends when everyone is caught, or the last runner has held out for `lastStand`. */
  hunt: { calm: 4 * SECOND, lastStand: 5 * SECOND },
  /** The percent of speed that monsters gain with each second of a hunt, so that it ends. */
  hunger: { players: 1, wild: 4 },
  player: { radius: 15, speed: 720, monsterPace: 96, turning: 80, safety: 100, stun: 90 },
  dash: { ticks: 13, pace: 215, rest: 170 },
  /** A rabbit is also caught where it was `trail` ticks ago, which is where a phone shows it. */
  rabbit: {
    radius: 16,
    speed: 560,
    stroll: 30,
    alarmAt: 170,
    wallRoom: 60,
    trail: 9,
    away: 40,
    seatsEach: 6,
  },
  /** The monsters that nobody plays. */
  wild: { radius: 16, speed: 440, emerge: 45, seatsEach: 14, most: 8 },
  pickup: { radius: 20, every: 4 * SECOND, seatsEach: 8, life: 14 * SECOND },
  boost: { ticks: 6 * SECOND, pace: 128 },
  weather: { ticks: 5 * SECOND, snail: 65, frenzy: 120 },
  leaders: 5,
} as const;

export const WILD_KINDS = ["slime", "bat", "crab", "ghost"] as const satisfies Kind[];
/** The range of a stick, along each axis. */
export const FULL_PUSH = 8;

/** Who can pick each up. */
export const TAKERS: Record<PowerUp, "runners" | "monsters" | "all"> = {
  white: "runners",
  green: "runners",
  red: "all",
  blue: "all",
  yellow: "all",
  life: "monsters",
};

export interface Setup {
  seed: number;
}

export interface Player extends Body {
  isMoving: boolean;
  isMonster: boolean;
  /** Ticks left of each. */
  stunned: number;
  safety: number;
  boost: number;
  /** Until the next dash. A dash is the first few of them. */
  rest: number;
  hasShield: boolean;
  isDoubled: boolean;
  score: number;
  place: number;
  rabbits: number;
  catches: number;
  /** How often they have won points at a stroke, and the latest amount. Likewise for power-ups. */
  gains: number;
  lastGain: number;
  pickups: number;
  lastPickup: PowerUp;
}

export interface Rabbit extends Body {
  /** Ticks until it comes back. */
  away: number;
  isFleeing: boolean;
}

export interface Pickup extends Point {
  item: PowerUp;
  /** Ticks for which it still lies there. With none, its place is empty. */
  life: number;
}

export interface State {
  /** Of figures and speeds, in percent. */
  size: number;
  layout: number;
  chance: number;
  tick: number;
  /** Counted from 0. */
  hunt: number;
  huntTick: number;
  /** Ticks for which the last runner must still hold out, or 0 while there are more. */
  lastStand: number;
  /** The seat that was left last in the hunt before, or -1. */
  survivor: number;
  /** Of all monsters, in percent, and the ticks for which it lasts. */
  monsterPace: number;
  paceTicks: number;
  players: Player[];
  wild: Monster[];
  rabbits: Rabbit[];
  pickups: Pickup[];
  leaders: { seat: number; score: number; place: number }[];
}

/** A length or a speed of the tuning, in this arena. */
export function sized({ size }: Pick<State, "size">, value: number): number {
  return percent(value, size);
}

export function isPlaying({ tick }: State): boolean {
  return tick < TUNING.roundTicks;
}

export function isCalm({ huntTick }: State): boolean {
  return huntTick < TUNING.hunt.calm;
}

/** A monster's speed as it is now. */
export function hungry({ huntTick, monsterPace }: State, speed: number, hunger: number): number {
  return percent(percent(speed, 100 + hunger * Math.floor(huntTick / SECOND)), monsterPace);
}

export function isDashing({ rest }: Player): boolean {
  return rest > TUNING.dash.rest - TUNING.dash.ticks;
}

export function canTake({ isMonster }: Player, item: PowerUp): boolean {
  return TAKERS[item] !== (isMonster ? "runners" : "monsters");
}

export function runnersOf({ players }: State): Player[] {
  return players.filter(({ isMonster }) => !isMonster);
}

export function nearest<Thing extends Point>(from: Point, things: readonly Thing[]): Thing | undefined {
  let [found, least]: [Thing | undefined, number] = [undefined, Infinity];
  for (const thing of things) {
    const [x, y] = [thing.x - from.x, thing.y - from.y];
    if (x * x + y * y < least) [found, least] = [thing, x * x + y * y];
  }
  return found;
}

const MARGIN = 45;
const TRIES = 6;

function drySpot(state: State): Point {
  for (;;) {
    const [x = 0, y = 0] = [ARENA.width, ARENA.height].map(
      (side) => (MARGIN + roll(state, side - 2 * MARGIN)) * UNIT,
    );
    const isWet = PONDS[state.layout]?.some((pond) =>
      isWithin({ x, y }, { x: pond.x * UNIT, y: pond.y * UNIT }, pond.radius + 25),
    );
    if (!isWet) return { x, y };
  }
}

/** Of a few random places on dry land, the one that is farthest from all of these. */
export function spotAwayFrom(state: State, others: readonly Point[]): Point {
  const roomAt = (spot: Point): number => distance(spot, nearest(spot, others) ?? spot);
  return range(TRIES)
    .map(() => drySpot(state))
    .reduce((best, spot) => (roomAt(spot) > roomAt(best) ? spot : best));
}

export function newArena({ seed }: Setup, seats: number): State {
  const dice = { chance: seed | 0 };
  const state: State = {
    size: clamp(Math.round(140 / Math.sqrt(Math.sqrt(seats))), 50, 100),
    layout: roll(dice, PONDS.length),
    chance: dice.chance,
    tick: 0,
    hunt: 0,
    huntTick: 0,
    lastStand: 0,
    survivor: -1,
    monsterPace: 100,
    paceTicks: 0,
    players: [],
    wild: [],
    rabbits: [],
    pickups: range(2 + Math.floor(seats / TUNING.pickup.seatsEach)).map(() => ({
      x: 0,
      y: 0,
      item: "white",
      life: 0,
    })),
    leaders: range(Math.min(seats, TUNING.leaders)).map((seat) => ({ seat, score: 0, place: 1 })),
  };
  for (const id of range(seats))
    state.players.push({
      id,
      ...spotAwayFrom(state, state.players),
      dx: 0,
      dy: UNIT,
      isMoving: false,
      isMonster: false,
      stunned: 0,
      safety: 0,
      boost: 0,
      rest: 0,
      hasShield: false,
      isDoubled: false,
      score: 0,
      place: 1,
      rabbits: 0,
      catches: 0,
      gains: 0,
      lastGain: 0,
      pickups: 0,
      lastPickup: "white",
    });
  for (const id of range(Math.ceil(seats / TUNING.rabbit.seatsEach)))
    state.rabbits.push({ id, x: 0, y: 0, dx: 0, dy: UNIT, away: 2 * SECOND, isFleeing: false });
  return state;
}
