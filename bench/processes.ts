import { type ChildProcess, execSync, fork, spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

const COMMAND = "../dist/cli.js";

export interface Measured {
  url: string;
  /** User and system time of all its threads so far, in microseconds. */
  cpu(): Promise<number>;
  /** The most memory that it has held, in megabytes. */
  peakMemory(): Promise<number>;
  /** Of the event loop since the last call, in milliseconds. */
  longestStall(): Promise<number>;
  stop(): Promise<void>;
}

export function listeningUrl(child: ChildProcess): Promise<string> {
  return new Promise((resolve, reject) => {
    child.stdout?.on("data", (chunk) => {
      const url = String(chunk).match(/running at (http:[^"\s]+)/)?.[1];
      if (url) resolve(url);
    });
    child.once("exit", () => reject(new Error("A server stopped before it listened.")));
  });
}

/** Starts a server on loopback in a process of its own, so that the load's CPU time is not counted as its. */
export async function startMeasured(
  script: string,
  args: string[],
  env: NodeJS.ProcessEnv,
): Promise<Measured> {
  const child = fork(fileURLToPath(new URL(script, import.meta.url)), args, {
    execArgv: [
      "--import",
      new URL("usage-probe.mjs", import.meta.url).href,
      ...(process.env.BENCH_NODE_FLAGS?.split(" ") ?? []),
    ],
    env: { BACKUP_DIR: "off", TIME_ZONE: "UTC", ...env, HOST: "127.0.0.1", PORT: "0", VPIC_URL: "off" },
    stdio: ["ignore", "pipe", "inherit", "ipc"],
  });
  async function ask<Answer>(question: "usage" | "stall"): Promise<Answer> {
    child.send(question);
    return (await once(child, "message"))[0];
  }
  const usage = (): Promise<NodeJS.ResourceUsage> => ask("usage");
  return {
    url: await listeningUrl(child),
    cpu: () => usage().then(({ userCPUTime, systemCPUTime }) => userCPUTime + systemCPUTime),
    peakMemory: () => usage().then(({ maxRSS }) => maxRSS / 1024),
    longestStall: () => ask("stall"),
    async stop() {
      child.kill();
      await once(child, "exit");
    },
  };
}

export function startPitstop(env: NodeJS.ProcessEnv): Promise<Measured> {
  return startMeasured(COMMAND, ["serve"], env);
}

/** Another program's server, from a folder with its own packages, which the first run installs. */
export function startPeer(folder: string): Promise<Measured> {
  const cwd = join(import.meta.dirname, folder);
  if (!existsSync(join(cwd, "node_modules")))
    execSync("npm install --ignore-scripts --no-package-lock --no-audit --no-fund", {
      cwd,
      stdio: "inherit",
    });
  return startMeasured(`${folder}/server.mjs`, [], { NODE_ENV: "production" });
}

export interface Finished {
  output: string;
  /** The last thing that it said, if it failed. */
  failure?: string;
  /** In megabytes. */
  peakMemory: number;
  /** In microseconds. */
  cpu: number;
}

/** Runs a `pitstop` command to its end. */
export function measureCommand(env: { DATA_DIR: string }, args: string[], input = ""): Finished {
  const probe = new URL("exit-probe.mjs", import.meta.url).href;
  const command = fileURLToPath(new URL(COMMAND, import.meta.url));
  const { stdout, stderr, status, output } = spawnSync(
    process.execPath,
    ["--import", probe, command, ...args],
    {
      env: { ...env, VPIC_URL: "off" },
      cwd: env.DATA_DIR,
      encoding: "utf8",
      input,
      stdio: ["pipe", "pipe", "pipe", "pipe"],
      maxBuffer: 2 ** 30,
    },
  );
  const failure = status === 0 ? undefined : (stderr || stdout).trim().split("\n").at(-1);
  return { output: stdout, failure, ...JSON.parse(output[3] || "{}") };
}

/** For one that must succeed. Gives the most memory that it held, in megabytes. */
export function runCommand(env: { DATA_DIR: string }, args: string[]): number {
  const { failure, peakMemory } = measureCommand(env, args);
  if (failure !== undefined) throw new Error(`pitstop ${args.join(" ")} failed: ${failure}`);
  return peakMemory;
}

/** What a benchmark has set up, to be taken down when it ends, whether well or not. */
export interface Bench {
  /** The settings for a new SQLite store. */
  newStore(): { DATA_DIR: string };
  own<Thing extends { stop(): Promise<unknown> }>(starting: Promise<Thing>): Promise<Thing>;
}

export async function onBench<Result>(work: (bench: Bench) => Promise<Result>): Promise<Result> {
  const folder = mkdtempSync(join(tmpdir(), "pitstop-bench-"));
  const running: { stop(): Promise<unknown> }[] = [];
  try {
    return await work({
      newStore: () => ({ DATA_DIR: mkdtempSync(join(folder, "data-")) }),
      async own(starting) {
        const thing = await starting;
        running.unshift(thing);
        return thing;
      },
    });
  } finally {
    for (const thing of running) await thing.stop();
    rmSync(folder, { recursive: true });
  }
}
