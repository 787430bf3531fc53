import { seededRandom } from "#kernel/random.ts";
import { playScript, until } from "./load.ts";
import { type Bench, startPitstop } from "./processes.ts";
import { inRounds, medianBy, percentile, type Row } from "./report.ts";
import { newScripts, PLAYERS } from "./scripts.ts";
import { type Job, photo, prepareJobs, type Rates, SECONDS } from "./side-load.ts";

const MOVES_PER_SECOND_EACH = 5;

const HEAVY = { hint: 4, check: 1, upload: 0.5, login: 2 };
/** The first is a busy class; the second leaves two cores little time to spare. */
const LOADS: Record<string, Rates> = {
  "a light load": { hint: 2, check: 0.5, upload: 0.2, login: 1 },
  "a heavy load": HEAVY,
  "that, a party of 100, an import and long runs": { ...HEAVY, party: 0.1, import: 0.1, longCheck: 0.2 },
};

export async function measureLatency(bench: Bench): Promise<Row[]> {
  const env = { ...bench.newStore(), RATE_LIMIT_SCALE: "10" };
  const { url } = await bench.own(startPitstop(env));
  const [random, picture] = [seededRandom(1), await photo()];

  async function p99(jobs: Job[][]): Promise<number> {
    const scripts = await newScripts(url, SECONDS * MOVES_PER_SECOND_EACH, random);
    const start = performance.now() + 200;
    const beside = jobs.flatMap((all) =>
      all.map((job, at) => until(start + (1000 * SECONDS * at) / all.length).then(job)),
    );
    const moves = scripts.map((script, at) =>
      playScript(url, script, (version) =>
        until(start + (1000 * (version + at / PLAYERS)) / MOVES_PER_SECOND_EACH),
      ),
    );
    const [times] = await Promise.all([Promise.all(moves), Promise.all(beside)]);
    return percentile(times.flat(), 0.99);
  }

  const rows: Row[] = [];
  for (const [name, rates] of Object.entries(LOADS)) {
    const rounds = await inRounds(async () => {
      const jobs = Object.values(await prepareJobs(bench, url, env, picture, rates));
      return { alone: await p99([]), crowded: await p99(jobs) };
    });
    const { alone, crowded } = medianBy(rounds, (round) => round.crowded / round.alone);
    rows.push({
      what: `${PLAYERS * MOVES_PER_SECOND_EACH} moves a second, beside ${name}`,
      measured: `p99 of ${crowded.toFixed(1)} ms: ${(crowded / alone).toFixed(2)} times`,
      against: `${alone.toFixed(1)} ms without them`,
      target: { words: "at most 2 times", isMet: crowded / alone <= 2 },
    });
  }
  return rows;
}
