// A room as one browser sees it: its own player predicted a little ahead of the server, and the others a little behind.
import type { Controls, LiveGame, LiveSeat } from "#kernel/live-game.ts";
import { clamp } from "#kernel/numbers.ts";
import { LIMITS, ticksPerSnapshot } from "./limits.ts";
import type { InputMessage } from "./room.ts";
import { ReadingWire, type Snapshot, shortWay, WritingWire } from "./snapshot.ts";

const TUNING = {
  ticksInMessage: 2,
  /** The latest, of which the slowest few are left out when a clock is set. */
  samples: 40,
  leftOut: 0.08,
  /** A clock that is off runs this much faster or slower for each tick of the difference, and at most so much. */
  slew: { perTick: 0.03, most: 0.12 },
  /** In this time, a correction fades to 37%. */
  fadeMs: 110,
  /** The time for the first message includes the server's reading, so it is trusted only up to this. */
  mostRoundTripMs: 400,
};

/** How the room's clock lies to the browser's, in ticks, going by the latest messages. */
class Offsets {
  private samples: number[] = [];

  add(sample: number): void {
    if (this.samples.push(sample) > TUNING.samples) this.samples.shift();
  }

  clear(): void {
    this.samples = [];
  }

  /** That share of the samples lies below it. */
  at(share: number): number | undefined {
    return [...this.samples].sort((a, b) => a - b)[Math.round((this.samples.length - 1) * share)];
  }
}

function slewed(clock: number, ticks: number, target: number): number {
  const { perTick, most } = TUNING.slew;
  return clock + ticks * (1 + clamp((target - clock - ticks) * perTick, -most, most));
}

/** A player's numbers, not rounded, with how each of those that glide does so. */
class Pose extends WritingWire {
  private readonly glides = new Map<number, { precision: number; leap: number; turn?: number }>();

  override number(value: number, precision = 1): number {
    this.numbers.push(value / precision);
    return value;
  }

  override smooth(value: number, precision: number, leap = Infinity): number {
    this.glides.set(this.numbers.length, { precision, leap });
    return this.number(value, precision);
  }

  override angle(value: number, precision: number, turn = Infinity): number {
    this.glides.set(this.numbers.length, { precision, leap: Infinity, turn });
    return this.number(value, precision);
  }

  /** The way to another pose, for each number. It is 0 for one that does not glide there. */
  wayTo(other: Pose): number[] {
    return this.numbers.map((value, at) => {
      const glide = this.glides.get(at);
      if (!glide) return 0;
      const way = (other.numbers[at] ?? value) - value;
      if (glide.turn) return shortWay(way, glide.turn / glide.precision);
      return Math.abs(way * glide.precision) > glide.leap ? 0 : way;
    });
  }
}

interface Connection {
  /** The number by which the server knows it. */
  driver: number;
  roundTripMs: number;
  send(message: InputMessage): void;
}

export class LiveSession<Setup = unknown, State = unknown> {
  /** What the latest frame showed. It is changed in place. */
  readonly state: State;
  /** When the latest snapshot arrived. */
  heardAt: number;
  private readonly predicted: State;
  private readonly tickMs: number;
  private connection: Connection | undefined;
  private snapshots: Snapshot[] = [];
  private readonly arrivals = new Offsets();
  private readonly departures = new Offsets();
  /** The room's clock as the others are shown, and as the player is. */
  private shownClock = 0;
  private ownClock = 0;
  /** By their numbers. */
  private readonly inputs = new Map<number, Controls>();
  private readonly sentAt = new Map<number, number>();
  private lastInput = -Infinity;
  private unsent: InputMessage = [];
  /** `predicted` was played on from that snapshot up to that tick. */
  private prediction: { base: Snapshot; tick: number; pose: Pose; before: Pose } | undefined;
  /** What is left of the corrections, for each of a pose's numbers. */
  private correction: number[] = [];

