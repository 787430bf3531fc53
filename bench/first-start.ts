import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { type Bench, listeningUrl } from "./processes.ts";
import type { Row } from "./report.ts";

/** From `git clone` of the last commit to the first page, with the packages in npm's cache. */
export async function measureFirstStart(bench: Bench): Promise<Row[]> {
  const store = bench.newStore();
  const clone = join(bench.newStore().DATA_DIR, "pitstop");
  const outside = Object.entries(process.env).filter(
    ([name]) => !/^npm_(package|lifecycle|config_local_prefix)/.test(name),
  );
  const env = { ...Object.fromEntries(outside), ...store, HOST: "127.0.0.1", PORT: "0", VPIC_URL: "off" };

  const began = performance.now();
  execFileSync("git", ["clone", "--quiet", ".", clone]);
  // In a process group of its own, so that the server stops with npm.
  const npm = spawn("npm", ["start"], {
    cwd: clone,
    env,
    detached: true,
    stdio: ["ignore", "pipe", "ignore"],
  });
  const url = await listeningUrl(npm);
  const { ok } = await fetch(url, { headers: { accept: "text/html" } });
  const seconds = (performance.now() - began) / 1000;
  process.kill(-Number(npm.pid));
  await once(npm, "close");
  if (!ok) throw new Error("The clone did not serve its home page.");

  return [
    {
      what: "From git clone to the home page, by npm start",
      measured: `${seconds.toFixed(0)} s`,
      target: { words: "at most 60 s", isMet: seconds <= 60 },
    },
  ];
}
