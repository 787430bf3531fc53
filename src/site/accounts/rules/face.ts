// A user's character at a party. It follows from their id, and is a party's guest's picture on the whole site.
import { must } from "#kernel/must.ts";

const INK = "#10162f";
const GROUNDS = ["#1f3075", "#343f5c", "#12505e", "#4a2468"];

/** All are light: dark text reads on them, and they read on dark blue. */
const COLOURS = [
  "#ff8a3d",
  "#ffcf40",
  "#b6e84f",
  "#4fdc8b",
  "#3fdfd4",
  "#5cc2ff",
  "#94a5ff",
  "#c496ff",
  "#ff8fe0",
  "#ff7f96",
  "#ffc4a3",
  "#dfe9f5",
];

const HEADS = [
  '<circle cx="32" cy="37" r="24"/>',
  '<rect x="9" y="14" width="46" height="46" rx="13"/>',
  '<path d="M8 38a24 24 0 0 1 48 0v14q0 8-8 8H16q-8 0-8-8z"/>',
  '<path d="M9 37a23 23 0 0 1 46 0v23l-8-4-7 5-8-5-8 5-7-5-8 4z"/>',
  '<path d="M32 13c15 0 26 17 26 31 0 12-11 17-26 17S6 56 6 44c0-14 11-31 26-31z"/>',
];

const TOPS = [
  '<path d="M12 28 10 5l19 12zM52 28l2-23-19 12z"/>',
  '<path d="M6 16a9 9 0 1 1 18 0 9 9 0 1 1-18 0M40 16a9 9 0 1 1 18 0 9 9 0 1 1-18 0"/>',
  '<path d="M32 16v-5a4.5 4.5 0 1 1 .1 0"/>',
  '<path d="M14 28C5 22 4 12 8 5c2 7 8 11 16 12zM50 28c9-6 10-16 6-23-2 7-8 11-16 12z"/>',
  '<path d="m20 20-2-15 9 6 5-9 5 9 9-6-2 15z"/>',
  '<path d="M19 22C11 0 27-5 28 18zM45 22C53 0 37-5 36 18z"/>',
];

function eye(x: number, radius: number): string {
  const pupil = `<circle cx="${x + 1}" cy="33.5" r="${radius * 0.45}" fill="${INK}" stroke="none"/>`;
  return `<circle cx="${x}" cy="33" r="${radius}" fill="#fff" stroke-width="2"/>${pupil}`;
}

const EYES = [
  `${eye(23, 7)}${eye(41, 7)}`,
  eye(32, 9.5),
  `${eye(23, 8)}${eye(41, 5)}`,
  `${eye(23, 7)}<path d="m46 30-9 4 9 3" fill="none"/>`,
  '<path d="M18 35q5-9 10 0M36 35q5-9 10 0" fill="none"/>',
  `<rect x="14" y="26" width="36" height="14" rx="7" fill="${INK}"/><path d="M24 31v4M40 31v4" stroke="#fff" stroke-width="4.5"/>`,
  `<path d="M13 28h38v3c0 11-16 11-17 1h-4c-1 10-17 10-17-1z" fill="${INK}"/><path d="m19 34 3-3M40 34l3-3" stroke="#fff" stroke-width="1.5"/>`,
];

const MOUTHS = [
  '<path d="M24 47q8 8 16 0" fill="none"/>',
  '<path d="M22 46h20c-2 11-18 11-20 0z" fill="#fff" stroke-width="2"/>',
  `<path d="M24 46h16c0 11-16 11-16 0z" fill="${INK}"/><ellipse cx="32" cy="52" rx="4" ry="2" fill="#ff6b81" stroke="none"/>`,
  '<path d="M23 46q9 4 18 0M28 48v5h8v-5" fill="#fff" stroke-width="2"/>',
  '<path d="M23 47q4.5 6 9 0 4.5 6 9 0" fill="none"/>',
];

/** FNV-1a and a last stir, since ids that were made in one second differ in only a few characters. */
function traitOf<Trait>(userId: string, name: string, traits: readonly Trait[]): Trait {
  let hash = 0x811c9dc5;
  for (const character of name + userId) hash = Math.imul(hash ^ character.charCodeAt(0), 0x01000193);
  hash = Math.imul(hash ^ (hash >>> 15), 0x85ebca6b);
  return must(traits[((hash ^ (hash >>> 13)) >>> 0) % traits.length]);
}

export function colourOf(userId: string): string {
  return traitOf(userId, "colour", COLOURS);
}

/** SVG elements in a square of 64. They hold nothing of the id. */
export function drawFace(userId: string): string {
  const top = `<g fill="${traitOf(userId, "trim", COLOURS)}">${traitOf(userId, "top", TOPS)}</g>`;
  const head =
    traitOf(userId, "head", HEADS) + traitOf(userId, "eyes", EYES) + traitOf(userId, "mouth", MOUTHS);
  const outline = `stroke="${INK}" stroke-width="2.5" stroke-linecap="round" stroke-linejoin="round"`;
  return `<g fill="${colourOf(userId)}" ${outline}>${top}${head}</g>`;
}

/** The face as an SVG file, with room for a round crop. */
export function drawFacePortrait(userId: string): string {
  const ground = `<path fill="${traitOf(userId, "ground", GROUNDS)}" d="M-6-4h76v76H-6z"/>`;
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="-6 -4 76 76">${ground}${drawFace(userId)}</svg>`;
}
