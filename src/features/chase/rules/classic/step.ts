import { moveCatchable, spawnCatchable } from "./catchable.ts";
import { kindFor, moveMonsters, renewMonster, spawnMonster, wound } from "./monsters.ts";
import { dropOneOf, handlePickups } from "./pickups.ts";
import { isWithin, scaled, towards, walk } from "./space.ts";
import { award, type Input, KEYS, percent, roll, type State } from "./state.ts";
import { ARENA, TUNING, UNIT, WEAPONS } from "./tuning.ts";

export function isBossLevel(level: number): boolean {
  return level % TUNING.bossEvery === 0;
}

/** The parts of the rules change this copy in place. */
function draftOf(state: State): State {
  return {
    ...state,
    player: { ...state.player },
    catchable: state.catchable && { ...state.catchable },
    monsters: state.monsters.map((monster) => ({ ...monster })),
    shots: state.shots.map((shot) => ({ ...shot })),
    pickups: [...state.pickups],
    happenings: [],
  };
}

function movePlayer(state: State, keys: number): void {
  const held = (key: number): number => (keys & key ? UNIT : 0);
  const step = scaled(
    held(KEYS.right) - held(KEYS.left),
    held(KEYS.down) - held(KEYS.up),
    percent(TUNING.player.speed, state.playerPace),
  );
  state.isMoving = step.x !== 0 || step.y !== 0;
  walk(state, state.player, step, TUNING.player.radius);
  if (state.safety > 0) state.safety--;
}

function beginLevel(state: State): void {
  const { earliest, latest } = TUNING.pickup;
  state.happenings.push({ what: "go", x: state.player.x, y: state.player.y });
  state.powerUpIn = earliest + roll(state, latest - earliest);
  spawnCatchable(state);
  spawnMonster(state, isBossLevel(state.level) ? "boss" : kindFor(state.catches));
  if (isBossLevel(state.level)) dropOneOf(state, WEAPONS);
}

function finishLevel(state: State): void {
  const cleared = { catchable: null, monsters: [], shots: [], pickups: [], powerUpIn: 0, monsterIn: 0 };
  Object.assign(state, cleared, { level: state.level + 1, countdown: TUNING.countdown });
  state.happenings.push({ what: "level", x: state.player.x, y: state.player.y });
}

function fire(state: State, { aimX, aimY }: Input): void {
  if (--state.reload > 0) return;
  state.reload = TUNING.shot.every;
  const { player, weapon } = state;
  if (weapon === "fist") return;
  const aim = { x: aimX * UNIT, y: aimY * UNIT };
  const step = isWithin(aim, player, 1)
    ? scaled(player.dx, player.dy, TUNING.shot.speed)
    : towards(player, aim, TUNING.shot.speed);
  state.shots.push({ id: ++state.lastId, x: player.x, y: player.y, dx: step.x, dy: step.y, weapon });
  state.happenings.push({ what: "shot", x: player.x, y: player.y });
}

function moveShots(state: State): void {
  state.shots = state.shots.filter((shot) => {
    const { radius, damage } = TUNING.weapons[shot.weapon];
    shot.x += shot.dx;
    shot.y += shot.dy;
    const target = state.monsters.find(
      (monster) =>
        monster.emerging === 0 && isWithin(shot, monster, radius + TUNING.monsters[monster.kind].radius),
    );
    if (target) wound(state, target, damage);
    return !target && shot.x > 0 && shot.y > 0 && shot.x < ARENA.width * UNIT && shot.y < ARENA.height * UNIT;
  });
}

function chase(state: State): void {
  const { catchable } = state;
  if (!catchable) return;
  moveCatchable(state, catchable);
  if (!isWithin(catchable, state.player, TUNING.catchable.radius + TUNING.player.radius)) return;
  const points = award(state, TUNING.points.catch * (state.isDoubled ? 2 : 1));
  state.happenings.push({ what: "catch", x: catchable.x, y: catchable.y, points });
  Object.assign(state, { catches: state.catches + 1, isDoubled: false, returns: 0, hasScoredKill: false });
  if (state.catches % TUNING.catchesPerLevel === 0) finishLevel(state);
  else {
    spawnCatchable(state);
    renewMonster(state);
  }
}

/** The game a sixtieth of a second later. */
export function step(before: State, input: Input): State {
  if (before.isOver) return before;
  const state = draftOf(before);
  state.tick++;
  movePlayer(state, input.keys);
  if (state.countdown === 0) {
    fire(state, input);
    handlePickups(state);
    moveMonsters(state);
    if (state.lives > 0) {
      moveShots(state);
      chase(state);
    }
  } else if (--state.countdown === 0) beginLevel(state);
  state.isOver = state.lives === 0 || state.tick >= TUNING.longestGame;
  return state;
}