  constructor(
    private readonly game: LiveGame<Setup, State>,
    /** Another session of the same room has another. */
    readonly key: string,
    readonly setup: Setup,
    public seats: readonly LiveSeat[],
    /** A watcher has none. */
    readonly seat: number | undefined,
    private readonly now: () => number = () => performance.now(),
  ) {
    this.state = game.init(setup, seats.length);
    this.predicted = game.init(setup, seats.length);
    this.tickMs = 1000 / game.ticksPerSecond;
    this.heardAt = now();
  }

  get latest(): Snapshot | undefined {
    return this.snapshots.at(-1);
  }

  /** Until the game begins, or goes on after a pause. */
  get countdownMs(): number {
    const { tick = 0, isStill = true } = this.latest ?? {};
    return isStill
      ? 0
      : Math.max(0, (tick - (this.isDriving ? this.ownClock : this.shownClock)) * this.tickMs);
  }

  /** It has a seat, and no later tab of the same player has taken that. */
  get isDriving(): boolean {
    return this.seat !== undefined && (this.latest?.driver ?? 0) <= (this.connection?.driver ?? 0);
  }

  connect(connection: Connection): void {
    this.connection = connection;
    this.snapshots = [];
  }

  private ownTarget(ticksNow: number): number {
    const roundTrip = Math.min(this.connection?.roundTripMs ?? 0, TUNING.mostRoundTripMs) / this.tickMs;
    const offset = this.departures.at(1 - TUNING.leftOut) ?? (this.arrivals.at(1) ?? 0) + roundTrip;
    return ticksNow + offset + TUNING.ticksInMessage + 1;
  }

  private shownTarget(ticksNow: number): number {
    return ticksNow + (this.arrivals.at(TUNING.leftOut) ?? 0) - ticksPerSnapshot(this.game.ticksPerSecond);
  }

  receive(snapshot: Snapshot): void {
    const { latest } = this;
    this.heardAt = this.now();
    const ticksNow = this.heardAt / this.tickMs;
    const offset = snapshot.clock - ticksNow;
    const hasLeapt = offset - (this.arrivals.at(1) ?? offset) > this.game.ticksPerSecond;
    const isAnew = latest?.epoch !== snapshot.epoch || hasLeapt;
    if (isAnew) {
      for (const each of [this.arrivals, this.departures, this.inputs, this.sentAt]) each.clear();
      [this.snapshots, this.unsent, this.lastInput] = [[], [], -Infinity];
    }
    this.arrivals.add(offset);
    if (isAnew) [this.shownClock, this.ownClock] = [this.shownTarget(ticksNow), this.ownTarget(ticksNow)];

    const sentAt =
      snapshot.driver === this.connection?.driver ? this.sentAt.get(snapshot.lastInput) : undefined;
    if (sentAt !== undefined) this.departures.add(snapshot.arrivedAt - sentAt / this.tickMs);
    this.sentAt.delete(snapshot.lastInput);

    const oldest = snapshot.clock - LIMITS.leadSeconds * this.game.ticksPerSecond;
    this.snapshots = this.snapshots.filter(({ clock }) => clock >= oldest && clock < snapshot.clock);
    this.snapshots.push(snapshot);
    for (const numbered of [this.inputs, this.sentAt])
      for (const number of numbered.keys()) if (number < oldest) numbered.delete(number);
  }

  private flush(): void {
    if (this.unsent.length === 0) return;
    this.sentAt.set(this.lastInput, this.now());
    this.connection?.send(this.unsent);
    this.unsent = [];
  }

  /** Numbers an input for each tick that the player's clock has passed. */
  private drive(latest: Snapshot, ticks: number, readControls: () => Controls): void {
    const target = this.ownTarget(this.now() / this.tickMs);
    const farthest = latest.clock + 0.9 * LIMITS.leadSeconds * this.game.ticksPerSecond;
    const clock = slewed(this.ownClock, ticks, target);
    this.ownClock = Math.min(farthest, clock < latest.clock ? Math.max(target, latest.clock) : clock);
    const due = Math.floor(this.ownClock);
    const first = Math.max(this.lastInput + 1, due - LIMITS.ticksInMessage / 2);
    if (first > this.lastInput + 1) this.flush();
    for (let number = first; number <= due; number++) {
      const held = readControls();
      const controls = this.game.controls.map(
        ({ least, most }, at) => clamp(Math.round(held[at] ?? 0), least, most) || 0,
      );
      this.inputs.set(number, controls);
      if (this.unsent.length === 0) this.unsent.push(number);
      this.unsent.push(...controls);
      this.lastInput = number;
    }
    if (this.unsent.length > TUNING.ticksInMessage * this.game.controls.length) this.flush();
  }

