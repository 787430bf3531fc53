// A run is plain data that `step` changes in place, since a replay moves millions of monsters. `structuredClone` copies it.
import { must } from "#kernel/must.ts";
import type { PassiveId, TreatId, WeaponId } from "./arsenal.ts";
import { type ArenaId, CHARACTERS, type CharacterId, type Circle } from "./cast.ts";
import { DANGER_TUNING } from "./danger-levels.ts";
import { expectFractions, type Point } from "./geometry.ts";
import type { RelicId } from "./relics.ts";
import { FIELD, FULL_MINUTES, MINUTE, type MonsterKind, SURVIVAL } from "./tuning.ts";
import { SURVIVAL_VERSION, versionOf } from "./versions.ts";

export interface Terms {
  seed: number;
  character: CharacterId;
  arena: ArenaId;
  /** Until the last boss comes. */
  minutes: number;
  /** The latest, unless one is named. */
  rulesVersion?: number;
  /** From 0, which it is unless one is named. */
  danger?: number;
  /** The relics that no chest holds, since its player has yet to unlock them. */
  lockedRelics?: RelicId[];
}

export interface Player extends Point {
  /** Its last step. */
  dx: number;
  dy: number;
  /** The unit vector along which it last ran. */
  facing: Point;
  health: number;
  /** Ticks left: of being safe, of this dash, and until every charge of the dash is back. */
  safe: number;
  dashing: number;
  dashIn: number;
  /** The ticks at which it was last hurt, and from which a soap bubble guards it. */
  hurtAt: number;
  bubbleAt: number;
  hasRisen: boolean;
}

export interface Monster extends Circle {
  id: number;
  kind: MonsterKind;
  isElite: boolean;
  hasChest: boolean;
  flies: boolean;
  /** Its last step. */
  dx: number;
  dy: number;
  speed: number;
  bite: number;
  health: number;
  fullHealth: number;
  /** Ticks left of each. A `rushing` monster keeps to `rushX` and `rushY`, once it is no longer `still`. */
  emerging: number;
  still: number;
  rushing: number;
  rushX: number;
  rushY: number;
  /** The tick from which it can use its trick again, and how often it has. */
  readyAt: number;
  tricks: number;
  slowedUntil: number;
  hitAt: number;
  punchedAt: number;
}

export interface Golden extends Point {
  dx: number;
  dy: number;
  /** Ticks for which it can still sprint. Below 0 it pants. */
  breath: number;
  cameAt: number;
  slowedUntil: number;
}

export interface Shot extends Point {
  dx: number;
  dy: number;
  left: number;
  damage: number;
  /** How many more monsters it can hit, and the last that it did. */
  hits: number;
  lastHit: number;
}

/** A monster's shot. */
export interface Orb extends Point {
  dx: number;
  dy: number;
  left: number;
  damage: number;
}

/** An announced attack: a circle, or with a `length` a lane from there along `way`. It lands when `left` reaches 0. */
export interface Warning extends Circle {
  way: Point;
  length: number;
  left: number;
  ticks: number;
  /** 0 where the monster's own charge does the harm. */
  damage: number;
  /** The monster whose death calls it off, or 0. */
  by: number;
}

export type PickupKind = "coin" | "heart" | "magnet" | "freeze" | "chest";
export interface Pickup extends Point {
  kind: PickupKind;
  /** How many coins it is. */
  worth: number;
  isPulled: boolean;
}

export type Pick =
  | { kind: "weapon"; id: WeaponId; level: number }
  | { kind: "passive"; id: PassiveId; level: number }
  | { kind: "relic"; id: RelicId }
  | { kind: "treat"; id: TreatId };

export interface Weapon {
  id: WeaponId;
  level: number;
  readyIn: number;
}

export type DamageSource = WeaponId | "dash" | "relics";
export type WaveShape = "ring" | "wall" | "swarm" | "pincer";

/** What happened in a tick, for the eye and the ear. */
export type News =
  | ({ what: "hit"; damage: number; by: DamageSource } & Point)
  | ({ what: "kill"; kind: MonsterKind; isElite: boolean } & Circle)
  | ({ what: "burst" | "frost" | "blast" | "slam" | "landing" | "keg" | "brambles" | "phoenix" } & Circle)
  | ({ what: "flame" | "beam"; way: Point; length: number } & Point)
  | { what: "spark" | "blink" | "glove"; path: Point[] }
  | { what: "hurt"; damage: number }
  | { what: "pickup"; kind: PickupKind }
  | { what: "wave"; shape: WaveShape; kind: MonsterKind }
  | { what: "elite" | "boss"; kind: MonsterKind }
  | { what: "picked"; pick: Pick }
  | { what: "shot" | "dash" | "golden" | "catch" | "warning" | "reroll" | "bubble" | "escape" };

/** Taken every five seconds, for the chart of a run. */
export interface Sample {
  tick: number;
  health: number;
  level: number;
  kills: number;
  monsters: number;
}

/** Each has numbers of its own, so that what one player does leaves the waves and the picks of a seed alike. */
export type Die = "waves" | "picks" | "rest";

