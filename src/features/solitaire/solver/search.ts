import { seededRandom } from "#kernel/random.ts";
import { at, cardOf, isToStack, NONE } from "./cards.ts";
import { EasierGame } from "./easier-game.ts";
import { type Position, STACKED } from "./position.ts";
import { forcedStep, furtherRoomSteps, MOST_STEPS, ordinarySteps, roomMadeBy, stepsUsing } from "./steps.ts";
import { Visited } from "./visited.ts";

const LOST = 0;
const WON = 1;
const CUT_SHORT = 2;
type Outcome = typeof LOST | typeof WON | typeof CUT_SHORT;

/** Each round may open this many positions more than the last, up to the most. */
const ROUND = { growth: 500, most: 10_000 };

/**
 * Depth first, in rounds. A bad early choice can hide millions of positions, so each round starts from the top in
 * another order. What a round has searched to the end stays visited, so proving a loss takes no longer for it.
 */
class Search {
  /** The winning steps, last first. */
  readonly line: number[] = [];
  readonly visited = new Visited();
  private readonly position: Position;
  private readonly easier: EasierGame;
  private readonly random = seededRandom(1);
  /** The steps to try at every depth of the present line. */
  private steps = new Int32Array(8 * MOST_STEPS);
  private readonly growth: number;
  private rounds = 0;
  private budget = 0;

  constructor(position: Position, growth: number) {
    this.growth = growth;
    this.position = position;
    this.easier = new EasierGame(position);
  }

  round(): Outcome {
    this.budget = Math.min(++this.rounds * this.growth, ROUND.most);
    return this.visit(0);
  }

  /** `free` is where the unused part of `steps` begins. */
  private visit(free: number): Outcome {
    const { position } = this;
    if (position.isWon) return WON;
    const forced = forcedStep(position);
    if (forced !== NONE) return this.take(forced, free);
    // Most deals fall in the first round, faster than the easier game is set up.
    if (this.rounds > 1 && !this.easier.isWinnable()) return LOST;
    return this.expand(ordinarySteps, free);
  }

  private expand(list: typeof ordinarySteps, free: number): Outcome {
    if (this.budget <= 0) return CUT_SHORT;
    const { tableKey, stockKey } = this.position;
    if (!this.visited.add(tableKey, stockKey)) return LOST;
    this.budget--;
    this.reserve(free);
    const outcome = this.takeEach(free, list(this.position, this.steps, free));
    // The next round must come back for the steps that were not tried.
    if (outcome === CUT_SHORT) this.visited.forget(tableKey, stockKey);
    return outcome;
  }

  private takeEach(first: number, end: number): Outcome {
    // From the second round on, a step chosen by chance goes first.
    if (this.rounds > 1 && end - first > 1) {
      const other = first + this.random(end - first);
      const step = at(this.steps, other);
      this.steps.copyWithin(first + 1, first, other);
      this.steps[first] = step;
    }
    for (let next = first; next < end; next++) {
      const outcome = this.take(at(this.steps, next), end);
      if (outcome !== LOST) return outcome;
    }
    return LOST;
  }

  private take(step: number, free: number): Outcome {
    const { position } = this;
    const card = cardOf(step);
    const isTakenBack = at(position.where, card) === STACKED;
    const room = isToStack(step) ? NONE : roomMadeBy(position, card);
    const memo = position.make(step);
    let outcome: Outcome;
    if (room === NONE) outcome = this.visit(free);
    else {
      this.reserve(free);
      outcome = this.takeEach(free, stepsUsing(position, room, card, this.steps, free));
      if (outcome === LOST && isTakenBack) outcome = this.expand(furtherRoomSteps, free);
    }
    position.unmake(step, memo);
    if (outcome === WON) this.line.push(step);
    return outcome;
  }

  private reserve(free: number): void {
    if (free + MOST_STEPS <= this.steps.length) return;
    const more = new Int32Array(this.steps.length * 2);
    more.set(this.steps);
    this.steps = more;
  }
}

/** The steps that win, `false` if there are none, or `null` if time or memory ran out first. */
export function search(
  position: Position,
  isTimeUp: () => boolean,
  growth = ROUND.growth,
): number[] | false | null {
  const searcher = new Search(position, growth);
  do {
    const outcome = searcher.round();
    if (outcome !== CUT_SHORT) return outcome === WON && searcher.line.reverse();
  } while (!isTimeUp() && !searcher.visited.isFull);
  return null;
}
