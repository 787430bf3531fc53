// It makes up the numbers, and stands in for whoever is away. It thinks five times a second, so a person can beat it.
import type { Controls } from "#kernel/live-game.ts";
import { must } from "#kernel/must.ts";
import { distance, isWithin, scaled, towards } from "../classic/space.ts";
import type { Point } from "../classic/state.ts";
import { UNIT } from "../classic/tuning.ts";
import { canTake, FULL_PUSH, nearest, type Player, runnersOf, type State, sized } from "./state.ts";
import { offWalls } from "./step.ts";

const THINK_EVERY = 12;
/** In pixels, for figures of full size. */
const RANGES = { fear: 150, panic: 55, pounce: 65, pickup: 130, neighbour: 45, wall: 50 };

function pushing({ x, y }: Point, dashes = false): Controls {
  const push = scaled(x * UNIT, y * UNIT, FULL_PUSH);
  return [push.x, push.y, Number(dashes)];
}

export function bot(state: State, seat: number): Controls {
  const own = must(state.players[seat]);
  if ((state.tick + 5 * seat) % THINK_EVERY !== 0)
    return own.isMoving ? pushing({ x: own.dx, y: own.dy }) : [0, 0, 0];
  const isNear = (thing: Point | undefined, range: number): thing is Point =>
    thing !== undefined && isWithin(own, thing, sized(state, range));
  const way = { x: 0, y: 0 };
  function pull(target: Point, strength: number): void {
    const { x, y } = towards(own, target, strength);
    [way.x, way.y] = [way.x + x, way.y + y];
  }

  const pickup = nearest(
    own,
    state.pickups.filter(({ life, item }) => life > 0 && canTake(own, item)),
  );
  const prey = nearest<Point>(
    own,
    own.isMonster ? runnersOf(state) : state.rabbits.filter(({ away }) => away === 0),
  );
  const goal = isNear(pickup, RANGES.pickup) ? pickup : (prey ?? pickup);
  if (goal) pull(goal, UNIT);
  const isAlike = (other: Player): boolean => other !== own && other.isMonster === own.isMonster;
  const neighbour = nearest(own, state.players.filter(isAlike));
  if (isNear(neighbour, RANGES.neighbour)) pull(neighbour, -UNIT / 2);
  const isEager = ((state.tick >> 7) + seat) % 2 === 0;
  if (own.isMonster) return pushing(way, isEager && isNear(prey, RANGES.pounce));

  const monsters = [...state.wild, ...state.players.filter(({ isMonster }) => isMonster)];
  const fear = sized(state, RANGES.fear) * UNIT;
  const threats = monsters.filter((monster) => distance(own, monster) < fear);
  for (const threat of threats) pull(threat, ((distance(own, threat) - fear) * 4 * UNIT) / fear);
  if (threats.length > 0) {
    const wall = offWalls(own, RANGES.wall);
    [way.x, way.y] = [way.x + 2 * wall.x, way.y + 2 * wall.y];
  }
  return pushing(
    way,
    isEager && (isNear(nearest(own, threats), RANGES.panic) || isNear(prey, RANGES.pounce)),
  );
}
