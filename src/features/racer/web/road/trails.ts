// What cars leave behind: skid marks, dust, smoke and sparks.
import type { Motion } from "../../rules/driving/car.ts";
import type { Spot } from "../../rules/driving/course.ts";
import type { Pose } from "../../rules/driving/ghost.ts";
import { BRAKE, DRIVING, type Surface } from "../../rules/driving/tuning.ts";
import { isInSight, project, type View } from "./camera.ts";
import { AXLES, chargeColour } from "./car.ts";
import { GOLD, type Look } from "./looks.ts";
import { box, disc, offset, stroke } from "./pen.ts";
import type { Screen } from "./screen.ts";

const TRACES = { mostMarks: 260, markLength: 1, mostSpecks: 140, puffsPerSecond: 34, sparksPerSecond: 70 };
const MARKS: Record<Surface, string> = {
  asphalt: "#0b0e1c61",
  boost: "#0b0e1c61",
  gravel: "#5a3f2673",
  grass: "#3d2f1438",
  ice: "#ffffffa6",
};

interface Mark {
  colour: string;
  /** Of the left and the right tyre. */
  from: [Spot, Spot];
  to: [Spot, Spot];
}

interface Speck {
  x: number;
  y: number;
  vx: number;
  vy: number;
  age: number;
  life: number;
  colour: string;
  isSpark: boolean;
}

export type Rolling = Pick<Motion, "vx" | "vy" | "slip" | "surface" | "hit" | "charge">;

/** From 0 to 1: how hard the tyres are sliding. */
export function skidOf({ vx, vy, slip }: Rolling, pedals: number): number {
  const speed = Math.hypot(vx, vy);
  const braking = pedals & BRAKE && speed > DRIVING.reverse.topSpeed + 2 ? 0.35 : 0;
  return Math.max(braking, Math.min(1, (Math.abs(slip) - DRIVING.slide.until) * 4)) * Math.min(1, speed / 10);
}

export class Trails {
  private marks: Mark[] = [];
  private specks: Speck[] = [];
  private mostSpecks = TRACES.mostSpecks;
  /** Where each car's marks have got to. */
  private readonly ends = new Map<unknown, [Spot, Spot]>();

  constructor(private readonly look: Look) {}

  private emit(count: number, [x, y]: Spot, car: Rolling, colour: string, isSpark: boolean): void {
    const [carried, spread] = isSpark ? [0.55, 20] : [0.2, 5];
    for (let left = count - Math.random(); left > 0 && this.specks.length < this.mostSpecks; left--) {
      const [vx, vy] = [
        car.vx * carried + (Math.random() - 0.5) * spread,
        car.vy * carried + (Math.random() - 0.5) * spread,
      ];
      this.specks.push({
        x,
        y,
        vx,
        vy,
        age: 0,
        life: (isSpark ? 0.2 : 0.45) * (1 + Math.random()),
        colour,
        isSpark,
      });
    }
  }

  private mark(key: unknown, tyres: [Spot, Spot], colour: string): void {
    const from = this.ends.get(key);
    const length = from
      ? Math.hypot(from[0][0] - tyres[0][0], from[0][1] - tyres[0][1])
      : Number.POSITIVE_INFINITY;
    if (length < TRACES.markLength) return;
    if (from && length < TRACES.markLength * 12) this.marks.push({ colour, from, to: tyres });
    if (this.marks.length > TRACES.mostMarks) this.marks.shift();
    this.ends.set(key, tyres);
  }

  /** One frame of one car. `key` tells it from the others, and `size` is how much larger than life it is drawn. */
  follow(key: unknown, pose: Pose, car: Rolling, pedals: number, seconds: number, size = 1): void {
    const { surface, hit, charge } = car;
    const tyre = (side: number): Spot => offset(pose, AXLES.rear * size, side * AXLES.half * size);
    const tyres: [Spot, Spot] = [tyre(-1), tyre(1)];
    const isLoose = surface === "grass" || surface === "gravel";
    const strength = Math.max(
      skidOf(car, pedals),
      isLoose ? Math.min(0.8, Math.hypot(car.vx, car.vy) / 25) : 0,
    );
    if (strength > 0.1) this.mark(key, tyres, MARKS[surface]);
    else this.ends.delete(key);

    const dust = surface === "grass" ? this.look.dust : surface === "gravel" ? "#d8bd94" : "#eef4fa";
    for (const spot of tyres) {
      this.emit(strength * TRACES.puffsPerSecond * seconds, spot, car, dust, false);
      if (charge >= DRIVING.slide.shortest)
        this.emit((TRACES.sparksPerSecond / 2) * seconds, spot, car, chargeColour(charge), true);
    }
    if (hit > 0)
      this.emit(TRACES.sparksPerSecond * seconds + Math.min(hit, 14), offset(pose, 1.2, 0), car, GOLD, true);
  }

  /** Sparks where a car has met another, at this speed. */
  clash(spot: Spot, car: Rolling, speed: number): void {
    for (const colour of [GOLD, "#fff"]) this.emit(2 + Math.min(speed, 8), spot, car, colour, true);
  }

  /** Like `drawSpecks`, it needs a pen that draws in CSS pixels. */
  drawMarks(screen: Screen, view: View, size = 1): void {
    const paths = new Map<string, Path2D>();
    for (const { colour, from, to } of this.marks) {
      if (!isInSight(screen, project(view, ...from[0]), 2 * size)) continue;
      const path = paths.get(colour) ?? new Path2D();
      paths.set(colour, path);
      for (const side of [0, 1] as const) {
        const [start, end] = [project(view, ...from[side]), project(view, ...to[side])];
        if (start[2] === 0 || end[2] === 0) continue;
        path.moveTo(start[0], start[1]);
        path.lineTo(end[0], end[1]);
      }
    }
    screen.pen.lineCap = "butt";
    // A line of one pixel is drawn several times faster than a wider one.
    const width = screen.isSmooth ? 0.32 * size * view.scale : 1 / screen.ratio;
    for (const [colour, path] of paths) stroke(screen.pen, colour, width, path);
  }

  /** Also moves them on. */
  drawSpecks(screen: Screen, view: View, seconds: number, size = 1): void {
    const { pen, isSmooth } = screen;
    this.mostSpecks = TRACES.mostSpecks / (isSmooth ? 1 : 3);
    this.specks = this.specks.filter((speck) => {
      speck.age += seconds;
      speck.x += speck.vx * seconds;
      speck.y += speck.vy * seconds;
      const [spent, spot] = [speck.age / speck.life, project(view, speck.x, speck.y)];
      if (spent >= 1 || !isInSight(screen, spot, 2 * size)) return false;
      const [x, y, scale] = spot;
      pen.globalAlpha = (1 - spent) * (speck.isSpark ? 1 : 0.4);
      if (speck.isSpark) box(pen, speck.colour, x, y, 0.32 * scale, 0.32 * scale);
      else disc(pen, speck.colour, x, y, (0.3 + spent * (isSmooth ? 1.1 : 0.6)) * size * scale);
      return true;
    });
    pen.globalAlpha = 1;
  }
}
