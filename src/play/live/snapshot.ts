// A room at one tick, as one viewer is told of it, and the wires that write and read a game's share of that.
import type { Wire } from "#kernel/live-game.ts";

export interface Snapshot {
  /** Changes whenever the room's clock is set anew, as after a pause. */
  epoch: number;
  /** In a countdown it is behind `tick`, which waits for it. */
  clock: number;
  /** How many ticks the game has had. */
  tick: number;
  /** The game is paused or over. */
  isStill: boolean;
  /** The connection whose inputs drive the viewer's seat, or 0 while a bot does. */
  driver: number;
  /** The number of that connection's latest input, and the room's clock when it arrived. */
  lastInput: number;
  arrivedAt: number;
  player: readonly number[];
  world: readonly number[];
}

const HEADER_LENGTH = 8;

export function toNumbers(snapshot: Snapshot): number[] {
  const { epoch, clock, tick, isStill, driver, lastInput, arrivedAt, player, world } = snapshot;
  return [epoch, clock, tick, Number(isStill), driver, lastInput, arrivedAt, player.length].concat(
    player,
    world,
  );
}

export function fromNumbers(numbers: readonly number[]): Snapshot {
  const [epoch = 0, clock = 0, tick = 0, still, driver = 0, lastInput = 0, arrivedAt = 0, length = 0] =
    numbers;
  const player = numbers.slice(HEADER_LENGTH, HEADER_LENGTH + length);
  const world = numbers.slice(HEADER_LENGTH + length);
  return { epoch, clock, tick, isStill: still === 1, driver, lastInput, arrivedAt, player, world };
}

/** Notes each value as a multiple of its precision. */
export class WritingWire implements Wire {
  readonly numbers: number[] = [];

  number(value: number, precision = 1): number {
    this.numbers.push(Math.round(value / precision) || 0);
    return value;
  }

  smooth(value: number, precision: number): number {
    return this.number(value, precision);
  }

  angle(value: number, precision: number): number {
    return this.number(value, precision);
  }

  flag(value: boolean): boolean {
    this.number(Number(value));
    return value;
  }

  oneOf<Value>(values: readonly Value[], value: Value): Value {
    this.number(values.indexOf(value));
    return value;
  }

  layout(value: number): number {
    return this.number(value);
  }
}

export function shortWay(difference: number, turn: number): number {
  return difference - turn * Math.round(difference / turn);
}

/** Gives the values that lie `share` of the way from one list to the next. */
export class ReadingWire implements Wire {
  private at = 0;

  constructor(
    private readonly from: readonly number[],
    private readonly to = from,
    private share = 0,
  ) {}

  /** How far the next value has to go. */
  private change(precision: number): number {
    return ((this.to[this.at] ?? 0) - (this.from[this.at] ?? 0)) * precision;
  }

  number(_value: number, precision = 1): number {
    return (this.from[this.at++] ?? 0) * precision;
  }

  smooth(value: number, precision: number, leap = Infinity): number {
    const change = this.change(precision);
    return this.number(value, precision) + (Math.abs(change) > leap ? 0 : change * this.share);
  }

  angle(value: number, precision: number, turn: number): number {
    const change = shortWay(this.change(precision), turn);
    return this.number(value, precision) + change * this.share;
  }

  flag(): boolean {
    return this.number(0) === 1;
  }

  oneOf<Value>(values: readonly Value[], value: Value): Value {
    const at = this.number(0);
    // A list may hold `undefined` or `null` as one of its values.
    for (const found of values.slice(at, at + 1)) return found;
    return value;
  }

  layout(value: number): number {
    if (this.change(1) !== 0) this.share = 0;
    return this.number(value);
  }
}
