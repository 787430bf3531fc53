import { pick, seededRandom } from "#kernel/random.ts";
import { fold, seedOf } from "#kernel/text.ts";

/** A racing car with no photo gets one of these by its name, so adding to them would redraw it. */
const RACING_BODIES = [
  "hatch",
  "bubble",
  "sedan",
  "pickup",
  "suv",
  "muscle",
  "roadster",
  "coupe",
  "wedge",
  "formula",
  "prototype",
] as const;
export const BODIES = [...RACING_BODIES, "estate", "van"] as const;
export type Body = (typeof BODIES)[number];

export const PAINTS = {
  orange: "#f26b12",
  red: "#d92b3c",
  yellow: "#f7c31c",
  lime: "#8fd12c",
  green: "#14915f",
  teal: "#19b3b8",
  sky: "#6fbcf0",
  blue: "#2457d6",
  violet: "#7d48dd",
  pink: "#ef6aae",
  white: "#eef2f8",
  slate: "#48536f",
} as const;
export type Paint = keyof typeof PAINTS;
export const PAINT_NAMES = Object.keys(PAINTS).filter((name): name is Paint => name in PAINTS);

export const DECALS = ["stripe", "roundel", "flash", "checks", "skirt", "plain"] as const;
export type Decal = (typeof DECALS)[number];

export type Look = `${Body}/${Paint}/${Decal}`;

export function pictureUrl(look: Look): string {
  return `/api/drawn-cars/${look}`;
}

/** For a car with no photo. What is not `given` follows from its name. */
export function lookFor(model: string, given: { body?: Body; decal?: Decal } = {}): Look {
  const random = seededRandom(seedOf(fold(model)));
  return `${given.body ?? pick(RACING_BODIES, random)}/${pick(PAINT_NAMES, random)}/${given.decal ?? pick(DECALS, random)}`;
}
