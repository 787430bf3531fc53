// A drawing is one string. A stroke is a dot, a digit each for its colour and its width, and four digits for each point.
// So drawing on appends, undo cuts the end off, and a phone saves by sending only what differs.
import { msg } from "#kernel/messages.ts";
import { clamp, isWholeBetween, sum } from "#kernel/numbers.ts";

export const DRAWING = {
  /** The paper is a square of this many units. */
  side: 1024,
  points: 4000,
  /** How often a player can save it, and how many characters in all. What was undone counts too. */
  edits: 400,
  sent: 60_000,
  /** In one edit. */
  added: 6000,
};

export const COLOURS = [
  { name: msg("Black"), css: "#1b1b24" },
  { name: msg("Grey"), css: "#9097a3" },
  { name: msg("Brown"), css: "#8a5224" },
  { name: msg("colour|Peach"), css: "#f7c59c" },
  { name: msg("Red"), css: "#e02a35" },
  { name: msg("Orange"), css: "#ff8616" },
  { name: msg("Yellow"), css: "#ffd426" },
  { name: msg("Green"), css: "#2fa844" },
  { name: msg("Sky blue"), css: "#5fc6f5" },
  { name: msg("Blue"), css: "#2154d6" },
  { name: msg("Purple"), css: "#8b3fd1" },
  { name: msg("Pink"), css: "#ff82b8" },
] as const;

/** The colour after the last is the paper's own. */
export const ERASER = COLOURS.length;

export const WIDTHS = [
  { name: msg("brush|Thin"), units: 12 },
  { name: msg("brush|Medium"), units: 26 },
  { name: msg("brush|Thick"), units: 72 },
] as const;

export const FULL_PRESSURE = 15;

/** Only a pen has a `pressure`, from 1 up. */
export type Point = [x: number, y: number, pressure: number];

export interface Stroke {
  colour: number;
  width: number;
  points: Point[];
}

const DIGITS = "0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ-_";
const WELL_FORMED = /^(?:\.[\da-c][0-2](?:[\w-]{4})+)*$/;
const [HEAD, POINT] = [3, 4];

export function encodePoint([x, y, pressure]: Point): string {
  const within = (value: number, most: number): number => clamp(Math.round(value), 0, most);
  const last = DRAWING.side - 1;
  const bits = (within(x, last) << 14) | (within(y, last) << 4) | within(pressure, FULL_PRESSURE);
  return [18, 12, 6, 0].map((shift) => DIGITS.charAt((bits >> shift) & 63)).join("");
}

export function encodeStroke({ colour, width, points }: Stroke): string {
  return `.${DIGITS.charAt(colour)}${width}${points.map(encodePoint).join("")}`;
}

/** Each of them encoded, and without its dot. */
export function strokesIn(drawing: string): string[] {
  return drawing.split(".").slice(1);
}

export function decodeStroke(stroke: string): Stroke {
  const digit = (at: number): number => DIGITS.indexOf(stroke.charAt(at));
  const points: Point[] = [];
  for (let at = HEAD - 1; at < stroke.length; at += POINT) {
    const bits = (digit(at) << 18) | (digit(at + 1) << 12) | (digit(at + 2) << 6) | digit(at + 3);
    points.push([bits >> 14, (bits >> 4) & 1023, bits & 15]);
  }
  return { colour: digit(0), width: digit(1), points };
}

export function countPoints(drawing: string): number {
  return (drawing.length - HEAD * strokesIn(drawing).length) / POINT;
}

/** Nothing but the eraser has touched the paper. */
export function isBare(drawing: string): boolean {
  return strokesIn(drawing).every((stroke) => stroke.startsWith(DIGITS.charAt(ERASER)));
}

export function withoutLastStroke(drawing: string): string {
  return drawing.slice(0, Math.max(0, drawing.lastIndexOf(".")));
}

/** As it was when it had that many points. */
export function firstPoints(drawing: string, points: number): string {
  let [length, left] = [0, Math.floor(points)];
  for (const stroke of strokesIn(drawing)) {
    if (left <= 0) break;
    const taken = Math.min(left, (stroke.length + 1 - HEAD) / POINT);
    length += HEAD + taken * POINT;
    left -= taken;
  }
  return drawing.slice(0, length);
}

/** Keeps so many characters of the drawing, and adds these. `number` counts a player's edits from 0. */
export interface Edit {
  number: number;
  keep: number;
  add: string;
}

export function applyEdits(edits: readonly Edit[], drawing = ""): string {
  return [...edits]
    .sort((a, b) => a.number - b.number)
    .reduce((before, { keep, add }) => before.slice(0, keep) + add, drawing);
}

/** The edit that turns one drawing into the other, or as much of it as one edit holds. */
export function editBetween(saved: string, wanted: string, number: number): Edit {
  let keep = 0;
  while (keep < saved.length && saved[keep] === wanted[keep]) keep++;
  let end = Math.min(wanted.length, keep + DRAWING.added);
  while (end < wanted.length && !WELL_FORMED.test(wanted.slice(0, end))) end--;
  return { number, keep, add: wanted.slice(keep, end) };
}

export type EditFault = "malformed" | "out-of-turn" | "too-much";

/** A player's next edit, or why it is none. */
export function readEdit(value: unknown, earlier: readonly Edit[]): Edit | EditFault {
  const { number, keep, add }: Record<string, unknown> = Object(value);
  if (typeof number !== "number" || typeof add !== "string" || add.length > DRAWING.added) return "malformed";
  if (number !== earlier.length) return "out-of-turn";
  const before = applyEdits(earlier);
  if (!isWholeBetween(keep, 0, before.length)) return "malformed";
  const after = before.slice(0, keep) + add;
  if (!WELL_FORMED.test(after)) return "malformed";
  const sent = sum(earlier.map((edit) => edit.add.length)) + add.length;
  return sent > DRAWING.sent || countPoints(after) > DRAWING.points ? "too-much" : { number, keep, add };
}
