// Models of people at the wheel of a race.
import { addInput } from "#kernel/input-runs.ts";
import { must } from "#kernel/must.ts";
import { clamp, lengthOf } from "#kernel/numbers.ts";
import type { Random } from "#kernel/random.ts";
import { ownIndex, QUICK_RACE } from "../rules/driven.ts";
import { lockFor } from "../rules/driving/bot.ts";
import type { InputRun } from "../rules/driving/inputs.ts";
import { FULL_LOCK, GAS } from "../rules/driving/tuning.ts";
import { botControls } from "../rules/racing/drivers.ts";
import type { CarResult, Controls, RaceSetup, RaceState } from "../rules/racing/state.ts";
import { ASSIST } from "../rules/racing/tuning.ts";

/** Gives what the driver of a car holds in each tick. It may remember, so each race needs a new one. */
export type Pilot = (race: RaceState, index: number) => Controls;

/** The house's bot, at another skill. 0.45 laps at about the silver time, and 0.85 at about gold. */
export function skilled(skill: number): Pilot {
  return (race, index) => botControls(race, index, skill);
}

/** Someone who does not play games, with the assists: full lock or none, a third of a second late, and often distracted. */
export function oneThumb(random: Random): Pilot {
  const [aim, pending] = [skilled(0), Array<number>(20).fill(0)];
  let [key, awakeAt] = [0, 0];
  return (race, index) => {
    if (random(300) === 0) awakeAt = race.tick + 40;
    const wanted = aim(race, index)[0] + random(61) - 30;
    if (race.tick % 10 === 0 && race.tick >= awakeAt)
      key = Math.abs(wanted) < 45 ? 0 : Math.sign(wanted) * FULL_LOCK;
    pending.push(key);
    return [must(pending.shift()), ASSIST];
  };
}

export const handsOff: Pilot = () => [0, ASSIST];

/** As `skilled`, but it drives flat out at any car that is within `reach` metres, ahead or beside it. */
export function rammer(skill: number, reach: number): Pilot {
  const racing = skilled(skill);
  return (race, index) => {
    const { motion, handling } = must(race.cars[index]);
    const victim = race.cars.find(({ motion: { x, y }, isGhost }, at) => {
      const [dx, dy] = [x - motion.x, y - motion.y];
      return at !== index && !isGhost && lengthOf(dx, dy) < reach && dx * motion.hx + dy * motion.hy > -1;
    })?.motion;
    if (!victim) return racing(race, index);
    const aim = [victim.x + victim.vx * 0.2, victim.y + victim.vy * 0.2] as const;
    return [
      Math.round(clamp(lockFor(motion, handling.grip, aim, motion.x, motion.y), -1, 1) * FULL_LOCK) + 0,
      GAS,
    ];
  };
}

/** Drives a Quick Race to its end. */
export function driveRace(setup: RaceSetup, pilot: Pilot): { inputs: InputRun[]; results: CarResult[] } {
  const [race, inputs]: [RaceState, InputRun[]] = [QUICK_RACE.init(setup), []];
  for (;;) {
    const input: InputRun = [1, ...pilot(race, ownIndex(race))];
    if (!QUICK_RACE.step(race, input)) return { inputs, results: QUICK_RACE.outcome(race) };
    addInput(inputs, input);
  }
}
