import { SECOND } from "#features/chase/rules/survival/tuning.ts";
import type * as tasks from "#features/chase/tasks.ts";
import { range, sum } from "#kernel/numbers.ts";
import { createWorkers } from "#platform/workers/pool.ts";
import { measureAgreement } from "../agreement.ts";
import type { Row } from "../report.ts";
import { botRun } from "./runs.ts";

const RUNS = 12;
const TARGET = { speed: 1000, words: "at least 1,000 times faster" };

/**
 * One run after another through the worker pool, by the CPU time of the whole process. The first also pays for starting the
 * thread and compiling the rules. Then the same runs in the browsers.
 */
export async function measureSurvivalReplays(): Promise<Row[]> {
  const runs = range(RUNS).map((seed) => botRun(seed, "good"));
  const workers = createWorkers();
  const speeds: number[] = [];
  for (const { setup, inputs, run } of runs) {
    const from = process.cpuUsage();
    const body = Buffer.from(JSON.stringify({ inputs }));
    const claim = { setup: { ...setup, mode: "survival" as const }, body, mostTicks: run.tick };
    const proof = await workers.of<typeof tasks>("chase")("prove", claim);
    if (!("outcome" in proof) || proof.outcome.score !== run.score)
      throw new Error("A checked score is wrong.");
    const { user, system } = process.cpuUsage(from);
    speeds.push(((run.tick / SECOND) * 1e6) / (user + system));
  }
  await workers.close();
  const [first = 0, ...later] = speeds;
  const slowest = Math.min(...later);
  const cases = runs.map(({ setup, inputs }) => ({ setup, inputs }));
  return [
    {
      what: "Checking a survival run",
      measured: `${Math.round(sum(later) / later.length)} times faster on average, and ${Math.round(slowest)} at the least`,
      against: `${Math.round(sum(runs.map(({ run }) => run.tick)) / SECOND / RUNS)} s of play`,
      target: { words: TARGET.words, isMet: slowest >= TARGET.speed },
    },
    {
      what: "The first, in a new thread",
      measured: `${Math.round(first)} times faster`,
      target: { words: TARGET.words, isMet: first >= TARGET.speed },
    },
    ...(await measureAgreement("Survival runs", new URL("replays.ts", import.meta.url), cases)),
  ];
}
