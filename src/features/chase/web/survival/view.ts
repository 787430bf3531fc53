import { Recording } from "#kernel/recording.ts";
import type { GameFrame, ReplayView } from "#play/public/ui.ts";
import { type KeyRun, type SurvivalSetup, survivalSimulation } from "../../rules/survival/replay.ts";
import type { Survival, Terms } from "../../rules/survival/state.ts";
import { SECOND } from "../../rules/survival/tuning.ts";
import { createHordeSound } from "../horde/horde-sound.ts";
import { createHordeView, type HordeView } from "../horde/horde-view.ts";
import { type Notice, noticeOf } from "./words.ts";

/** A share of the height. An arrow that points up must stay above the player. */
const MOST_COVERED = 0.33;
const NOTICE_LASTS = 3 * SECOND;

export type SurvivalRecording = Recording<Terms, Survival, KeyRun>;

export function recordingOf(run: SurvivalSetup & { inputs: KeyRun[] }): SurvivalRecording {
  return new Recording(survivalSimulation(run), run, (state) => {
    state.news = undefined;
  });
}

/** The picture, the sound and the notices of a run, whether it is played or watched. */
export class SurvivalView implements ReplayView {
  private readonly view: HordeView;
  private readonly sound = createHordeSound();
  private latest: (Notice & { until: number }) | undefined;
  private isHeard = false;
  private covered = 0;

  constructor(
    private readonly canvas: HTMLCanvasElement,
    private readonly recording: SurvivalRecording,
  ) {
    this.view = createHordeView(canvas);
  }

  /** Keeps the arrows below these, which lie over the top of the canvas. */
  keepClearOf(panels: readonly Element[]): void {
    const { top, height } = this.canvas.getBoundingClientRect();
    const lowest = Math.max(0, ...panels.map((panel) => panel.getBoundingClientRect().bottom - top));
    this.covered = Math.min(lowest, height * MOST_COVERED);
  }

  noticeAt({ tick }: Survival): Notice | undefined {
    return this.latest && tick < this.latest.until ? this.latest : undefined;
  }

  /** Takes the run's news. */
  draw({ blend: share, milliseconds, reducesMotion, isHeard }: GameFrame): void {
    const run = this.recording.state;
    const news = run.news ?? [];
    run.news = [];
    for (const each of news) {
      const notice = noticeOf(each);
      // Nothing interrupts a boss's entrance, but another boss.
      if (notice && (notice.motto || !this.noticeAt(run)?.motto))
        this.latest = { ...notice, until: run.tick + NOTICE_LASTS };
    }
    this.view.draw(run, { news, share, seconds: milliseconds / 1000, reducesMotion, covered: this.covered });
    if (isHeard) this.sound.update(run, news);
    else if (this.isHeard) this.sound.pause();
    this.isHeard = isHeard;
  }

  reset(): void {
    this.latest = undefined;
    this.view.reset();
  }

  close(): void {
    this.sound.stop();
  }
}
