import { createBot, SKILLS } from "#features/racer/rules/driving/bot.ts";
import type { Course } from "#features/racer/rules/driving/course.ts";
import { lapsOf, type Medal } from "#features/racer/rules/driving/medals.ts";
import type { Track } from "#features/racer/rules/driving/tracks.ts";

/** Not the seed that set the medals. */
const SEED = 2;

export function medalShare(
  { medals }: Track,
  course: Course,
  skill: keyof typeof SKILLS,
  medal: Medal,
  laps: number,
): number {
  const won = lapsOf(course, SKILLS[skill], laps, SEED).filter(
    ({ timeMs }) => timeMs && timeMs <= medals[medal],
  );
  return won.length / laps;
}

/** The best lap of a flawless driver who never lifts. Absent if it does not finish. */
export function flatOutMs(course: Course): number | undefined {
  const times = [0.15, 0.25, 0.35, 0.45].flatMap(
    (lookSeconds) => createBot(course, { ...SKILLS.perfect, daring: 1e6, lookSeconds })(() => 0).timeMs ?? [],
  );
  return times.length > 0 ? Math.min(...times) : undefined;
}
