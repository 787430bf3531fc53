import { must } from "#kernel/must.ts";
import { range } from "#kernel/numbers.ts";
import { seededRandom } from "#kernel/random.ts";
import { type BotLap, createBot, SKILLS, type Skill } from "./bot.ts";
import { HOUSE_CAR } from "./car.ts";
import type { Course } from "./course.ts";
import { racingLine } from "./line.ts";

/** The easiest first. */
export const MEDALS = ["bronze", "silver", "gold", "author"] as const;
export type Medal = (typeof MEDALS)[number];
/** In milliseconds, in the house car. */
export type MedalTimes = Record<Medal, number>;

const LAPS = 15;
/** A person who has never driven it is given this much more than the beginner's usual lap. */
const BRONZE_MARGIN = 1.1;
/** However well a bot of that skill does, each medal stays this far from the next. */
const LEAST_GAP = 1.035;

export function medalFor(medals: MedalTimes, timeMs: number): Medal | undefined {
  return MEDALS.findLast((medal) => timeMs <= medals[medal]);
}

function timeOrNever({ timeMs = Number.POSITIVE_INFINITY }: BotLap): number {
  return timeMs;
}

/** The quickest first. */
export function lapsOf(course: Course, skill: Skill, count = LAPS, seed = 1): BotLap[] {
  const [bot, random] = [createBot(course, skill), seededRandom(seed)];
  return range(count)
    .map(() => bot(random))
    .sort((a, b) => timeOrNever(a) - timeOrNever(b));
}

/** The best that a bot with no flaw finds, over a range of lines, speeds and aims. */
function authorLap(course: Course): BotLap {
  const laps = [0.7, 0.85].flatMap((width) => {
    const line = racingLine(course, width, true);
    return [0.9, 1, 1.1, 1.2, 1.35, 1.5].flatMap((daring) =>
      [0.15, 0.25, 0.35, 0.45].map((lookSeconds) =>
        createBot(course, { ...SKILLS.perfect, daring, lookSeconds }, HOUSE_CAR, line)(() => 0),
      ),
    );
  });
  return laps.reduce((best, lap) => (timeOrNever(lap) < timeOrNever(best) ? lap : best));
}

export interface Standard {
  medals: MedalTimes;
  /** A lap that wins each medal, to race against. */
  laps: Record<Medal, BotLap>;
}

/** Sets a course's medals from bots' laps. Gives nothing if the beginner does not finish every lap. It takes a second or two. */
export function setStandard(course: Course): Standard | undefined {
  const [beginner, regular, practised] = [
    lapsOf(course, SKILLS.beginner),
    lapsOf(course, SKILLS.regular),
    lapsOf(course, SKILLS.practised),
  ];
  if (beginner.some(({ timeMs }) => timeMs === undefined)) return undefined;
  const all = [authorLap(course), ...practised, ...regular, ...beginner].sort(
    (a, b) => timeOrNever(a) - timeOrNever(b),
  );
  const ranked = (laps: BotLap[], share: number): number => timeOrNever(must(laps[Math.floor(LAPS * share)]));
  const rounded = (ms: number): number => Math.ceil(ms / 100) * 100;

  const author = ranked(all, 0);
  const gold = rounded(Math.max(author * LEAST_GAP, ranked(practised, 0.25)));
  const silver = rounded(Math.max(gold * LEAST_GAP, ranked(regular, 0.5)));
  const bronze = rounded(Math.max(silver * LEAST_GAP, ranked(beginner, 0.5) * BRONZE_MARGIN));
  const slowestWithin = (ms: number): BotLap => must(all.findLast((lap) => timeOrNever(lap) <= ms));
  return {
    medals: { bronze, silver, gold, author },
    laps: {
      bronze: slowestWithin(bronze),
      silver: slowestWithin(silver),
      gold: slowestWithin(gold),
      author: slowestWithin(author),
    },
  };
}
