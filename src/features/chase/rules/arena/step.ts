import type { Controls } from "#kernel/live-game.ts";
import { must } from "#kernel/must.ts";
import { range } from "#kernel/numbers.ts";
import { sharedPlaces } from "#kernel/places.ts";
import { GAITS } from "../classic/gaits.ts";
import { fly, isWithin, scaled, towards, walk } from "../classic/space.ts";
import { type Point, percent, roll } from "../classic/state.ts";
import { ARENA, TUNING as CLASSIC, type PowerUp, TICKS_PER_SECOND, UNIT } from "../classic/tuning.ts";
import {
  canTake,
  hungry,
  isCalm,
  isDashing,
  isPlaying,
  nearest,
  type Player,
  type Rabbit,
  runnersOf,
  type State,
  sized,
  spotAwayFrom,
  TUNING,
  WILD_KINDS,
} from "./state.ts";

/** Those that come more often are listed more often. */
const DROPS: readonly PowerUp[] = [
  "white",
  "white",
  "blue",
  "blue",
  "red",
  "red",
  "green",
  "yellow",
  "life",
  "life",
];
const STROLL = { cycle: 90, walking: 45 };
const RANK_EVERY = 15;

/** It depends on nobody else's input, so a phone can predict it. */
export function movePlayer(state: State, player: Player, [x = 0, y = 0, dash]: Controls): void {
  if (player.boost > 0) player.boost--;
  if (player.rest > 0) player.rest--;
  player.isMoving = false;
  if (player.stunned > 0) {
    player.stunned--;
    return;
  }
  if (dash && player.rest === 0) player.rest = TUNING.dash.rest;
  const isPushed = x !== 0 || y !== 0;
  if (!isPushed && !isDashing(player)) return;
  let speed: number = TUNING.player.speed;
  if (player.isMonster)
    speed = hungry(state, percent(speed, TUNING.player.monsterPace), TUNING.hunger.players);
  if (player.boost > 0) speed = percent(speed, TUNING.boost.pace);
  if (isDashing(player)) speed = percent(speed, TUNING.dash.pace);
  const [wayX, wayY] = isPushed ? [x * UNIT, y * UNIT] : [player.dx, player.dy];
  player.isMoving = true;
  walk(state, player, scaled(wayX, wayY, sized(state, speed)), sized(state, TUNING.player.radius));
}

function gain(player: Player, points: number): void {
  player.score += points;
  player.lastGain = points;
  player.gains++;
}

/** For a rabbit or a runner. */
function rewardCatch(player: Player, points: number): void {
  gain(player, player.isDoubled ? 2 * points : points);
  player.isDoubled = false;
}

/** Away from the walls, and the harder the closer they are: up to one unit along each axis. */
export function offWalls({ x, y }: Point, pixels: number): Point {
  const push = (place: number, side: number): number =>
    ((Math.max(0, pixels * UNIT - place) - Math.max(0, (pixels - side) * UNIT + place)) / pixels) | 0;
  return { x: push(x, ARENA.width), y: push(y, ARENA.height) };
}

function moveRabbit(state: State, rabbit: Rabbit, runners: Player[]): void {
  const { radius, speed, stroll, alarmAt, wallRoom } = TUNING.rabbit;
  const [chaser, wall] = [nearest(rabbit, runners), offWalls(rabbit, wallRoom)];
  const kept = scaled(rabbit.dx, rabbit.dy, UNIT);
  const run = (x: number, y: number, pace: number): void =>
    walk(state, rabbit, scaled(x, y, sized(state, pace)), sized(state, radius));
  rabbit.isFleeing = chaser !== undefined && isWithin(rabbit, chaser, sized(state, alarmAt));
  const beat = (state.tick + 23 * rabbit.id) % STROLL.cycle;
  if (chaser && rabbit.isFleeing) {
    const away = towards(chaser, rabbit, UNIT);
    run(away.x + wall.x * 2 + kept.x * 3, away.y + wall.y * 2 + kept.y * 3, speed);
  } else if (beat === 0)
    run(roll(state, 201) - 100 + wall.x, roll(state, 201) - 100 + wall.y, percent(speed, stroll));
  else if (beat < STROLL.walking) run(kept.x, kept.y, percent(speed, stroll));
}

function chaseRabbits(state: State, runners: Player[]): void {
  const { radius, trail, away } = TUNING.rabbit;
  const reach = sized(state, radius + TUNING.player.radius);
  for (const rabbit of state.rabbits) {
    if (rabbit.away > 0) {
      if (--rabbit.away === 0) Object.assign(rabbit, spotAwayFrom(state, runners));
      continue;
    }
    moveRabbit(state, rabbit, runners);
    const behind = { x: rabbit.x - rabbit.dx * trail, y: rabbit.y - rabbit.dy * trail };
    const touching = runners.filter(
      (runner) => isWithin(runner, rabbit, reach) || isWithin(runner, behind, reach),
    );
    const catcher = nearest(rabbit, touching);
    if (!catcher) continue;
    rewardCatch(catcher, TUNING.points.rabbit);
    catcher.rabbits++;
    rabbit.away = away;
  }
}

function addWild(state: State): void {
  const id = state.wild.length;
  if (id >= TUNING.wild.most) return;
  state.wild.push({
    id,
    ...spotAwayFrom(state, runnersOf(state)),
    dx: 0,
    dy: UNIT,
    kind: must(WILD_KINDS[(state.hunt + id) % WILD_KINDS.length]),
    wounds: 0,
    age: 0,
    emerging: TUNING.wild.emerge,
    stunned: 0,
    returns: 0,
    isExtra: false,
  });
}

