export const INK = "#1a1430";
export const TAU = 2 * Math.PI;
export const FONT = "'Lilita One', sans-serif";

/** Where a creature looks, as a vector of length one on the screen, and how far it is in its movements. */
export interface Pose {
  x: number;
  y: number;
  /** In ticks. */
  time: number;
}

const paths = new Map<string, Path2D>();

function pathOf(outline: string): Path2D {
  const path = paths.get(outline) ?? new Path2D(outline);
  paths.set(outline, path);
  return path;
}

/** Draws in the game's style: flat colours in a dark outline. Outlines are SVG paths, and must be constants. */
export class Pen {
  /** While set, it replaces every fill: the flash of a hit. */
  tint: string | undefined;

  constructor(readonly canvas: CanvasRenderingContext2D) {}

  /** Draws with the origin moved, turned and scaled. */
  at({ x = 0, y = 0, turn = 0, size = 1, wide = 1, tall = 1, alpha = 1 }, draw: () => void): void {
    const { canvas } = this;
    canvas.save();
    canvas.translate(x, y);
    canvas.rotate(turn);
    canvas.scale(size * wide, size * tall);
    canvas.globalAlpha *= alpha;
    draw();
    canvas.restore();
  }

  /** Draws a right half, and its mirror image. */
  both(draw: (side: number) => void): void {
    for (const side of [-1, 1]) this.at({ wide: side }, () => draw(side));
  }

  private ink(color: string, width: number): void {
    Object.assign(this.canvas, { strokeStyle: color, lineWidth: width, lineJoin: "round", lineCap: "round" });
  }

  /** An ellipse without an outline. */
  spot(x: number, y: number, width: number, height: number, color: string): void {
    this.canvas.beginPath();
    this.canvas.ellipse(x, y, width, height, 0, 0, TAU);
    this.canvas.fillStyle = this.tint ?? color;
    this.canvas.fill();
  }

  ball(x: number, y: number, width: number, height: number, color: string): void {
    this.spot(x, y, width, height, color);
    this.ink(INK, 2.2);
    this.canvas.stroke();
  }

  ring(x: number, y: number, radius: number, color: string, width: number): void {
    this.canvas.beginPath();
    this.canvas.arc(x, y, radius, 0, TAU);
    this.ink(color, width);
    this.canvas.stroke();
  }

  patch(outline: string, color: string): void {
    this.canvas.fillStyle = this.tint ?? color;
    this.canvas.fill(pathOf(outline));
  }

  shape(outline: string, color: string): void {
    this.patch(outline, color);
    this.line(outline);
  }

  line(outline: string, color = INK, width = 2.2): void {
    this.ink(color, width);
    this.canvas.stroke(pathOf(outline));
  }

  bar(x: number, y: number, width: number, height: number, color: string): void {
    this.canvas.beginPath();
    this.canvas.roundRect(x, y, width, height, height / 2);
    this.canvas.fillStyle = color;
    this.canvas.fill();
  }

  text(
    words: string,
    x: number,
    y: number,
    size: number,
    color: string,
    textAlign: CanvasTextAlign = "center",
  ): void {
    Object.assign(this.canvas, {
      font: `${size}px ${FONT}`,
      textAlign,
      textBaseline: "middle",
      fillStyle: color,
    });
    this.ink(INK, size / 5);
    this.canvas.strokeText(words, x, y);
    this.canvas.fillText(words, x, y);
  }
}

/** A pen on a canvas of its own, `sharpness` times as fine as its size. */
export function newSheet(width: number, height: number, sharpness: number): Pen {
  const size = { width: Math.round(width * sharpness), height: Math.round(height * sharpness) };
  const pen = penFor(Object.assign(document.createElement("canvas"), size));
  pen.canvas.scale(sharpness, sharpness);
  return pen;
}

export function penFor(element: HTMLCanvasElement): Pen {
  const canvas = element.getContext("2d", { alpha: false });
  if (!canvas) throw new Error("This browser cannot draw on a canvas.");
  return new Pen(canvas);
}
