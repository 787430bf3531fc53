// A room as its owner runs it. It is told the time, and knows neither sockets nor the store.
import type { Controls, LiveGame } from "#kernel/live-game.ts";
import { isWholeBetween, range } from "#kernel/numbers.ts";
import { LIMITS, TIMING } from "./limits.ts";
import { SeatRecord } from "./replay.ts";
import { type Snapshot, WritingWire } from "./snapshot.ts";

/** The number of the tick that the first is meant for, and then the controls of that tick and of each that follows. */
export type InputMessage = number[];
export type InputRefusal = "live/impossible-input" | "live/old-input" | "live/too-quick";

export function isInputMessage(
  { controls }: Pick<LiveGame, "controls">,
  message: unknown,
): message is InputMessage {
  if (!Array.isArray(message)) return false;
  if (!isWholeBetween((message.length - 1) / controls.length, 1, LIMITS.ticksInMessage)) return false;
  return message.every((value, at) => {
    const { least, most } = (at > 0 && controls[(at - 1) % controls.length]) || {
      least: -(2 ** 31),
      most: 2 ** 31,
    };
    return isWholeBetween(value, least, most);
  });
}

class Seat {
  readonly record = new SeatRecord();
  /** The connection that drives it. A later one has a higher number. */
  driver = 0;
  /** By the room's clock. */
  heardAt = -Infinity;
  /** The highest number that was taken, and the last of the latest message, taken or not. */
  taken = -Infinity;
  lastInput = 0;
  arrivedAt = 0;
  private held: Controls | undefined;
  private waiting: { tick: number; controls: Controls }[] = [];

  add(tick: number, controls: Controls): void {
    this.waiting.push({ tick, controls });
    this.taken = tick;
  }

  /** An input that came too late counts from now on, and where one is missing the last is held. */
  controlsAt(tick: number): Controls | undefined {
    while ((this.waiting[0]?.tick ?? Infinity) <= tick) this.held = this.waiting.shift()?.controls;
    return this.held;
  }

  forgetInputs(): void {
    [this.waiting, this.taken] = [[], -Infinity];
  }
}

export class Room<Setup = unknown, State = unknown, Outcome = unknown> {
  tick = 0;
  /** In ticks. During a countdown it is behind `tick`. */
  clock = 0;
  isPaused = false;
  private readonly state: State;
  private readonly seats: Seat[];
  private readonly longest: number;
  private readonly tickMs: number;
  /** The time at which the clock was 0. */
  private origin = 0;

  constructor(
    readonly game: LiveGame<Setup, State, Outcome>,
    setup: Setup,
    seats: number,
    startsAt: number,
    now: number,
  ) {
    this.state = game.init(setup, seats);
    this.seats = range(seats).map(() => new Seat());
    this.longest = Math.min(game.longest(setup, seats), LIMITS.seconds * game.ticksPerSecond);
    this.tickMs = 1000 / game.ticksPerSecond;
    this.goOnAt(startsAt, now);
  }

  get isOver(): boolean {
    return this.tick >= this.longest || this.game.isOver(this.state);
  }

  get nextTickAt(): number {
    return Math.ceil(this.origin + (this.clock + 1) * this.tickMs);
  }

  get records(): SeatRecord[] {
    return this.seats.map(({ record }) => record);
  }

  outcome(): Outcome {
    return this.game.outcome(this.state);
  }

  private clockAt(time: number): number {
    return Math.floor((time - this.origin) / this.tickMs + 1e-6);
  }

  /** Sets the clock so that the game goes on from where it stands at that time. */
  goOnAt(time: number, now: number): void {
    this.origin = Math.round(time - this.tick * this.tickMs);
    this.clock = Math.min(this.tick, this.clockAt(now));
    this.isPaused = false;
    for (const seat of this.seats) {
      seat.forgetInputs();
      seat.heardAt = Math.min(seat.heardAt, this.clock);
    }
  }

  private isDriven({ heardAt }: Seat): boolean {
    return this.clock - heardAt <= TIMING.silenceSeconds * this.game.ticksPerSecond;
  }

  /** Of a player's connections the latest drives, or else whichever still speaks. The others only watch. */
  receive(at: number, driver: number, message: InputMessage): InputRefusal | undefined {
    const seat = this.seats[at];
    if (!seat || this.isPaused || (driver < seat.driver && this.isDriven(seat))) return undefined;
    if (driver !== seat.driver) seat.forgetInputs();
    const [first = 0] = message;
    const width = this.game.controls.length;
    const last = first + (message.length - 1) / width - 1;
    if (first <= seat.taken) return "live/old-input";
    [seat.driver, seat.lastInput, seat.arrivedAt] = [driver, last, this.clock];
    if (last > this.clock + LIMITS.leadSeconds * this.game.ticksPerSecond) return "live/too-quick";
    seat.heardAt = this.clock;
    for (let tick = first; tick <= last; tick++) {
      const from = 1 + (tick - first) * width;
      seat.add(tick, message.slice(from, from + width));
    }
    // A countdown takes no input, so this keeps them from piling up.
    seat.controlsAt(this.clock);
    return undefined;
  }

  private step(): void {
    const inputs = this.seats.map((seat, at) => {
      const held = seat.controlsAt(this.clock);
      const controls = this.isDriven(seat) ? held : undefined;
      seat.record.add(controls);
      return controls ?? this.game.bot(this.state, at);
    });
    this.game.step(this.state, inputs);
    this.tick++;
  }

  /** Plays every tick that is due by then. */
  advanceTo(time: number, onTick?: (dueAt: number) => void): void {
    for (const due = this.clockAt(time); !this.isPaused && this.clock < due && !this.isOver; ) {
      if (++this.clock <= this.tick) continue;
      onTick?.(this.origin + this.clock * this.tickMs);
      this.step();
    }
  }

  /** For that seat's player, or for a watcher. */
  snapshotFor(at: number | undefined): Snapshot {
    const [player, world] = [new WritingWire(), new WritingWire()];
    const seat = at === undefined ? undefined : this.seats[at];
    if (at !== undefined) this.game.syncPlayer(this.state, player, at);
    this.game.syncWorld(this.state, world, at);
    return {
      epoch: this.origin,
      clock: this.clock,
      tick: this.tick,
      isStill: this.isPaused || this.isOver,
      driver: seat && this.isDriven(seat) ? seat.driver : 0,
      lastInput: seat?.lastInput ?? 0,
      arrivedAt: seat?.arrivedAt ?? 0,
      player: player.numbers,
      world: world.numbers,
    };
  }
}
