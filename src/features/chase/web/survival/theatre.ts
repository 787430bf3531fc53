import type { Survival } from "../../rules/survival/state.ts";
import { SECOND } from "../../rules/survival/tuning.ts";
import { createHordeSound } from "../horde/horde-sound.ts";
import { createHordeView, type HordeView } from "../horde/horde-view.ts";
import { type Notice, noticeOf } from "./words.ts";

const NOTICE_LASTS = 3 * SECOND;

/** Brings a run to the eye and the ear, whether it is played or watched. */
export class Theatre {
  private readonly view: HordeView;
  private readonly sound = createHordeSound();
  private readonly calm = matchMedia("(prefers-reduced-motion: reduce)");
  private latest: (Notice & { until: number }) | undefined;
  private isHeard = false;
  private covered = 0;

  constructor(private readonly canvas: HTMLCanvasElement) {
    this.view = createHordeView(canvas);
  }

  /** Keeps the arrows below these, which lie over the top of the canvas. */
  keepClearOf(panels: readonly Element[]): void {
    const { top } = this.canvas.getBoundingClientRect();
    this.covered = Math.max(0, ...panels.map((panel) => panel.getBoundingClientRect().bottom - top));
  }

  noticeAt({ tick }: Survival): Notice | undefined {
    return this.latest && tick < this.latest.until ? this.latest : undefined;
  }

  /** Takes the run's news. `seconds` is how much time has passed for its effects. */
  show(run: Survival, share: number, seconds: number, isHeard: boolean): void {
    const news = run.news ?? [];
    run.news = [];
    for (const each of news) {
      const notice = noticeOf(each);
      if (notice) this.latest = { ...notice, until: run.tick + NOTICE_LASTS };
    }
    this.view.draw(run, { news, share, seconds, isCalm: this.calm.matches, covered: this.covered });
    if (isHeard) this.sound.update(run, news);
    else if (this.isHeard) this.sound.pause();
    this.isHeard = isHeard;
  }

  /** After a leap in time. */
  cut(): void {
    this.latest = undefined;
    this.view.reset();
  }

  close(): void {
    this.sound.stop();
  }
}
