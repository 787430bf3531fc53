import { isDeepStrictEqual } from "node:util";
import { bundle } from "./bundle.ts";
import { ENGINES } from "./engines.ts";
import type { Row } from "./report.ts";

/** Has each browser call `replayAll`, which the module at `entry` exports, and counts the results that equal Node's. */
export async function measureAgreement(what: string, entry: URL, cases: readonly unknown[]): Promise<Row[]> {
  const { replayAll }: { replayAll(cases: readonly unknown[]): unknown[] } = await import(entry.href);
  const [expected, script] = [JSON.parse(JSON.stringify(replayAll(cases))), await bundle(entry)];
  const rows: Row[] = [];
  for (const { name, path, run } of ENGINES) {
    if (!path) {
      rows.push({ what: `${what} in ${name}`, measured: "nothing, since it is not on PATH" });
      continue;
    }
    const results = await run(path, script, `bundled.replayAll(${JSON.stringify(cases)})`);
    if (!Array.isArray(results)) throw new Error(`${name} answered ${JSON.stringify(results)}.`);
    const same = results.filter((result, at) => isDeepStrictEqual(result, expected[at])).length;
    rows.push({
      what: `${what} in ${name}`,
      measured: `${same} of ${cases.length} end exactly as in Node`,
      target: { words: "all", isMet: same === cases.length },
    });
  }
  return rows;
}
