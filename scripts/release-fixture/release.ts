import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";

export const MINUTE = 60_000;
export const HOUR = 60 * MINUTE;
/** Only written into links: nothing is sent there. */
export const PUBLIC_URL = "https://arcade.example.org";

/** A built checkout, with a store and a stopped clock of its own. */
export interface Release {
  checkout: string;
  now(): number;
  advance(ms: number): void;
  /** Runs `pitstop` to its end, and gives what it printed. */
  command(args: string[], input?: string): string;
  /** Serves on loopback while `work` runs. */
  serve<Result>(settings: NodeJS.ProcessEnv, work: (url: string) => Promise<Result>): Promise<Result>;
}

export function openRelease(
  checkout: string,
  folder: string,
  start: number,
  store: NodeJS.ProcessEnv,
): Release {
  const clockFile = join(folder, "clock");
  const program = ["--import", new URL("clock.mjs", import.meta.url).href, join(checkout, "dist/cli.js")];
  const env = {
    ...store,
    CLOCK_FILE: clockFile,
    TZ: "UTC",
    VPIC_URL: "off",
    HOST: "127.0.0.1",
    PORT: "0",
    PUBLIC_URL,
    RATE_LIMIT_SCALE: "100",
  };
  let time = start;

  function advance(ms: number): void {
    time += ms;
    // Renamed into place, so that the server never reads half a number.
    writeFileSync(`${clockFile}.next`, String(time));
    renameSync(`${clockFile}.next`, clockFile);
  }

  advance(0);
  return {
    checkout,
    now: () => time,
    advance,
    command: (args, input) =>
      execFileSync(process.execPath, [...program, ...args], { cwd: folder, env, input, encoding: "utf8" }),
    async serve(settings, work) {
      const child = spawn(process.execPath, [...program, "serve"], {
        cwd: folder,
        env: { ...env, ...settings },
        stdio: ["ignore", "pipe", "inherit"],
      });
      const exited = once(child, "exit");
      const url = new Promise<string>((resolve, reject) => {
        let output = "";
        child.stdout.on("data", (chunk) => {
          output += chunk;
          const found = output.match(/running at (http:[^"\s]+)["\s]/)?.[1];
          if (found) resolve(found);
        });
        exited.then(() => reject(new Error(`The server stopped: ${output}`)), reject);
      });
      try {
        return await work(await url);
      } finally {
        child.kill();
        await exited;
      }
    },
  };
}
