import type { LiveGame, Wire } from "#kernel/live-game.ts";
import { must } from "#kernel/must.ts";
import { range } from "#kernel/numbers.ts";
import type { Body, Monster } from "../classic/state.ts";
import { KINDS, POWER_UPS, TICKS_PER_SECOND, UNIT } from "../classic/tuning.ts";
import { bot } from "./bot.ts";
import {
  FULL_PUSH,
  isDashing,
  isPlaying,
  newArena,
  type Player,
  type Setup,
  type State,
  TUNING,
} from "./state.ts";
import { movePlayer, step } from "./step.ts";

export type Outcome = Pick<Player, "score" | "rabbits" | "catches">[];

/** Farther than anything runs between two snapshots. */
const LEAP = 60 * UNIT;
const LONGEST = TUNING.roundTicks + TUNING.lastLookTicks;
const UNKNOWN: Monster = {
  id: 0,
  x: 0,
  y: 0,
  dx: 0,
  dy: 0,
  kind: "slime",
  wounds: 0,
  age: 0,
  emerging: 0,
  stunned: 0,
  returns: 0,
  isExtra: false,
};

function syncBody(wire: Wire, body: Body): void {
  body.x = wire.smooth(body.x, UNIT / 4, LEAP);
  body.y = wire.smooth(body.y, UNIT / 4, LEAP);
  body.dx = wire.number(body.dx, UNIT / 8);
  body.dy = wire.number(body.dy, UNIT / 8);
}

/** For a timer of which others need know only whether it runs. */
function syncRunning(wire: Wire, ticks: number): number {
  return wire.flag(ticks > 0) ? Math.max(1, ticks) : 0;
}

function syncOther(wire: Wire, player: Player): void {
  syncBody(wire, player);
  player.isMoving = wire.flag(player.isMoving);
  player.isMonster = wire.flag(player.isMonster);
  player.hasShield = wire.flag(player.hasShield);
  player.isDoubled = wire.flag(player.isDoubled);
  player.stunned = syncRunning(wire, player.stunned);
  player.safety = syncRunning(wire, player.safety);
  player.boost = syncRunning(wire, player.boost);
  const dashes = wire.flag(isDashing(player));
  if (dashes !== isDashing(player)) player.rest = dashes ? TUNING.dash.rest : 0;
  player.gains = wire.number(player.gains);
  player.lastGain = wire.number(player.lastGain);
  player.pickups = wire.number(player.pickups);
  player.lastPickup = wire.oneOf(POWER_UPS, player.lastPickup);
}

/** Of the scores, a viewer gets the leaders' and their own. */
function syncWorld(state: State, wire: Wire, seat: number | undefined): void {
  state.tick = wire.smooth(state.tick, 1);
  for (const key of ["hunt", "huntTick", "lastStand", "survivor", "monsterPace"] as const)
    state[key] = wire.number(state[key]);
  for (const leader of state.leaders)
    for (const key of ["seat", "score", "place"] as const) leader[key] = wire.number(leader[key]);
  const own = seat === undefined ? undefined : state.players[seat];
  if (own) [own.score, own.place] = [wire.number(own.score), wire.number(own.place)];
  for (const player of state.players) syncOther(wire, player);
  for (const rabbit of state.rabbits) {
    syncBody(wire, rabbit);
    rabbit.away = syncRunning(wire, rabbit.away);
    rabbit.isFleeing = wire.flag(rabbit.isFleeing);
  }
  for (const pickup of state.pickups) {
    [pickup.x, pickup.y] = [wire.number(pickup.x, UNIT), wire.number(pickup.y, UNIT)];
    pickup.item = wire.oneOf(POWER_UPS, pickup.item);
    pickup.life = wire.number(pickup.life);
  }
  state.wild = range(wire.layout(state.wild.length)).map((id) => state.wild[id] ?? { ...UNKNOWN, id });
  for (const monster of state.wild) {
    syncBody(wire, monster);
    monster.kind = wire.oneOf(KINDS, monster.kind);
    monster.age = wire.smooth(monster.age, 1);
    monster.emerging = wire.smooth(monster.emerging, 1);
    monster.stunned = syncRunning(wire, monster.stunned);
  }
}

function syncPlayer(state: State, wire: Wire, seat: number): void {
  const own = must(state.players[seat]);
  [own.x, own.y] = [wire.smooth(own.x, 1, LEAP), wire.smooth(own.y, 1, LEAP)];
  for (const key of ["dx", "dy", "stunned", "boost", "rest"] as const) own[key] = wire.number(own[key]);
  [own.isMoving, own.isMonster] = [wire.flag(own.isMoving), wire.flag(own.isMonster)];
}

const AXIS = { least: -FULL_PUSH, most: FULL_PUSH };

/** An input is the stick's x and y, of which only the direction counts, and 1 to dash. */
export const arena: LiveGame<Setup, State, Outcome> = {
  id: "chase-arena",
  version: 1,
  ticksPerSecond: TICKS_PER_SECOND,
  controls: [AXIS, AXIS, { least: 0, most: 1 }],
  init: newArena,
  step,
  isOver: ({ tick }) => tick >= LONGEST,
  longest: () => LONGEST,
  outcome: ({ players }) => players.map(({ score, rabbits, catches }) => ({ score, rabbits, catches })),
  bot,
  syncWorld,
  syncPlayer,
  predict(state, seat, controls) {
    if (isPlaying(state)) movePlayer(state, must(state.players[seat]), controls);
  },
};
