import { distance, scaled, towards } from "./space.ts";
import { type Monster, type Point, percent, type State } from "./state.ts";
import { type Kind, UNIT } from "./tuning.ts";

type Prey = Pick<State, "player" | "isMoving" | "happenings">;
/** The step that a monster of this speed wants to take. */
type Gait = (monster: Monster, speed: number, state: Prey) => Point;

const STILL = { x: 0, y: 0 };
export const HOP = { cycle: 50, flight: 30 };
const BLINK = { cycle: 110, rest: 24, reach: 150, room: 140 };
/** In each cycle: when it stops to take aim, and when it dashes. */
const CHARGES: Partial<Record<Kind, { aim: number; dash: number; cycle: number }>> = {
  boar: { aim: 50, dash: 80, cycle: 125 },
  boss: { aim: 140, dash: 178, cycle: 235 },
};

/** Whether it is about to dash, which the player is shown. */
export function isTakingAim({ kind, age }: Monster): boolean {
  const charge = CHARGES[kind];
  return charge !== undefined && age % charge.cycle >= charge.aim && age % charge.cycle < charge.dash;
}

/** Towards the player, and sideways by that percentage. */
function veering(monster: Monster, { player }: Prey, speed: number, sideways: number): Point {
  const { x, y } = towards(monster, player, UNIT);
  return scaled(x - percent(y, sideways), y + percent(x, sideways), speed);
}

const charge: Gait = (monster, speed, { player }) => {
  const { aim, dash, cycle } = CHARGES[monster.kind] ?? { aim: 0, dash: 0, cycle: 1 };
  const beat = monster.age % cycle;
  if (beat < aim) return towards(monster, player, speed);
  return beat < dash ? towards(monster, player, 32) : scaled(monster.dx, monster.dy, percent(speed, 240));
};

export const GAITS: Record<Kind, Gait> = {
  slime: (monster, speed, { player }) =>
    monster.age % HOP.cycle < HOP.flight ? towards(monster, player, percent(speed, 165)) : STILL,
  bat: (monster, speed, state) =>
    veering(monster, state, percent(speed, 125), (Math.abs((monster.age % 60) - 30) - 15) * 11),
  crab(monster, speed, { player }) {
    const [x, y] = [player.x - monster.x, player.y - monster.y];
    const isAcross =
      monster.age % 20 === 0 ? Math.abs(x) > Math.abs(y) : Math.abs(monster.dx) > Math.abs(monster.dy);
    const goesAcross = Math.abs(isAcross ? x : y) < speed ? !isAcross : isAcross;
    return scaled(goesAcross ? x : 0, goesAcross ? 0 : y, percent(speed, 120));
  },
  boar: charge,
  ghost(monster, speed, { player }) {
    const wish = towards(monster, player, percent(speed, 115));
    return {
      x: monster.dx + (((wish.x - monster.dx) / 26) | 0),
      y: monster.dy + (((wish.y - monster.dy) / 26) | 0),
    };
  },
  spider(monster, speed, { player, isMoving }) {
    const ahead = isMoving ? Math.min(45, (distance(monster, player) / (2 * speed)) | 0) : 0;
    return towards(monster, { x: player.x + player.dx * ahead, y: player.y + player.dy * ahead }, speed);
  },
  eye: (monster, speed, state) =>
    veering(monster, state, speed, Math.min(130, distance(monster, state.player) >> 9)),
  imp(monster, speed, state) {
    const beat = monster.age % BLINK.cycle;
    if (beat < BLINK.cycle - 1) return beat < BLINK.rest ? STILL : towards(monster, state.player, speed);
    const leap = Math.min(BLINK.reach * UNIT, distance(monster, state.player) - BLINK.room * UNIT);
    if (leap <= 0) return STILL;
    state.happenings.push({ what: "blink", x: monster.x, y: monster.y });
    return towards(monster, state.player, leap);
  },
  golem: (monster, speed, { player }) =>
    towards(monster, player, percent(speed, Math.min(150, 70 + (monster.age >> 3)))),
  boss: charge,
};
