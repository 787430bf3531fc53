// What keeps a drawn road from being a track.
import { msg } from "#kernel/messages.ts";
import { around, type Spot } from "../driving/course.ts";
import { distanceBetween, EDITOR, type Road } from "./layout.ts";

export const FAULTS = {
  crosses: msg("The track crosses itself. Move a point until the road no longer runs over itself."),
  tight: msg("A corner is too tight to drive. Move its points further apart."),
  touches: msg("Two parts of the road are too close for a wall between them. Move them apart."),
  short: msg("The lap is too short. Spread the points out."),
  long: msg("The lap is too long. Pull the points in, or take out a bend."),
};

export interface Fault {
  kind: keyof typeof FAULTS;
  /** Where to look. A fault of the whole lap has none. */
  spots: Spot[];
}

/** In metres, beyond what keeps two walls from meeting. */
const CLEARANCE = 1;
/** Nearer than this, two faulty spots are one place. */
const SAME_PLACE = 35;

/** Twice the triangle's area, with a sign that says on which side of the first two the third lies. */
function sideOf([ax, ay]: Spot, [bx, by]: Spot, [cx, cy]: Spot): number {
  return (bx - ax) * (cy - ay) - (by - ay) * (cx - ax);
}

function isCrossing(outline: readonly Spot[], first: number, second: number): boolean {
  const [a, b] = [around(outline, first), around(outline, first + 1)];
  const [c, d] = [around(outline, second), around(outline, second + 1)];
  return sideOf(a, b, c) < 0 !== sideOf(a, b, d) < 0 && sideOf(c, d, a) < 0 !== sideOf(c, d, b) < 0;
}

/** On a circle of that radius, the middle one of three spots lies this far from halfway between the others. */
function bendsWithin(outline: readonly Spot[], at: number, spacing: number, radius: number): boolean {
  const [[ax, ay], [bx, by]] = [around(outline, at - 1), around(outline, at + 1)];
  return (
    distanceBetween(around(outline, at), [(ax + bx) / 2, (ay + by) / 2]) > (spacing * spacing) / (2 * radius)
  );
}

function distinct(spots: Spot[]): Spot[] {
  const kept: Spot[] = [];
  for (const spot of spots)
    if (kept.every((each) => distanceBetween(each, spot) > SAME_PLACE)) kept.push(spot);
  return kept;
}

/** The one to mend first. Walls that met would open a short cut, or leave a checkpoint in two places. */
export function faultOfRoad({ design: { outline, width, verge }, length }: Road): Fault | undefined {
  const radius = width / 2 + verge + CLEARANCE;
  const spacing = length / outline.length;
  // Along a hairpin of the least radius, spots this many places apart are a wall's room apart.
  const hairpin = Math.ceil((Math.PI * radius) / spacing) + 1;
  const found: Record<"crosses" | "tight" | "touches", Spot[]> = { crosses: [], tight: [], touches: [] };

  for (const [at, spot] of outline.entries()) {
    if (bendsWithin(outline, at, spacing, radius)) found.tight.push(spot);
    for (let other = at + 2; other < outline.length; other++) {
      const there = around(outline, other);
      const apart = Math.min(other - at, outline.length - other + at);
      if (apart < 2 || distanceBetween(spot, there) >= 2 * radius) continue;
      if (isCrossing(outline, at, other)) found.crosses.push(spot);
      else if (apart >= hairpin) found.touches.push([(spot[0] + there[0]) / 2, (spot[1] + there[1]) / 2]);
    }
  }
  const kind = (["crosses", "tight", "touches"] as const).find((each) => found[each].length > 0);
  if (kind) return { kind, spots: distinct(found[kind]) };
  if (length < EDITOR.lap.least) return { kind: "short", spots: [] };
  return length > EDITOR.lap.most ? { kind: "long", spots: [] } : undefined;
}
