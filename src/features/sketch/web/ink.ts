// Turns strokes into shapes, and paints them.
import { getStroke } from "perfect-freehand";
import { must } from "#kernel/must.ts";
import {
  COLOURS,
  DRAWING,
  decodeStroke,
  ERASER,
  FULL_PRESSURE,
  strokesIn,
  WIDTHS,
} from "../rules/drawing.ts";

const PAPER = "#fff";
const ERASER_SCALE = 1.8;

export function unitsOf(colour: number, width: number): number {
  return must(WIDTHS[width]).units * (colour === ERASER ? ERASER_SCALE : 1);
}

/** An SVG path around the stroke, and its colour. A pen's line follows its pressure, and a finger's its speed. */
export function shapeOf(stroke: string): { d: string; fill: string } {
  const { colour, width, points } = decodeStroke(stroke);
  const isPen = points.some(([, , pressure]) => pressure > 0);
  const outline = getStroke(
    points.map(([x, y, pressure]) => [x, y, isPen ? pressure / FULL_PRESSURE : 0.5]),
    {
      size: unitsOf(colour, width),
      thinning: colour === ERASER ? 0 : isPen ? 0.6 : 0.2,
      smoothing: 0.3,
      streamline: 0.3,
      simulatePressure: !isPen,
      last: true,
    },
  );
  const curves = outline.map(([x, y], at) => {
    const [nextX, nextY] = must(outline[(at + 1) % outline.length]);
    return [x, y, (x + nextX) / 2, (y + nextY) / 2].map((value) => value.toFixed(1)).join(" ");
  });
  return { d: `M${outline[0]}Q${curves.join(" ")}Z`, fill: COLOURS[colour]?.css ?? PAPER };
}

/** On a context whose units are the paper's. */
export function paintStrokes(context: CanvasRenderingContext2D, strokes: string[]): void {
  for (const { d, fill } of strokes.map(shapeOf)) {
    context.fillStyle = fill;
    context.fill(new Path2D(d));
  }
}

/** Makes the canvas a blank sheet of that many pixels. */
function blankSheet(canvas: HTMLCanvasElement, pixels: number): CanvasRenderingContext2D {
  Object.assign(canvas, { width: pixels, height: pixels });
  const context = must(canvas.getContext("2d") ?? undefined);
  context.scale(pixels / DRAWING.side, pixels / DRAWING.side);
  context.fillStyle = PAPER;
  context.fillRect(0, 0, DRAWING.side, DRAWING.side);
  return context;
}

export function paintStill(canvas: HTMLCanvasElement, drawing: string, pixels: number): void {
  paintStrokes(blankSheet(canvas, pixels), strokesIn(drawing));
}

/** For a drawing that grows. Finished strokes are kept on a second canvas, so a frame paints only the last. */
export function createPainter(canvas: HTMLCanvasElement, pixels: number): (drawing: string) => void {
  const [context, kept] = [blankSheet(canvas, pixels), document.createElement("canvas")];
  let [keptContext, keptStrokes] = [blankSheet(kept, pixels), strokesIn("")];
  return (drawing) => {
    const finished = strokesIn(drawing);
    const last = finished.splice(-1);
    if (keptStrokes.some((stroke, at) => stroke !== finished[at]))
      [keptContext, keptStrokes] = [blankSheet(kept, pixels), []];
    paintStrokes(keptContext, finished.slice(keptStrokes.length));
    keptStrokes = finished;
    context.drawImage(kept, 0, 0, DRAWING.side, DRAWING.side);
    paintStrokes(context, last);
  };
}
