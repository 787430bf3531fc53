// The rules of a game that several people play at once, at a fixed tick, on the server.

/** What one player holds during one tick: a whole number for each of the game's `controls`. */
export type Controls = readonly number[];

/**
 * Carries a state's numbers between the server and a browser. One function describes both directions, as in
 * `car.x = wire.smooth(car.x, 0.01)`: on the server each call sends its value and gives it back unchanged, and in a
 * browser it gives the value that was sent. Only differences travel, so a number that stays the same costs nearly nothing.
 */
export interface Wire {
  /** A number that changes in steps, such as a lap or a timer. It is rounded to a multiple of `precision`, or of 1. */
  number(value: number, precision?: number): number;
  /** A number that is shown gliding from one value to the next, such as a position. A change beyond `leap` is shown at once. */
  smooth(value: number, precision: number, leap?: number): number;
  /** Likewise, but the short way round. `turn` is a full circle, and the result may lie a little outside it. */
  angle(value: number, precision: number, turn: number): number;
  flag(value: boolean): boolean;
  oneOf<Value>(values: readonly Value[], value: Value): Value;
  /**
   * A number that decides which calls follow, such as a list's length or a heat's number. Nothing after it glides
   * between two snapshots in which it differs.
   */
  layout(value: number): number;
}

/**
 * A `Simulation` with an input for each seat. The same setup and inputs give the same outcome in every browser and on
 * the server, and so must `bot`, since a replay only notes when it was playing.
 */
export interface LiveGame<Setup = unknown, State = unknown, Outcome = unknown> {
  id: string;
  /** A stored game is its inputs, so any change to how they play needs a new version. */
  version: number;
  ticksPerSecond: number;
  /** The range of each number of an input. One outside it is refused. */
  controls: readonly { least: number; most: number }[];
  /** The setup is JSON, and every viewer gets it. The state is plain data, which `structuredClone` can copy. */
  init(setup: Setup, seats: number): State;
  /** One tick, with an input for each seat. It changes the state in place. */
  step(state: State, inputs: readonly Controls[]): void;
  isOver(state: State): boolean;
  /** The most ticks that a game can last. It ends then, as it stands. */
  longest(setup: Setup, seats: number): number;
  /** JSON. It is also asked of a game that is not over, when a host ends the round. */
  outcome(state: State): Outcome;
  /** Plays a seat that has no player, or whose player is away. It must leave the state alone. */
  bot(state: State, seat: number): Controls;
  /**
   * All that the player of `seat` sees, or a watcher, who has none. A browser's state comes from `init`, and only this
   * and `syncPlayer` change it. What happens in a single tick, such as a bump, travels as a count of them.
   */
  syncWorld(state: State, wire: Wire, seat: number | undefined): void;
  /** What `predict` changes, finely enough to play on from. The same calls every time. Only that seat's player gets it. */
  syncPlayer(state: State, wire: Wire, seat: number): void;
  /** One tick of that seat's player alone, in place, as near to `step` as can be without the others' inputs. */
  predict(state: State, seat: number, controls: Controls): void;
}

/** A place in a live room. One with no `userId` is a bot's throughout. */
export interface LiveSeat {
  userId?: string;
  name: string;
}
