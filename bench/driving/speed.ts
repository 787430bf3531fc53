import { HOUSE_CAR } from "#features/racer/rules/driving/car.ts";
import { buildCourse } from "#features/racer/rules/driving/course.ts";
import { TRACKS } from "#features/racer/rules/driving/tracks.ts";
import { sum } from "#kernel/numbers.ts";
import { seededRandom } from "#kernel/random.ts";
import { measureAgreement } from "../agreement.ts";
import type { Row } from "../report.ts";
import { medalDrives, wildDrives } from "./drives.ts";
import { type Findings, searchForCheats } from "./search.ts";

const BEST_CAR = { engineLevel: 10, wheelsLevel: 10, turbo: 100, damage: 0 };
const TRIES = 40_000;

export function measureDriveAgreement(): Promise<Row[]> {
  const drives = [...medalDrives(), ...[1, 2, 3, 4].flatMap(wildDrives)];
  return measureAgreement("Drives", new URL("replays.ts", import.meta.url), drives);
}

export async function measureCheats(): Promise<Row[]> {
  const searches = TRACKS.flatMap(({ id, design }, seed) =>
    [HOUSE_CAR, BEST_CAR].map((car) => ({
      id,
      ...searchForCheats(buildCourse(design), car, TRIES, seededRandom(seed)),
    })),
  );
  const total = (name: Exclude<keyof Findings, "faults">): string =>
    sum(searches.map((search) => search[name])).toLocaleString("en");
  const faults = searches.flatMap(({ id, faults }) => [...faults].map((fault) => `${id}: ${fault}`));
  return [
    {
      what: "A search for unfair laps",
      measured: faults.join(" ") || "none",
      against: `${total("ticks")} ticks, ${total("situations")} situations, ${total("laps")} finished laps`,
      target: { words: "none", isMet: faults.length === 0 },
    },
  ];
}
