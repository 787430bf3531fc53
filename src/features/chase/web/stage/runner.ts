import type { Rules } from "../../rules/replay.ts";
import type { Input, State } from "../../rules/state.ts";
import { TICKS_PER_SECOND } from "../../rules/tuning.ts";
import { playHappenings } from "../sound/soundtrack.ts";
import type { Moment } from "./scene.ts";
import type { Stage } from "./stage.ts";

/** After a longer stall the game goes on where it was, rather than leap ahead. */
const LONGEST_FRAME_MS = 200;

/** Takes a game through whole ticks as time passes, however long the frames are. */
export class Runner {
  moment: Moment;
  /** 0 while paused. */
  speed = 1;

  constructor(
    private readonly stage: Stage,
    private readonly rules: Rules,
    state: State,
    /** Gives undefined when a replay has run out. */
    private readonly inputFor: (state: State) => Input | undefined,
  ) {
    this.moment = { before: state, now: state, blend: 0, aim: { x: 0, y: 0 } };
  }

  jumpTo(state: State): void {
    this.stage.forget();
    this.moment = { ...this.moment, before: state, now: state, blend: 0 };
  }

  private tick(): void {
    const { moment } = this;
    const input = moment.now.isOver ? undefined : this.inputFor(moment.now);
    moment.before = moment.now;
    if (!input) return;
    moment.now = this.rules.step(moment.now, input);
    moment.aim = { x: input.aimX, y: input.aimY };
    this.stage.witness(moment.now);
    if (this.speed <= 2) playHappenings(moment.now);
  }

  /** `pointer` is the aim as it is now, which the rules get only ten times a second. */
  frame(milliseconds: number, pointer?: Moment["aim"]): void {
    const ticks = (Math.min(milliseconds, LONGEST_FRAME_MS) * this.speed * TICKS_PER_SECOND) / 1000;
    for (this.moment.blend += ticks; this.moment.blend >= 1; this.moment.blend--) this.tick();
    this.stage.draw({ ...this.moment, aim: pointer ?? this.moment.aim }, ticks);
  }
}

/** Calls `onFrame` with the milliseconds since the last one, until the function that it gives is called. */
export function eachFrame(onFrame: (milliseconds: number) => void): () => void {
  let last: number | undefined;
  let request = requestAnimationFrame(function frame(time) {
    request = requestAnimationFrame(frame);
    onFrame(time - (last ?? time));
    last = time;
  });
  return () => cancelAnimationFrame(request);
}
