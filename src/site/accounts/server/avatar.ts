import { createHash } from "node:crypto";
import { pick, seededRandom } from "#kernel/random.ts";

const SHELLS = ["#ec5e04", "#e23b4e", "#2f7de1", "#17a673", "#8a56e2", "#f2b705", "#f4f7fb", "#ea5fa6"];
const GROUNDS = ["#1f3075", "#343f5c", "#12505e", "#4a2468", "#c9dfec"];
const STRIPES = ["#ffffff", "#151c3b", "#ffd84d"];
const DECALS = [
  "M14 30C17 17 31 12 43 17l3 3C34 16 20 20 14 36z",
  "M19 36l3-8 3 8 8 .4-6.4 5 2.2 8-6.8-4.6-6.8 4.6 2.2-8-6.4-5z",
  "M13 41h16l4 4h19v3H32l-4-4H14z",
  "M25 16l-8 16h6l-4 13 11-18h-6l6-12z",
];

/** A racing helmet whose colours and decal follow from the user's id. */
export function drawAvatar(id: string): string {
  const random = seededRandom(createHash("sha256").update(id).digest().readInt32LE());
  const shell = pick(SHELLS, random);
  const isLight = shell === "#f4f7fb" || shell === "#f2b705";
  const ground = pick(isLight ? GROUNDS.slice(0, -1) : GROUNDS, random);
  const stripe = isLight ? "#1f3075" : pick(STRIPES, random);
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 64 64">
<path fill="${ground}" d="M0 0h64v64H0z"/>
<path fill="${shell}" d="M11 34c0-13 9-22 22-22 11 0 19 7 20 18l1 15c0 4-3 7-7 7l-29-3c-4-3-7-8-7-15z"/>
<path fill="${stripe}" d="${pick(DECALS, random)}"/>
<path fill="#10162f" d="M35 26h18l1 14H42c-6 0-10-4-10-10q0-4 3-4z"/>
<path fill="#8fc7ea" d="M42 29h8l.3 3H44z"/>
</svg>`;
}
