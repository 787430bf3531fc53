import { createFitter, type Fitter } from "#play/public/client.ts";
import type { GameFrame, ReplayView } from "#play/public/ui.ts";
import type { Run } from "../../rules/classic/replay.ts";
import type { Point, State } from "../../rules/classic/state.ts";
import { TICKS_PER_SECOND } from "../../rules/classic/tuning.ts";
import { newSheet, type Pen, penFor } from "../art/pen.ts";
import { playHappenings } from "../sound/soundtrack.ts";
import { Effects } from "./effects.ts";
import { drawPanel } from "./panel.ts";
import { drawScene, type Moment } from "./scene.ts";
import { turned, UPRIGHT, type View, WIDE } from "./view.ts";

/** The canvas on which a game or a replay is shown. It takes as much of its parent as it can. */
export class Stage implements ReplayView {
  view: View = WIDE;
  private effects = new Effects();
  private readonly pen: Pen;
  private readonly fitPixels: Fitter;

  constructor(
    private readonly element: HTMLCanvasElement,
    private readonly game: { previous: State; state: State; input?: Run },
  ) {
    this.pen = penFor(element);
    this.fitPixels = createFitter(element);
  }

  /** Gives the canvas's pixels to one of the arena's. */
  private fit(seconds: number): number {
    const { element } = this;
    const { clientWidth, clientHeight } = element.parentElement ?? element;
    this.view = clientHeight > clientWidth ? UPRIGHT : WIDE;
    const [width, height] = [this.view.width, this.view.height + this.view.panel];
    const zoom = Math.min(clientWidth / width, clientHeight / height);
    element.style.width = `${Math.floor(width * zoom)}px`;
    element.style.height = `${Math.floor(height * zoom)}px`;
    this.fitPixels(seconds);
    // Both sides are rounded, and the picture must cover the last pixel of each.
    return Math.max(element.width / width, element.height / height);
  }

  private momentAt(blend: number, pointer?: Point): Moment {
    const { previous, state, input: [, , x, y] = [0, 0, 0, 0] } = this.game;
    return { before: previous, now: state, blend, aim: pointer ?? { x, y } };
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

  /** Starts the effects and the sounds of a tick. */
  afterTick(isHeard: boolean): void {
    for (const happening of this.game.state.happenings) this.effects.add(happening);
    if (isHeard) playHappenings(this.game.state);
  }

  reset(): void {
    this.effects = new Effects();
  }

  /** `pointer` is the aim as it is now, which the rules get only ten times a second. */
  draw({ milliseconds, blend, reducesMotion }: Omit<GameFrame, "isHeard">, pointer?: Point): void {
    const size = this.fit(milliseconds / 1000);
    this.effects.pass((milliseconds * TICKS_PER_SECOND) / 1000);
    const shake = reducesMotion ? 0 : this.effects.shake;
    this.pen.at({ size }, () => this.paint(this.pen, this.view, this.momentAt(blend, pointer), shake));
  }

  /** The arena's pixel under a point of the window. */
  pixelAt({ x, y }: Point): Point {
    const { left, top, width } = this.element.getBoundingClientRect();
    const zoom = width / this.view.width || 1;
    return turned(this.view, { x: (x - left) / zoom, y: (y - top) / zoom - this.view.panel });
  }

  /** As a data URL, of one size and shape whatever the screen. */
  screenshot(): string {
    const pen = newSheet(WIDE.width, WIDE.height + WIDE.panel, 1);
    this.paint(pen, WIDE, this.momentAt(1), 0);
    return pen.canvas.canvas.toDataURL("image/jpeg", 0.85);
  }
}
