import { distance, freeSpot, scaled, towards, walk } from "./space.ts";
import { type Body, percent, roll, type State } from "./state.ts";
import { ARENA, TUNING, UNIT } from "./tuning.ts";

const { radius, speed, speedPerLevel, topSpeed, alarmAt, wallRoom } = TUNING.catchable;
const STROLL = { cycle: 90, walking: 40, speed: 35 };

export function spawnCatchable(state: State): void {
  state.catchable = { id: ++state.lastId, ...freeSpot(state, TUNING.spawnRoom.catchable), dx: 0, dy: UNIT };
}

/** Away from the nearer wall, and the harder the closer it is: up to one unit. */
function shyOfWalls(place: number, size: number): number {
  const room = wallRoom * UNIT;
  return ((Math.max(0, room - place) - Math.max(0, room - (size * UNIT - place))) / wallRoom) | 0;
}

/** It runs from the player and shies from the walls. In a corner the two cancel out, and it is trapped. */
export function moveCatchable(state: State, catchable: Body): void {
  const pace = Math.min(topSpeed, speed + (state.level - 1) * speedPerLevel);
  const wallX = shyOfWalls(catchable.x, ARENA.width);
  const wallY = shyOfWalls(catchable.y, ARENA.height);
  if (distance(catchable, state.player) < alarmAt * UNIT) {
    const away = towards(state.player, catchable, UNIT);
    const keep = scaled(catchable.dx, catchable.dy, UNIT);
    walk(
      state,
      catchable,
      scaled(away.x + wallX * 2 + keep.x * 3, away.y + wallY * 2 + keep.y * 3, pace),
      radius,
    );
    return;
  }
  const beat = state.tick % STROLL.cycle;
  if (beat >= STROLL.walking) return;
  const [x, y] =
    beat === 0
      ? [roll(state, 201) - 100 + wallX, roll(state, 201) - 100 + wallY]
      : [catchable.dx, catchable.dy];
  walk(state, catchable, scaled(x, y, percent(pace, STROLL.speed)), radius);
}
