// The twelve tracks. Ten have the outline of a starter map, kept as data since its generator differs between engines.
import { msg } from "#kernel/messages.ts";
import type { Scenery } from "../maps.ts";
import { type Design, type Patch, type ShortCut, type Spot, USUAL_ROAD } from "./course.ts";
import type { MedalTimes } from "./medals.ts";
import outlines from "./outlines.json" with { type: "json" };
import standards from "./standards.json" with { type: "json" };

export interface Track {
  id: string;
  name: string;
  /** What it teaches, in a sentence. */
  lesson: string;
  /** A change to its design needs the next one, and the old design kept for the times that were driven on it. */
  version: number;
  /** How many medals open it. */
  needs: number;
  design: Design;
  /** From `npm run medals`. */
  medals: MedalTimes;
}

/** The id of a track that a member made begins with this. */
export const USER_TRACK = "user-";

export function isUserTrack(id: string): boolean {
  return id.startsWith(USER_TRACK);
}

interface Row {
  id: keyof typeof outlines;
  name: string;
  scenery: Scenery;
  lesson: string;
  needs: number;
  checkpoints: number[];
  width?: number;
  verge?: number;
  patches?: Patch[];
  shortCuts?: ShortCut[];
}

const pad = (from: number, left: number, right: number): Patch => ({
  surface: "boost",
  from,
  to: from + 1.5,
  across: [left, right],
});

const ROWS: Row[] = [
  {
    id: "old-airfield",
    name: "Old Airfield",
    scenery: "meadow",
    needs: 0,
    width: 18,
    checkpoints: [30, 55, 90],
    lesson: msg("Wide and forgiving. Keep it on the road, and lift for the tight corners."),
  },
  {
    id: "orchard-lanes",
    name: "Orchard Lanes",
    scenery: "meadow",
    needs: 0,
    checkpoints: [27, 59, 88],
    lesson: msg("Bend after bend. Start wide, touch the inside, and finish wide."),
  },
  {
    id: "salt-flats",
    name: "Salt Flats",
    scenery: "desert",
    needs: 0,
    checkpoints: [30, 62, 97],
    patches: [
      pad(22, 0.1, 0.9),
      pad(54, -0.9, -0.1),
      pad(67, -0.4, 0.4),
      pad(93, -0.9, -0.1),
      pad(112, -0.4, 0.4),
    ],
    lesson: msg("Boost pads. Line up for each, and brake earlier than you think."),
  },
  {
    id: "harbour-lights",
    name: "Harbour Lights",
    scenery: "night",
    needs: 2,
    width: 16,
    verge: 1,
    checkpoints: [27, 56, 86],
    lesson: msg("Walls at the road's edge. Braking is quicker than bouncing."),
  },
  {
    id: "switchback-hill",
    name: "Switchback Hill",
    scenery: "meadow",
    needs: 3,
    checkpoints: [20, 42, 63, 95, 120],
    lesson: msg("Hairpins. Tap the brake as you turn, hold the slide on the gas, and get a push out of it."),
  },
  {
    id: "ferry-chicanes",
    name: "Ferry Chicanes",
    scenery: "coast",
    needs: 4,
    checkpoints: [30, 70, 100, 128],
    lesson: msg("Chicanes. Find the straightest way through, and give up the entry for the exit."),
  },
  {
    id: "rattlesnake-canyon",
    name: "Rattlesnake Canyon",
    scenery: "desert",
    needs: 6,
    checkpoints: [20, 52, 90],
    patches: [{ surface: "gravel", from: 14, to: 100 }],
    lesson: msg("Gravel. The car turns late, so turn in early and let it slide."),
  },
  {
    id: "smugglers-cove",
    name: "Smugglers' Cove",
    scenery: "coast",
    needs: 8,
    checkpoints: [18, 50, 106],
    shortCuts: [{ from: 74, to: 96, width: 6.5, surface: "gravel" }],
    lesson: msg("A short cut, narrow and loose. It wins a second, or loses three."),
  },
  {
    id: "polar-speedway",
    name: "Polar Speedway",
    scenery: "snow",
    needs: 10,
    width: 18,
    checkpoints: [20, 52, 87],
    patches: [
      { surface: "ice", from: 30, to: 42 },
      { surface: "ice", from: 62, to: 76 },
      { surface: "ice", from: 98, to: 110 },
    ],
    lesson: msg("Ice in every corner. Do your braking before you reach it."),
  },
  {
    id: "lighthouse-run",
    name: "Lighthouse Run",
    scenery: "coast",
    needs: 13,
    width: 13,
    checkpoints: [36, 76, 100],
    patches: [
      pad(12, -0.5, 0.5),
      pad(40, -0.5, 0.5),
      pad(50, -0.5, 0.5),
      { surface: "gravel", from: 80, to: 93 },
    ],
    lesson: msg("Top speed on a narrow road. Pick a braking point, and keep to it."),
  },
  {
    id: "frostbite-pass",
    name: "Frostbite Pass",
    scenery: "snow",
    needs: 16,
    checkpoints: [28, 55, 95],
    patches: [
      { surface: "ice", from: 18, to: 27, across: [-1, 0] },
      { surface: "ice", from: 40, to: 50, across: [0, 1] },
      { surface: "ice", from: 63, to: 77 },
      { surface: "ice", from: 86, to: 94, across: [-1, 0.1] },
    ],
    lesson: msg("Ice on the quick line. The long way round can be the short one."),
  },
  {
    id: "midnight-grand-prix",
    name: "Midnight Grand Prix",
    scenery: "night",
    needs: 20,
    width: 14,
    verge: 2.5,
    checkpoints: [18, 40, 68, 108],
    patches: [pad(11, -0.9, -0.1), pad(33, -0.4, 0.4), { surface: "gravel", from: 48, to: 61 }],
    shortCuts: [{ from: 75, to: 97, width: 6, surface: "gravel" }],
    lesson: msg("Everything at once."),
  },
];

function toSpot([x = 0, y = 0]: number[]): Spot {
  return [x, y];
}

export const TRACKS: readonly Track[] = ROWS.map(({ id, name, lesson, needs, ...rest }) => ({
  id,
  name,
  lesson,
  needs,
  version: 1,
  design: { ...USUAL_ROAD, patches: [], shortCuts: [], ...rest, outline: outlines[id].map(toSpot) },
  medals: standards[id],
}));