function moveWild(state: State, runners: Player[]): void {
  const { speed, radius } = TUNING.wild;
  const pace = sized(state, hungry(state, speed, TUNING.hunger.wild));
  for (const monster of state.wild) {
    const player = nearest(monster, runners);
    if (monster.emerging > 0) monster.emerging--;
    else if (monster.stunned > 0) monster.stunned--;
    else if (player) {
      const step = GAITS[monster.kind](monster, pace, { player, isMoving: player.isMoving, happenings: [] });
      if (CLASSIC.monsters[monster.kind].flies) fly(monster, step, sized(state, radius));
      else walk(state, monster, step, sized(state, radius));
      monster.age++;
    }
  }
}

/** A shield is lost in place of its runner, and stuns the monster. */
function catchRunners(state: State, runners: Player[]): void {
  const { radius, stun, safety, turning } = TUNING.player;
  const hunters = [
    ...state.players.filter(({ isMonster }) => isMonster),
    ...state.wild.filter(({ emerging }) => emerging === 0),
  ].filter(({ stunned }) => stunned === 0);
  for (const runner of runners) {
    const hunter = runner.safety === 0 ? nearest(runner, hunters) : undefined;
    if (!hunter || !isWithin(hunter, runner, sized(state, 2 * radius))) continue;
    if (runner.hasShield) {
      [runner.hasShield, runner.safety, hunter.stunned] = [false, safety, stun];
      continue;
    }
    [runner.isMonster, runner.stunned, runner.boost, runner.isDoubled] = [true, turning, 0, false];
    if (!("score" in hunter)) continue;
    rewardCatch(hunter, TUNING.points.catch);
    hunter.catches++;
  }
}

function usePickup(state: State, player: Player, item: PowerUp): void {
  const { snail, frenzy, ticks } = TUNING.weather;
  [player.pickups, player.lastPickup] = [player.pickups + 1, item];
  if (item === "white") player.hasShield = true;
  else if (item === "blue") player.boost = TUNING.boost.ticks;
  else if (item === "life") [player.isMonster, player.safety] = [false, 2 * TUNING.player.safety];
  else if (item === "red") {
    player.isDoubled = true;
    if (!isCalm(state)) addWild(state);
  } else [state.monsterPace, state.paceTicks] = [item === "green" ? snail : frenzy, ticks];
}

function handlePickups(state: State): void {
  const { every, life, radius } = TUNING.pickup;
  if (state.paceTicks > 0 && --state.paceTicks === 0) state.monsterPace = 100;
  for (const [at, pickup] of state.pickups.entries()) {
    if (pickup.life > 0) {
      pickup.life--;
      const reach = sized(state, radius + TUNING.player.radius);
      const takers = state.players.filter(
        (player) => canTake(player, pickup.item) && isWithin(player, pickup, reach),
      );
      const taker = nearest(pickup, takers);
      if (!taker) continue;
      pickup.life = 0;
      usePickup(state, taker, pickup.item);
    } else if ((state.tick + 67 * at) % every === 0)
      Object.assign(pickup, spotAwayFrom(state, state.players), {
        item: must(DROPS[roll(state, DROPS.length)]),
        life,
      });
  }
}

/** Everyone is a runner again, and they are scattered, since a hunt ends in one heap. */
function beginHunt(state: State): void {
  [state.hunt, state.huntTick, state.lastStand, state.wild] = [state.hunt + 1, 0, 0, []];
  for (const player of state.players)
    Object.assign(player, spotAwayFrom(state, state.players.slice(0, player.id)), {
      isMonster: false,
      stunned: 0,
    });
}

function followHunt(state: State): void {
  const { calm, lastStand } = TUNING.hunt;
  if (++state.huntTick === calm) {
    state.survivor = -1;
    for (const _ of range(1 + Math.ceil(state.players.length / TUNING.wild.seatsEach))) addWild(state);
  }
  if (isCalm(state)) return;
  const [last, another] = runnersOf(state);
  if (another) state.lastStand = 0;
  else if (!last) beginHunt(state);
  else if (state.lastStand === 0) [state.lastStand, last.boost] = [lastStand, lastStand];
  else if (--state.lastStand === 0) {
    gain(last, TUNING.points.lastRunner);
    state.survivor = last.id;
    beginHunt(state);
  }
}

function rank(state: State): void {
  const order = [...state.players].sort((a, b) => b.score - a.score || a.id - b.id);
  const places = sharedPlaces(order.map(({ score }) => String(score)));
  for (const [at, player] of order.entries()) player.place = must(places[at]);
  state.leaders = order
    .slice(0, TUNING.leaders)
    .map(({ id: seat, score, place }) => ({ seat, score, place }));
}

export function step(state: State, inputs: readonly Controls[]): void {
  if (isPlaying(state)) {
    for (const player of state.players) {
      movePlayer(state, player, inputs[player.id] ?? []);
      if (player.safety > 0) player.safety--;
    }
    handlePickups(state);
    const runners = runnersOf(state);
    chaseRabbits(state, runners);
    moveWild(state, runners);
    catchRunners(state, runners);
    if (!isCalm(state) && state.tick % TICKS_PER_SECOND === 0)
      for (const runner of runnersOf(state)) runner.score += TUNING.points.second;
    followHunt(state);
  }
  if (++state.tick % RANK_EVERY === 0) rank(state);
}
