import { type ChildProcess, fork } from "node:child_process";
import { once } from "node:events";
import { fileURLToPath } from "node:url";

export interface Measured {
  url: string;
  /** User and system time of all its threads so far, in microseconds. */
  cpu(): Promise<number>;
  stop(): Promise<void>;
}

function listeningUrl(child: ChildProcess): Promise<string> {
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
      new URL("cpu-probe.mjs", import.meta.url).href,
      ...(process.env.BENCH_NODE_FLAGS?.split(" ") ?? []),
    ],
    env: { ...env, HOST: "127.0.0.1", PORT: "0", VPIC_URL: "off" },
    stdio: ["ignore", "pipe", "inherit", "ipc"],
  });
  return {
    url: await listeningUrl(child),
    async cpu() {
      child.send("cpu");
      return (await once(child, "message"))[0];
    },
    async stop() {
      child.kill();
      await once(child, "exit");
    },
  };
}
