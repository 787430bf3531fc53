import { seededRandom } from "#kernel/random.ts";
import { createBot, SKILLS } from "../rules/driving/bot.ts";
import { HOUSE_CAR } from "../rules/driving/car.ts";
import { buildCourse } from "../rules/driving/course.ts";
import { driveThrough, newLap } from "../rules/driving/lap.ts";
import { TRACKS } from "../rules/driving/tracks.ts";

const TICK_MS = 1000 / 60;
const COUNTDOWN_TICKS = 45;

const airfield = buildCourse(TRACKS[0].design);

/** In km/h, this long after a restart with the gas and one lock held. */
export function speedAfter(ms: number, steer: number): number {
  const lap = newLap(airfield, HOUSE_CAR);
  driveThrough(lap, [[Math.floor(ms / TICK_MS) - COUNTDOWN_TICKS, steer, 1]]);
  return Math.round(Math.hypot(lap.car.vx, lap.car.vy) * 3.6);
}

/** A bot's lap (by default of the first track), as the keys that go down and up, in milliseconds after a restart. */
export function keyboardLap(seed = 7, course = airfield) {
  const { inputs, timeMs } = createBot(course, SKILLS.regular)(seededRandom(seed));
  const presses = [];
  let [tick, held] = [COUNTDOWN_TICKS, {}];
  for (const [ticks, steer, pedals] of [...inputs, [0, 0, 0]]) {
    const wanted = { ArrowLeft: steer < 0, KeyD: steer > 0, ArrowUp: pedals % 2 === 1, KeyS: pedals > 1 };
    for (const [code, isDown] of Object.entries(wanted))
      if (isDown !== Boolean(held[code])) presses.push({ code, isDown, at: (tick + 0.5) * TICK_MS });
    [tick, held] = [tick + ticks, wanted];
  }
  return { course, inputs, timeMs, presses };
}
