import { HOUSE_CAR } from "#features/racer/rules/driving/car.ts";
import { buildCourse } from "#features/racer/rules/driving/course.ts";
import { TRACKS } from "#features/racer/rules/driving/tracks.ts";
import type * as tasks from "#features/racer/tasks.ts";
import { must } from "#kernel/must.ts";
import { range, sum } from "#kernel/numbers.ts";
import { seededRandom } from "#kernel/random.ts";
import { createWorkers } from "#platform/workers/pool.ts";
import { measureAgreement } from "../agreement.ts";
import type { Row } from "../report.ts";
import { medalDrives, wildDrives } from "./drives.ts";
import { BEST_CAR, type Findings, searchForCheats } from "./search.ts";

const TRIES = 40_000;

/** One lap after another through the worker pool, with the thread's start, the ghost, the hash and the compression. */
export async function measureDriveChecking(): Promise<Row[]> {
  const drives = range(5).flatMap(medalDrives);
  const workers = createWorkers();
  const from = performance.now();
  let drivenMs = 0;
  for (const { track, car, inputs } of drives) {
    const job = {
      setup: { design: must(TRACKS[track]).design, car },
      body: Buffer.from(JSON.stringify({ inputs })),
    };
    const proof = await workers.of<typeof tasks>("racer")("prove", job);
    drivenMs += must("outcome" in proof ? proof.outcome.timeMs : undefined);
  }
  const tookMs = performance.now() - from;
  await workers.close();
  return [
    {
      what: "Checking a drive",
      measured: `${(tookMs / drives.length).toFixed(1)} ms a lap: ${Math.round(drivenMs / tookMs)} times faster`,
      against: `${Math.round(drivenMs / drives.length / 1000)} s of driving`,
      target: { words: "at least 1,000 times faster", isMet: drivenMs / tookMs >= 1000 },
    },
  ];
}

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