export interface Survival extends Required<Terms> {
  tick: number;
  dice: Record<Die, number>;
  player: Player;
  weapons: Weapon[];
  passives: Partial<Record<PassiveId, number>>;
  relics: RelicId[];
  whetstones: number;
  monsters: Monster[];
  nextId: number;
  /** The part of a monster that the waves still owe, and how many of the set pieces have come. */
  owed: number;
  mitesOwed: number;
  setPieces: number;
  golden: Golden | undefined;
  goldenIn: number;
  shots: Shot[];
  mines: (Point & { laidAt: number })[];
  fires: (Point & { until: number })[];
  orbs: Orb[];
  warnings: Warning[];
  webs: (Circle & { until: number })[];
  pickups: Pickup[];
  /** While there is one, the clock stands. */
  offer: Pick[] | undefined;
  /** How many offers there have been, and how many of them were rerolled. */
  offers: number;
  rerolls: number;
  level: number;
  kills: number;
  coins: number;
  /** Those gathered in the last tick, with the Midas glove. */
  coinsToStrike: number;
  bosses: number;
  dashes: number;
  /** The longest that the player has gone without being hurt. */
  unhurtTicks: number;
  /** The score before the danger level's share. */
  points: number;
  score: number;
  damage: Partial<Record<DamageSource, number>>;
  samples: Sample[];
  /** `escaped`: the last boss outlived the overtime. */
  ending: "won" | "died" | "escaped" | undefined;
  /** Set it to a list to have news added; whoever reads it empties it. */
  news: News[] | undefined;
}

export function newRun(terms: Terms): Survival {
  const { seed, character, arena, minutes, rulesVersion = SURVIVAL_VERSION, danger = 0 } = terms;
  const { health, weapon } = CHARACTERS[character];
  const player = {
    x: FIELD.width / 2,
    y: FIELD.height / 2,
    dx: 0,
    dy: 0,
    facing: { x: 1, y: 0 },
    health: SURVIVAL.player.health * health,
    safe: 0,
    dashing: 0,
    dashIn: 0,
    hurtAt: 0,
    bubbleAt: 0,
    hasRisen: false,
  };
  expectFractions(player, ["x", "y", "dx", "dy", "health"]);
  return {
    seed,
    character,
    arena,
    minutes,
    rulesVersion,
    danger,
    lockedRelics: terms.lockedRelics ?? [],
    tick: 0,
    dice: { waves: seed | 0, picks: seed ^ 0x3c6ef372, rest: seed ^ 0x510e527f },
    player,
    weapons: [{ id: weapon, level: 1, readyIn: 0 }],
    passives: {},
    relics: [],
    whetstones: 0,
    monsters: [],
    nextId: 1,
    owed: 0,
    mitesOwed: 0,
    setPieces: 0,
    golden: undefined,
    goldenIn: 60,
    shots: [],
    mines: [],
    fires: [],
    orbs: [],
    warnings: [],
    webs: [],
    pickups: [],
    offer: undefined,
    offers: 0,
    rerolls: 0,
    level: 1,
    kills: 0,
    coins: 0,
    coinsToStrike: 0,
    bosses: 0,
    dashes: 0,
    unhurtTicks: 0,
    points: 0,
    score: 0,
    damage: {},
    samples: [],
    ending: undefined,
    news: undefined,
  };
}

/** A whole number from 0 up to, but not including, `bound`: a counter through MurmurHash3's last step. */
export function roll({ dice }: Survival, die: Die, bound: number): number {
  dice[die] = (dice[die] + 0x9e3779b9) | 0;
  let bits = Math.imul(dice[die] ^ (dice[die] >>> 16), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return ((bits ^ (bits >>> 16)) >>> 0) % bound;
}

export function rollOne<Item>(run: Survival, die: Die, items: readonly Item[]): Item {
  return must(items[roll(run, die, items.length)]);
}

export function earn(run: Survival, points: number): void {
  run.points += points;
  run.score = Math.floor((run.points * (100 + run.danger * DANGER_TUNING.scorePercent)) / 100);
}

export function rerollsLeft(run: Survival): number {
  return versionOf(run).rerolls - run.rerolls;
}

/** A short run goes through the waves faster, though not through all of them: there is less time to grow in. */
export function paceOf({ minutes }: Terms): number {
  return Math.sqrt(FULL_MINUTES / minutes);
}

/** How far through a full run's waves it is, in minutes. */
export function stageOf(run: Survival): number {
  return (Math.min(run.tick, run.minutes * MINUTE) * paceOf(run)) / MINUTE;
}

/** How many times its first health a monster has by now. */
export function toughnessOf(run: Survival): number {
  const [stage, { growth }] = [stageOf(run), SURVIVAL];
  return 1 + stage * growth.health + stage * stage * growth.healthSquared;
}

export function lastTickOf({ minutes }: { minutes: number }): number {
  return Math.round(minutes * MINUTE * (1 + SURVIVAL.overtime));
}
