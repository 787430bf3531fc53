import { must } from "#kernel/must.ts";
import { DECK, deckIndex, isKnown } from "../rules/cards.ts";
import { finishingMoves } from "../rules/klondike/finish.ts";
import { applyMove, drawMove, POINTS } from "../rules/klondike/moves.ts";
import { PILES, type State } from "../rules/klondike/state.ts";
import { countOnStacks, type Move } from "../rules/state.ts";
import { extend, type Trail, toPiles, toStack } from "./making-room.ts";

/**
 * How many trails go on from each pair of sizes of the draw pile and the discard. It bounds the work. What the narrow
 * search finds spares the wide one most of its own.
 */
const WIDTHS = [2, 40];

function stockSize({ draw, discard }: State): number {
  return draw.length + discard.length;
}

/** The total if every card that is left went by way of a pile, and nothing more were paid. */
function ceilingOf(state: State): number {
  const toStacks = (DECK.length - countOnStacks(state)) * POINTS.toStack;
  return state.points + toStacks + stockSize(state) * POINTS.discardToPile;
}

/** Which pile a run lies in makes no difference, and the stacks hold whatever is not named. */
function keyOf(state: State): string {
  const write = (cards: State["draw"]): string =>
    String.fromCharCode(...cards.map((card) => (isKnown(card) ? 65 + deckIndex(card) : 0)));
  return [write(state.draw), write(state.discard), ...PILES.map((pile) => write(state[pile])).sort()].join();
}

function movesOf(trail: Trail): Move[] {
  const moves: Move[] = [];
  for (let step = trail.last; step; step = step.from.last) moves.push(step.move);
  return moves.reverse();
}

/** Drawing and playing a card both lead to a lower number. */
function stageOf({ draw, discard }: State): number {
  return draw.length * DECK.length + discard.length;
}

/** The trail that empties the draw pile and the discard for the highest total above `toBeat`, of those that it tries. */
function search(start: State, toBeat: number, width: number): Trail | undefined {
  let best: Trail | undefined;
  let bar = toBeat;
  const ceilings = new Map<string, number>();

  /** Goes through the draw pile once, and gives the trails that then turn the discard over. */
  function pass(starts: Trail[]): Trail[] {
    const stages: { trail: Trail; ceiling: number }[][] = [];
    const turned: Trail[] = [];
    function add(trail: Trail): void {
      const [stage, ceiling] = [stageOf(trail.state), ceilingOf(trail.state)];
      if (ceiling <= bar) return;
      if (stage === 0) [best, bar] = [trail, ceiling];
      stages[stage] ??= [];
      stages[stage].push({ trail, ceiling });
    }
    starts.forEach(add);

    for (let stage = stages.length - 1; stage > 0; stage--) {
      let room = width;
      for (const { trail, ceiling } of stages[stage]?.sort((a, b) => b.ceiling - a.ceiling) ?? []) {
        if (room === 0 || ceiling <= bar) break;
        const key = keyOf(trail.state);
        if (ceiling <= (ceilings.get(key) ?? -Infinity)) continue;
        ceilings.set(key, ceiling);
        room--;
        [...toPiles(trail, "discard"), ...toStack(trail)].forEach(add);
        const drawn = extend(trail, must(drawMove(trail.state)));
        if (trail.state.draw.length > 0) add(drawn);
        else turned.push(drawn);
      }
    }
    return turned;
  }

  for (let trails: Trail[] = [{ state: start }]; trails.length > 0; ) trails = pass(trails);
  return best;
}

/**
 * Plays out a game that `finishingMoves` can win, for as many points as a bounded search finds, and never for fewer.
 * It does what a player would: it lays the discard's cards on the piles, which earns points and saves passes.
 */
export function bestFinish(start: State): Move[] {
  return WIDTHS.reduce(
    (known, width) => {
      const better = search(start, known.reduce(applyMove, start).points, width);
      return better ? [...movesOf(better), ...must(finishingMoves(better.state))] : known;
    },
    must(finishingMoves(start)),
  );
}
