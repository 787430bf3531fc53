// Who plays, and where. A character trades one strength for another, so none is ahead on a board.
import { msg } from "#kernel/messages.ts";
import type { WeaponId } from "./arsenal.ts";
import { expectFractions } from "./geometry.ts";
import type { DashId, MonsterKind } from "./tuning.ts";

export const CHARACTER_IDS = ["scout", "ember", "bruno", "wisp"] as const;
export type CharacterId = (typeof CHARACTER_IDS)[number];

export interface Character {
  name: string;
  text: string;
  weapon: WeaponId;
  dash: { id: DashId; text: string };
  /** Each is a share of the usual. */
  health: number;
  speed: number;
  dashes: number;
}

export const CHARACTERS: Record<CharacterId, Character> = {
  scout: {
    name: msg("Scout"),
    text: msg("Good at everything"),
    weapon: "blaster",
    dash: { id: "roll", text: msg("Can dash twice in a row") },
    health: 1,
    speed: 1,
    dashes: 1,
  },
  ember: {
    name: msg("Ember"),
    text: msg("Quick, and easily hurt"),
    weapon: "firegun",
    dash: { id: "blaze", text: msg("Dashes leave a trail of fire") },
    health: 0.9,
    speed: 1.06,
    dashes: 1,
  },
  bruno: {
    name: msg("Bruno"),
    text: msg("Tough, and slow"),
    weapon: "fist",
    dash: { id: "slam", text: msg("Dashes end in a slam that stuns") },
    health: 1.35,
    speed: 0.95,
    dashes: 0.85,
  },
  wisp: {
    name: msg("Wisp"),
    text: msg("Frail, and always ready to dash"),
    weapon: "spark",
    dash: { id: "blink", text: msg("Blinks over anything, and stuns what lay between") },
    health: 0.9,
    speed: 1,
    dashes: 1.35,
  },
};

export const ARENA_IDS = ["meadow", "graveyard", "glacier"] as const;
export type ArenaId = (typeof ARENA_IDS)[number];

export interface Circle {
  x: number;
  y: number;
  radius: number;
}

export interface Arena {
  name: string;
  text: string;
  /** Whoever walks goes round them. There is room to pass between any two. */
  obstacles: Circle[];
  /** Whether they stop shots too. */
  isCover: boolean;
  ice: Circle[];
  /** It turns up in every wave. */
  native: MonsterKind;
}

function circles(...rows: [number, number, number][]): Circle[] {
  return rows.map(([x, y, radius]) => ({ x, y, radius }));
}

const TOMBS = [1, 2, 3, 4, 5]
  .flatMap((row) =>
    [0, 1, 2, 3, 4, 5, 6].map((column) => ({
      x: 225 + column * 300 + (row % 2 ? 0 : 150),
      y: row * 300,
      radius: (row + column) % 4 === 0 ? 52 : 32,
    })),
  )
  .filter(({ x, y }) => y !== 900 || Math.abs(x - 1200) > 250);

export const ARENAS: Record<ArenaId, Arena> = {
  meadow: {
    name: msg("Meadow"),
    text: msg("Open grass, and ponds that only fliers and shots can cross"),
    obstacles: circles(
      [820, 680, 95],
      [1620, 1130, 110],
      [1580, 520, 70],
      [760, 1270, 75],
      [340, 380, 120],
      [2080, 360, 100],
      [2090, 1480, 85],
      [310, 980, 65],
      [1210, 1540, 70],
      [1160, 250, 60],
      [2040, 860, 60],
      [330, 1520, 80],
    ),
    isCover: false,
    ice: [],
    native: "slime",
  },
  graveyard: {
    name: msg("Graveyard"),
    text: msg("Rows of tombs that stop shots, and ghosts that they do not stop"),
    obstacles: TOMBS,
    isCover: true,
    ice: [],
    native: "ghost",
  },
  glacier: {
    name: msg("Glacier"),
    text: msg("Boulders, and sheets of ice on which only a dash turns you"),
    obstacles: circles(
      [930, 560, 55],
      [1500, 1260, 60],
      [420, 900, 70],
      [2000, 900, 70],
      [1250, 220, 50],
      [1130, 1590, 50],
      [240, 240, 60],
      [2170, 1570, 60],
      [1480, 760, 38],
      [930, 1060, 38],
    ),
    isCover: true,
    ice: circles(
      [560, 470, 220],
      [1830, 460, 260],
      [570, 1360, 260],
      [1850, 1320, 200],
      [1200, 1290, 130],
      [1200, 520, 130],
    ),
    native: "crab",
  },
};

// They share the beginning of their shape with the mines.
for (const { obstacles, ice } of Object.values(ARENAS))
  for (const circle of [...obstacles, ...ice]) expectFractions(circle, ["x", "y"]);
