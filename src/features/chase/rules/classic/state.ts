import {
  ARENA,
  type Difficulty,
  type Kind,
  PONDS,
  type PowerUp,
  TUNING,
  UNIT,
  type WEAPONS,
  type Weapon,
} from "./tuning.ts";

export const KEYS = { up: 1, down: 2, left: 4, right: 8 };

/** The aim is in pixels. */
export interface Input {
  keys: number;
  aimX: number;
  aimY: number;
}

export interface Point {
  x: number;
  y: number;
}

/** `dx` and `dy` are its last step, and so where it faces. */
export interface Body extends Point {
  id: number;
  dx: number;
  dy: number;
}

export interface Monster extends Body {
  kind: Kind;
  wounds: number;
  /** Ticks of hunting, which its way of moving goes by. */
  age: number;
  /** Ticks for which it is still emerging, and neither hurts nor can be hurt. */
  emerging: number;
  stunned: number;
  /** How many came before it since the last catch. */
  returns: number;
  /** Brought by the red power-up. */
  isExtra: boolean;
}

export type Item = PowerUp | (typeof WEAPONS)[number];

/** What happened in one tick, for the pictures and the sounds. */
export type Happening = Point &
  (
    | { what: "level" | "go" | "hurt" | "death" | "shot" | "blink" }
    | { what: "catch"; points: number }
    | { what: "appear" | "hit"; kind: Kind; id: number }
    | { what: "kill"; kind: Kind; points: number }
    | { what: "pickup"; item: Item }
  );

export interface State {
  difficulty: Difficulty;
  layout: number;
  /** Of the random numbers. */
  chance: number;
  lastId: number;
  tick: number;
  isOver: boolean;
  score: number;
  lives: number;
  level: number;
  catches: number;
  /** Ticks left before the level begins. */
  countdown: number;
  player: Body;
  isMoving: boolean;
  safety: number;
  weapon: Weapon;
  reload: number;
  hasShield: boolean;
  isDoubled: boolean;
  playerPace: number;
  monsterPace: number;
  catchable: Body | null;
  monsters: Monster[];
  shots: (Body & { weapon: Weapon })[];
  pickups: (Point & { item: Item })[];
  /** Ticks until this level's power-up, and until the next monster; 0 when none is due. */
  powerUpIn: number;
  monsterIn: number;
  /** Since the last catch. */
  returns: number;
  hasScoredKill: boolean;
  happenings: Happening[];
}

/** A whole number below `bound`, by the mulberry32 generator. It is part of the rules: no library's update may change it. */
export function roll(state: Pick<State, "chance">, bound: number): number {
  state.chance = (state.chance + 0x6d2b79f5) | 0;
  let bits = Math.imul(state.chance ^ (state.chance >>> 15), state.chance | 1);
  bits ^= bits + Math.imul(bits ^ (bits >>> 7), bits | 61);
  return ((bits ^ (bits >>> 14)) >>> 0) % bound;
}

export function percent(value: number, factor: number): number {
  return ((value * factor) / 100) | 0;
}

/** Adds to the score by the difficulty's factor, and gives what was added. */
export function award(state: State, points: number): number {
  const added = percent(points, TUNING.difficulties[state.difficulty].score);
  state.score += added;
  return added;
}

export function newGame(seed: number, difficulty: Difficulty): State {
  const dice = { chance: seed | 0 };
  return {
    difficulty,
    layout: roll(dice, PONDS.length),
    chance: dice.chance,
    lastId: 0,
    tick: 0,
    isOver: false,
    score: 0,
    lives: TUNING.player.lives,
    level: 1,
    catches: 0,
    countdown: TUNING.countdown,
    player: { id: 0, x: (ARENA.width / 2) * UNIT, y: (ARENA.height / 2) * UNIT, dx: 0, dy: UNIT },
    isMoving: false,
    safety: 0,
    weapon: "blaster",
    reload: TUNING.shot.every,
    hasShield: false,
    isDoubled: false,
    playerPace: 100,
    monsterPace: 100,
    catchable: null,
    monsters: [],
    shots: [],
    pickups: [],
    powerUpIn: 0,
    monsterIn: 0,
    returns: 0,
    hasScoredKill: false,
    happenings: [],
  };
}
