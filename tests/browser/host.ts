// A new process takes a second or two to load and warm up, so each worker keeps one for all its tests' servers.
import { fork } from "node:child_process";
import { once } from "node:events";
import { cpSync, existsSync, mkdirSync, renameSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { expect } from "@playwright/test";
import PQueue from "p-queue";
import { pitstop } from "../support/process.ts";
import { newStorage } from "../support/storage.ts";

const FOLDER = fileURLToPath(new URL("../../test-results/host", import.meta.url));

/** Playwright's global setup. */
export default async function buildHost() {
  const { build } = await import("tsdown");
  const entry = fileURLToPath(new URL("host-process.ts", import.meta.url));
  await build({ config: false, entry, outDir: FOLDER, platform: "node", logLevel: "error" });
}

/** `pitstop demo` plays for ten seconds, so the first test that asks makes it for the whole run. It is always in SQLite. */
export async function newDemoStorage() {
  const [storage, kept] = [newStorage("sqlite"), `${FOLDER}/demo`];
  if (mkdirSync(`${kept}-begun`, { recursive: true })) {
    const env = { DATA_DIR: `${kept}-begun/data` };
    expect(await pitstop(storage, ["demo"], { env })).toMatchObject({ code: 0, stderr: "" });
    renameSync(env.DATA_DIR, kept);
  }
  await expect.poll(() => existsSync(kept), { timeout: 120_000, intervals: [200] }).toBe(true);
  cpSync(kept, storage.env.DATA_DIR, { recursive: true });
  return storage;
}

function startProcess() {
  const child = fork(`${FOLDER}/host-process.mjs`, {
    env: { PATH: process.env.PATH },
    execArgv: ["--max-semi-space-size=64"],
    silent: true,
  });
  const exited = once(child, "exit");
  const turns = new PQueue({ concurrency: 1 });
  const running = {
    output: "",
    isAlive: () => child.connected,
    ask: (name, input) =>
      turns.add(async () => {
        child.send({ name, input });
        const [reply] = await Promise.race([once(child, "message"), exited]);
        if (!reply?.isDone) throw new Error(`The server stopped: ${running.output}`);
        return reply.result;
      }),
    async kill() {
      child.kill("SIGKILL");
      await exited;
    },
  };
  for (const stream of [child.stdout, child.stderr]) stream.on("data", (chunk) => (running.output += chunk));
  return running;
}

export function createHost() {
  let running = null;
  let ahead = 0;
  return {
    /** Like `serve` in support/process.ts. */
    async serve(storage, settings) {
      if (!running?.isAlive()) running = startProcess();
      const own = running;
      own.output = "";
      const env = { ...storage.env, HOST: "127.0.0.1", PORT: "0", ...settings };
      const pages = await own.ask("start", { env, ahead });
      await expect.poll(() => own.output, { intervals: [5] }).toContain("Ready for the test");
      const [, url] = own.output.match(/running at (http:[^"\s]+)/);
      return {
        url,
        port: new URL(url).port,
        pages,
        output: () => own.output,
        async stop(signal) {
          if (signal === "SIGKILL") await own.kill();
          else if (own.isAlive()) await own.ask("stop");
        },
      };
    },
    advance(ms) {
      ahead += ms;
      return running.ask("advance", ms);
    },
    setRole: (username, role) => running.ask("setRole", { username, role }),
    resetClock() {
      ahead = 0;
    },
    kill: () => running?.kill(),
  };
}
