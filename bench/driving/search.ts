// Looks for a way to cheat a lap. It keeps the quickest way to every kind of situation, and tries random controls from
// there, while a referee with geometry of its own follows the car round the track.
import { createBot, SKILLS } from "#features/racer/rules/driving/bot.ts";
import { around, type Course, POINTS_PER_PLACE, type Spot } from "#features/racer/rules/driving/course.ts";
import { advance, copyLap, isOver, type Lap, newLap, timeOf } from "#features/racer/rules/driving/lap.ts";
import type { RaceCar } from "#features/racer/rules/simulation.ts";
import { must } from "#kernel/must.ts";
import { clamp } from "#kernel/numbers.ts";
import { pick, type Random } from "#kernel/random.ts";

/** In points of the centre line: how much of it belongs to one bend, and how far from a gate's own point it may count. */
const [BEND, GATE_SLACK] = [14, 4];

export const BEST_CAR = { engineLevel: 10, wheelsLevel: 10, turbo: 100, damage: 0 };

interface Situation {
  lap: Lap;
  /** The points of the centre line that the car has gone by. Driving backwards takes them off again. */
  progress: number;
}

export interface Findings {
  faults: Set<string>;
  situations: number;
  ticks: number;
  laps: number;
}

function nearestOn(
  [ax, ay]: Spot,
  [bx, by]: Spot,
  x: number,
  y: number,
): { share: number; distance: number } {
  const share = clamp(
    ((x - ax) * (bx - ax) + (y - ay) * (by - ay)) / ((bx - ax) ** 2 + (by - ay) ** 2),
    0,
    1,
  );
  return {
    share,
    distance: Math.sqrt((x - ax - (bx - ax) * share) ** 2 + (y - ay - (by - ay) * share) ** 2),
  };
}

/** The new progress, or nothing if the car is outside the walls of the stretch that it was on. */
function follow({ points, design }: Course, progress: number, x: number, y: number): number | undefined {
  let [found, least]: [number | undefined, number] = [undefined, design.width / 2 + design.verge];
  for (let at = progress - BEND; at <= progress + BEND; at++) {
    const { distance } = nearestOn(around(points, at), around(points, at + 1), x, y);
    if (distance < least) [found, least] = [at, distance];
  }
  const inLap = ((progress % points.length) + points.length) % points.length;
  for (const cut of design.shortCuts) {
    const [from, to] = [cut.from * POINTS_PER_PLACE, cut.to * POINTS_PER_PLACE];
    const { share, distance } = nearestOn(around(points, from), around(points, to), x, y);
    if (found === undefined && distance < cut.width / 2 && inLap >= from - BEND && inLap <= to + BEND)
      found = progress - inLap + Math.round(from + (to - from) * share);
  }
  return found;
}

/** Drives one tick, and names what was unfair about it. */
function referee(situation: Situation, steer: number, pedals: number): string | undefined {
  const { lap } = situation;
  const { course, car } = lap;
  const gatesBefore = lap.splits.length;
  advance(lap, steer, pedals);
  const progress = follow(course, situation.progress, car.x, car.y);
  if (progress === undefined) return "The car passed a wall.";
  situation.progress = progress;
  if (lap.splits.length === gatesBefore) return undefined;
  const due = (course.design.checkpoints[gatesBefore] ?? course.design.outline.length) * POINTS_PER_PLACE;
  return progress < due - GATE_SLACK ? "A gate counted before the car had driven to it." : undefined;
}

function kindOf({ lap: { car, splits } }: Situation): string {
  const way = Math.round(Math.atan2(car.vy, car.vx) / (Math.PI / 2));
  return [
    splits.length,
    Math.floor(car.x / 8),
    Math.floor(car.y / 8),
    way,
    Math.hypot(car.vx, car.vy) > 25,
  ].join();
}

/** The start, and every quarter of a second of a bot's lap. */
function alongHonestLap(course: Course, figures: RaceCar): Situation[] {
  const situation = { lap: newLap(course, figures), progress: -1 };
  const found: Situation[] = [];
  for (const [ticks, steer, pedals] of createBot(course, SKILLS.perfect, figures)(() => 0).inputs)
    for (let left = ticks; left > 0; left--) {
      if (situation.lap.tick % 15 === 0) found.push({ ...situation, lap: copyLap(situation.lap) });
      referee(situation, steer, pedals);
    }
  return found.reverse();
}

export function searchForCheats(course: Course, figures: RaceCar, tries: number, random: Random): Findings {
  const known = alongHonestLap(course, figures);
  const places = new Map<string, number>();
  const findings: Findings = { faults: new Set(), situations: 0, ticks: 0, laps: 0 };

  for (let count = 0; count < tries; count++) {
    // Often from the newest, which lead on to where nothing has been.
    const from = must(known.at(-1 - random(Math.min(known.length, pick([8, 1e9], random)))));
    const situation = { ...from, lap: copyLap(from.lap) };
    const [steer, pedals] = [
      pick([-100, 0, 100, random(201) - 100], random),
      pick([1, 1, 1, 1, 2, 3], random),
    ];
    let fault: string | undefined;
    for (let left = 10 + random(40); left > 0 && !fault && !isOver(situation.lap); left--) {
      fault = referee(situation, steer, pedals);
      findings.ticks++;
    }
    if (fault) findings.faults.add(fault);
    if (timeOf(situation.lap) !== undefined) findings.laps++;
    if (fault || isOver(situation.lap)) continue;
    const at = places.get(kindOf(situation)) ?? known.length;
    places.set(kindOf(situation), at);
    if (situation.lap.tick < (known[at]?.lap.tick ?? Number.POSITIVE_INFINITY)) known[at] = situation;
  }
  return { ...findings, situations: known.length };
}
