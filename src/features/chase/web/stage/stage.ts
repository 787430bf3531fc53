import type { Point, State } from "../../rules/classic/state.ts";
import { newSheet, type Pen, penFor } from "../art/pen.ts";
import { Effects } from "./effects.ts";
import { drawPanel } from "./panel.ts";
import { drawScene, type Moment } from "./scene.ts";
import { turned, UPRIGHT, type View, WIDE } from "./view.ts";

/** A higher pixel ratio costs frame time and looks no sharper. */
const MOST_SHARPNESS = 2;

/** The canvas on which a game or a replay is shown. It takes as much of its parent as it can. */
export class Stage {
  view: View = WIDE;
  private effects = new Effects();
  private readonly pen: Pen;
  private readonly stillness = matchMedia("(prefers-reduced-motion: reduce)");

  constructor(private readonly element: HTMLCanvasElement) {
    this.pen = penFor(element);
  }

  private fit(): number {
    const { element } = this;
    const { clientWidth, clientHeight } = element.parentElement ?? element;
    this.view = clientHeight > clientWidth ? UPRIGHT : WIDE;
    const [width, height] = [this.view.width, this.view.height + this.view.panel];
    const zoom = Math.min(clientWidth / width, clientHeight / height);
    const sharpness = Math.min(MOST_SHARPNESS, zoom * devicePixelRatio);
    const size = { width: Math.round(width * sharpness), height: Math.round(height * sharpness) };
    if (element.width !== size.width || element.height !== size.height) Object.assign(element, size);
    element.style.width = `${Math.floor(width * zoom)}px`;
    return sharpness;
  }

  private paint(pen: Pen, view: View, moment: Moment, shake: number): void {
    const { effects } = this;
    pen.at({ x: (Math.random() - 0.5) * 2 * shake, y: view.panel + (Math.random() - 0.5) * 2 * shake }, () =>
      drawScene(pen, view, effects, moment),
    );
    if (effects.pain > 0.02) {
      pen.canvas.fillStyle = `rgb(255 40 70 / ${effects.pain * 0.25})`;
      pen.canvas.fillRect(0, view.panel, view.width, view.height);
    }
    drawPanel(pen, view, moment.now);
  }

  /** Starts the effects of a tick. */
  witness({ happenings }: State): void {
    for (const happening of happenings) this.effects.add(happening);
  }

  /** After a jump in time. */
  forget(): void {
    this.effects = new Effects();
  }

  /** `ticks` have passed since the last frame. */
  draw(moment: Moment, ticks: number): void {
    const size = this.fit();
    this.effects.pass(ticks);
    this.pen.at({ size }, () =>
      this.paint(this.pen, this.view, moment, this.stillness.matches ? 0 : this.effects.shake),
    );
  }

  /** The arena's pixel under a point of the window. */
  pixelAt({ x, y }: Point): Point {
    const { left, top, width } = this.element.getBoundingClientRect();
    const zoom = width / this.view.width || 1;
    return turned(this.view, { x: (x - left) / zoom, y: (y - top) / zoom - this.view.panel });
  }

  /** As a data URL, of one size and shape whatever the screen. */
  screenshot(moment: Moment): string {
    const pen = newSheet(WIDE.width, WIDE.height + WIDE.panel, 1);
    this.paint(pen, WIDE, moment, 0);
    return pen.canvas.canvas.toDataURL("image/jpeg", 0.85);
  }
}
