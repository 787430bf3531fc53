import { must } from "#kernel/must.ts";
import { type Random, seededRandom } from "#kernel/random.ts";
import { playThrough, RULES_VERSION, type Run, record, type Setup } from "../rules/classic/replay.ts";
import { type Input, KEYS, newGame, type Point, type State } from "../rules/classic/state.ts";
import { step } from "../rules/classic/step.ts";
import { ARENA, type Difficulty, TUNING, UNIT } from "../rules/classic/tuning.ts";

/** It sees the others as they were a quarter of a second ago, and decides ten times a second. */
const REACTION_TICKS = 15;
const DECIDES_EVERY = 6;
const AIM_ERROR = 25;
const WARY_WITHIN = 170;
const UNWANTED = ["yellow", "red", "fist"];

function pixels({ x, y }: Point): Point {
  return { x: x / UNIT, y: y / UNIT };
}

/** Of the eight ways to go, the one that leads nearest to the goal and not into a monster or a wall. */
function decide(now: State, seen: State, random: Random): Input {
  const me = pixels(now.player);
  const gap = (a: Point, b: Point): number => Math.hypot(a.x - b.x, a.y - b.y);
  const expected = (body: Point & { dx: number; dy: number }): Point => {
    const isLeap = Math.hypot(body.dx, body.dy) > 20 * UNIT;
    return pixels(
      isLeap ? body : { x: body.x + body.dx * REACTION_TICKS, y: body.y + body.dy * REACTION_TICKS },
    );
  };
  const threats = seen.monsters.map((monster) => ({
    ...expected(monster),
    radius: TUNING.monsters[monster.kind].radius,
  }));
  const wanted = seen.pickups.filter(({ item }) => !UNWANTED.includes(item)).map(pixels);
  const goal =
    wanted[0] ?? (seen.catchable ? expected(seen.catchable) : { x: ARENA.width / 2, y: ARENA.height / 2 });

  function costOf(keys: number): number {
    const [x, y] = [
      Number(!!(keys & KEYS.right)) - Number(!!(keys & KEYS.left)),
      Number(!!(keys & KEYS.down)) - Number(!!(keys & KEYS.up)),
    ];
    const there = { x: me.x + (x * 24) / Math.hypot(x, y), y: me.y + (y * 24) / Math.hypot(x, y) };
    const danger = threats.reduce(
      (total, threat) => total + Math.max(0, WARY_WITHIN - gap(there, threat) + threat.radius) ** 2 / 110,
      0,
    );
    const isWall = there.x < 10 || there.y < 10 || there.x > ARENA.width - 10 || there.y > ARENA.height - 10;
    return gap(there, goal) + danger + (isWall ? 100 : 0);
  }
  const keys = must([1, 2, 4, 8, 5, 6, 9, 10].sort((a, b) => costOf(a) - costOf(b))[0]);
  const target = threats.sort((a, b) => gap(a, me) - gap(b, me))[0] ?? goal;
  const roughly = (value: number): number => Math.round(value) + random(2 * AIM_ERROR + 1) - AIM_ERROR;
  return { keys, aimX: roughly(target.x), aimY: roughly(target.y) };
}

export interface Played extends Setup {
  inputs: Run[];
  state: State;
}

/** A game by a bot that chases and dodges. */
export function playBot(
  seed: number,
  difficulty: Difficulty,
  mostTicks: number = TUNING.longestGame,
): Played {
  const random = seededRandom(seed);
  const inputs: Run[] = [];
  const memory: State[] = [];
  let state = newGame(seed, difficulty);
  let input = { keys: 0, aimX: 0, aimY: 0 };
  while (!state.isOver && state.tick < mostTicks) {
    if (memory.push(state) > REACTION_TICKS) memory.shift();
    if (state.tick % DECIDES_EVERY === 0) input = decide(state, must(memory[0]), random);
    record(inputs, input);
    state = step(state, input);
  }
  return { seed, difficulty, rulesVersion: RULES_VERSION, inputs, state };
}

export function standStill(seed: number, difficulty: Difficulty): State {
  return playThrough({ seed, difficulty, rulesVersion: RULES_VERSION }, [[TUNING.longestGame, 0, 0, 0]])
    .state;
}
