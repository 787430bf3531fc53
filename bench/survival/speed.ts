import { SECOND } from "#features/chase/rules/survival/tuning.ts";
import type * as tasks from "#features/chase/tasks.ts";
import { range, sum } from "#kernel/numbers.ts";
import { createWorkers } from "#platform/workers/pool.ts";
import { measureAgreement } from "../agreement.ts";
import type { Row } from "../report.ts";
import { botRun } from "./runs.ts";

const RUNS = 12;

/** One run after another through the worker pool, with the thread's start; and then the same runs in the browsers. */
export async function measureSurvivalReplays(): Promise<Row[]> {
  const runs = range(RUNS).map((seed) => botRun(seed, "good"));
  const workers = createWorkers();
  const speeds: number[] = [];
  for (const { setup, inputs, run } of runs) {
    const from = performance.now();
    const body = Buffer.from(JSON.stringify({ inputs }));
    const claim = { setup: { ...setup, mode: "survival" as const }, body, mostTicks: run.tick };
    const proof = await workers.of<typeof tasks>("chase")("prove", claim);
    if (!("outcome" in proof) || proof.outcome.score !== run.score)
      throw new Error("A checked score is wrong.");
    speeds.push(((run.tick / SECOND) * 1000) / (performance.now() - from));
  }
  await workers.close();
  const slowest = Math.min(...speeds);
  const cases = runs.map(({ setup, inputs }) => ({ setup, inputs }));
  return [
    {
      what: "Checking a survival run",
      measured: `${Math.round(sum(speeds) / RUNS)} times faster on average, and ${Math.round(slowest)} at the least`,
      against: `${Math.round(sum(runs.map(({ run }) => run.tick)) / SECOND / RUNS)} s of play`,
      target: { words: "at least 500 times faster", isMet: slowest >= 500 },
    },
    ...(await measureAgreement("Survival runs", new URL("replays.ts", import.meta.url), cases)),
  ];
}
