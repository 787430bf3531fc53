import { must } from "#kernel/must.ts";
import { GAITS } from "./gaits.ts";
import { fly, freeSpot, isWithin, towards, walk } from "./space.ts";
import { award, type Monster, percent, type State } from "./state.ts";
import { KINDS, type Kind, TUNING, UNIT } from "./tuning.ts";

export function kindFor(catches: number): Kind {
  return must(KINDS[((catches / TUNING.catchesPerKind) | 0) % KINDS.length]);
}

export function fullHealth({ difficulty, level }: Pick<State, "difficulty" | "level">, kind: Kind): number {
  return (
    TUNING.monsters[kind].health +
    ((level / TUNING.monster.levelsPerHealth) | 0) +
    TUNING.difficulties[difficulty].health * (kind === "boss" ? 2 : 1)
  );
}

export function speedOf({ difficulty, level, monsterPace }: State, { kind, returns }: Monster): number {
  const { speedPerLevel, speedPerReturn, topSpeed } = TUNING.monster;
  const grown = percent(
    TUNING.monsters[kind].speed,
    100 + (level - 1) * speedPerLevel + returns * speedPerReturn,
  );
  return Math.min(topSpeed, percent(percent(grown, TUNING.difficulties[difficulty].speed), monsterPace));
}

function announce(state: State, { x, y, kind, id }: Monster): void {
  state.happenings.push({ what: "appear", x, y, kind, id });
}

export function spawnMonster(state: State, kind: Kind, isExtra = false): void {
  const spot = freeSpot(state, TUNING.spawnRoom.monster);
  const { x: dx, y: dy } = towards(spot, state.player, UNIT);
  const monster = {
    id: ++state.lastId,
    ...spot,
    dx,
    dy,
    kind,
    wounds: 0,
    age: 0,
    emerging: TUNING.monster.emerge,
    stunned: 0,
    returns: state.returns,
    isExtra,
  };
  state.monsters.push(monster);
  if (!isExtra) state.monsterIn = 0;
  announce(state, monster);
}

/** After a catch: the next monster comes at once, or the present one takes its new form, with its wounds. */
export function renewMonster(state: State): void {
  const kind = kindFor(state.catches);
  const hunter = state.monsters.find(({ isExtra }) => !isExtra);
  if (!hunter) spawnMonster(state, kind);
  else if (hunter.kind !== "boss" && hunter.kind !== kind) {
    Object.assign(hunter, {
      kind,
      age: 0,
      emerging: TUNING.monster.emerge,
      wounds: Math.min(hunter.wounds, fullHealth(state, kind) - 1),
    });
    announce(state, hunter);
  }
}

function remove(state: State, monster: Monster, points: number): void {
  state.monsters = state.monsters.filter((other) => other !== monster);
  if (!monster.isExtra) state.monsterIn = TUNING.monster.returnAfter;
  state.happenings.push({
    what: "kill",
    x: monster.x,
    y: monster.y,
    kind: monster.kind,
    points: award(state, points),
  });
}

export function wound(state: State, monster: Monster, damage: number): void {
  const { x, y, kind, id } = monster;
  monster.wounds += damage;
  state.happenings.push({ what: "hit", x, y, kind, id });
  if (monster.wounds < fullHealth(state, kind)) return;
  remove(state, monster, kind === "boss" ? TUNING.points.boss : state.hasScoredKill ? 0 : TUNING.points.kill);
  state.hasScoredKill = true;
}

function touch(state: State, monster: Monster): void {
  if (state.hasShield) {
    state.hasShield = false;
    remove(state, monster, 0);
    return;
  }
  state.lives--;
  state.safety = TUNING.player.safety;
  monster.stunned = TUNING.monster.stun;
  state.happenings.push({ what: state.lives > 0 ? "hurt" : "death", x: state.player.x, y: state.player.y });
}

export function moveMonsters(state: State): void {
  if (state.monsterIn > 0 && --state.monsterIn === 0) {
    state.returns++;
    spawnMonster(state, kindFor(state.catches));
  }
  for (const monster of state.monsters) {
    const { radius, flies } = TUNING.monsters[monster.kind];
    if (monster.emerging > 0) {
      monster.emerging--;
      continue;
    }
    if (monster.stunned > 0) monster.stunned--;
    else {
      const step = GAITS[monster.kind](monster, speedOf(state, monster), state);
      if (flies) fly(monster, step, radius);
      else walk(state, monster, step, radius);
      monster.age++;
    }
    if (state.safety === 0 && isWithin(monster, state.player, radius + TUNING.player.radius))
      touch(state, monster);
  }
}
