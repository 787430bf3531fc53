import { MOST_RUNS } from "#features/chase/rules/classic/inputs.ts";
import { range } from "#kernel/numbers.ts";
import { request } from "../load.ts";
import { pageHeaders } from "../page-headers.ts";
import { type Bench, startPitstop } from "../processes.ts";
import { inRounds, percentile, type Row } from "../report.ts";

const TARGET_MS = 50;

const LOADS = [
  { what: "30 bodies of 4.8 MB of brackets", inputs: "[".repeat(2.4e6) + "]".repeat(2.4e6), times: 30 },
  { what: "30 lists of 1.6 million {}", inputs: `[${Array(1.6e6).fill("{}")}]`, times: 30 },
  {
    what: "the largest valid game",
    inputs: JSON.stringify(Array(MOST_RUNS).fill([1, 15, -9999, -9999])),
    times: 1,
  },
];

/** Each round, a new guest sends its bodies all at once. */
export async function measureStalls(bench: Bench): Promise<Row[]> {
  const server = await bench.own(startPitstop(bench.newStore()));
  const rows: Row[] = [];
  for (const { what, inputs, times } of LOADS) {
    const body = Buffer.from(`{"inputs":${inputs}}`);
    const stalls = await inRounds(async () => {
      const { token } = await (await fetch(`${server.url}/auth/guest`, { method: "POST" })).json();
      const { id } = await request<{ id: string }>(`${server.url}/chase/games`, { token, body: {} });
      await server.longestStall();
      const sending = range(times).map(async () => {
        const saving = { method: "PUT", headers: pageHeaders(server.url, { token }), body };
        const { code } = await (await fetch(`${server.url}/chase/games/${id}`, saving)).json();
        // The valid game is parsed, checked and begun, but no hour has passed for it.
        if (code !== (times > 1 ? "http/bad-input" : "chase/too-fast"))
          throw new Error(`A body got ${code}.`);
      });
      await Promise.all(sending);
      return server.longestStall();
    });
    const [median, worst] = [percentile(stalls, 0.5), Math.max(...stalls)];
    rows.push({
      what: `The event loop's longest stall under ${what}`,
      measured: `${Math.round(median)} ms in the median round, ${Math.round(worst)} ms in the worst`,
      target: { words: `at most ${TARGET_MS} ms`, isMet: worst <= TARGET_MS },
    });
  }
  return rows;
}