  private poseOf(seat: number): Pose {
    const pose = new Pose();
    this.game.syncPlayer(this.predicted, pose, seat);
    return pose;
  }

  private predictTo(tick: number, seat: number): void {
    const { prediction, game, predicted } = this;
    if (!prediction) return;
    for (let number = prediction.tick + 1; number <= tick; number++) {
      const controls = this.inputs.get(number) ?? this.inputs.get(this.lastInput);
      if (number === tick) prediction.before = this.poseOf(seat);
      if (controls) game.predict(predicted, seat, controls);
    }
    if (tick > prediction.tick) [prediction.tick, prediction.pose] = [tick, this.poseOf(seat)];
  }

  /** Plays the inputs that the server has yet to take on from its latest word. What that changes is faded in. */
  private predict(latest: Snapshot, seat: number): void {
    const tick = latest.isStill ? latest.tick : Math.max(latest.tick, Math.floor(this.ownClock));
    const old = this.prediction;
    if (old && tick - old.tick <= LIMITS.ticksInMessage) this.predictTo(tick, seat);
    if (old?.base === latest) return;
    this.game.syncWorld(this.predicted, new ReadingWire(latest.world), seat);
    this.game.syncPlayer(this.predicted, new ReadingWire(latest.player), seat);
    const pose = this.poseOf(seat);
    this.prediction = { base: latest, tick: latest.tick, pose, before: pose };
    this.predictTo(tick, seat);
    const isSameMoment = old && Math.abs(old.tick - tick) <= LIMITS.ticksInMessage;
    const error = isSameMoment ? this.prediction.pose.wayTo(old.pose) : [];
    this.correction = error.map((way, at) => way + (this.correction[at] ?? 0));
  }

  private showPlayer(seat: number, milliseconds: number): void {
    if (!this.prediction) return;
    const { pose, before, tick } = this.prediction;
    const back = pose.wayTo(before);
    const behind = clamp(tick + 1 - this.ownClock, 0, 1);
    const fade = Math.exp(-milliseconds / TUNING.fadeMs);
    this.correction = this.correction.map((left) => left * fade);
    const numbers = pose.numbers.map(
      (value, at) => value + (back[at] ?? 0) * behind + (this.correction[at] ?? 0),
    );
    this.game.syncPlayer(this.state, new ReadingWire(numbers), seat);
  }

  private showWorld(latest: Snapshot, ticks: number): void {
    const clock = slewed(this.shownClock, ticks, this.shownTarget(this.now() / this.tickMs));
    this.shownClock = clamp(
      latest.isStill ? this.shownClock + ticks : clock,
      this.snapshots[0]?.clock ?? 0,
      latest.clock,
    );
    const next = this.snapshots.findIndex((each) => each.clock > this.shownClock);
    const to = this.snapshots[next] ?? latest;
    const from = this.snapshots[next - 1] ?? to;
    const share = from === to ? 0 : (this.shownClock - from.clock) / (to.clock - from.clock);
    this.game.syncWorld(this.state, new ReadingWire(from.world, to.world, share), this.seat);
  }

  /**
   * Call it in each frame, with the time since the last. It gives the state to draw. `readControls` is called once for
   * each tick that is due, and never for a watcher.
   */
  frame(milliseconds: number, readControls?: () => Controls): State {
    const { latest, seat } = this;
    if (!latest) return this.state;
    const ticks = milliseconds / this.tickMs;
    this.showWorld(latest, ticks);
    if (seat === undefined || !readControls || !this.isDriving) return this.state;
    if (!latest.isStill) this.drive(latest, ticks, readControls);
    this.predict(latest, seat);
    this.showPlayer(seat, milliseconds);
    return this.state;
  }
}
