import { FixedStep } from "#kernel/fixed-step.ts";
import type { Rules } from "../../rules/classic/replay.ts";
import type { Input, State } from "../../rules/classic/state.ts";
import { TICKS_PER_SECOND } from "../../rules/classic/tuning.ts";
import { playHappenings } from "../sound/soundtrack.ts";
import type { Moment } from "./scene.ts";
import type { Stage } from "./stage.ts";

/** Takes a game through whole ticks as time passes, however long the frames are. */
export class Runner {
  moment: Moment;
  /** 0 while paused. */
  speed = 1;
  private readonly step = new FixedStep(TICKS_PER_SECOND);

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
    this.step.blend = 0;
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
    const ticks = this.step.pass(milliseconds, () => this.tick(), this.speed);
    this.moment.blend = this.step.blend;
    this.stage.draw({ ...this.moment, aim: pointer ?? this.moment.aim }, ticks);
  }
}
