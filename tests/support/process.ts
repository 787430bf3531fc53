import { spawn } from "node:child_process";
import { once } from "node:events";
import { text } from "node:stream/consumers";
import { fileURLToPath } from "node:url";

export const CLI = fileURLToPath(new URL("../../dist/cli.js", import.meta.url));

export function launch(storage, args, env) {
  const all = { PATH: process.env.PATH, VPIC_URL: "off", ...storage.env, ...env };
  return spawn(storage.node ?? process.execPath, [storage.cli ?? CLI, ...args], {
    cwd: storage.folder,
    env: all,
  });
}

/** Runs the built command to its end. */
export async function pitstop(storage, args, { env = {}, input = "" } = {}) {
  const child = launch(storage, args, env);
  child.stdin.on("error", () => {}).end(input);
  const [stdout, stderr, [code]] = await Promise.all([
    text(child.stdout),
    text(child.stderr),
    once(child, "exit"),
  ]);
  return { stdout, stderr, code };
}

export function sendTo(url) {
  return async (method, path, body = undefined, token = undefined) => {
    const headers = token ? { authorization: `Bearer ${token}` } : {};
    const reply = await fetch(url + path, { method, headers, body: JSON.stringify(body) });
    const answer = await reply.text();
    return { status: reply.status, body: answer ? JSON.parse(answer) : undefined };
  };
}

/** Starts `pitstop serve` as a process of its own, on loopback. */
export async function serve(storage, env = {}) {
  const child = launch(storage, ["serve"], { HOST: "127.0.0.1", PORT: "0", ...env });
  const exited = once(child, "exit");
  let output = "";
  const url = await new Promise((resolve, reject) => {
    for (const stream of [child.stdout, child.stderr]) {
      stream.on("data", (chunk) => {
        output += chunk;
        const found = output.match(/running at (http:[^"\s]+)/);
        if (found) resolve(found[1]);
      });
    }
    exited.then(() => reject(new Error(`The server stopped: ${output}`)));
  });

  return {
    url,
    port: new URL(url).port,
    pid: child.pid,
    output: () => output,
    send: sendTo(url),
    /** Gives the exit code. */
    async stop(signal = "SIGTERM") {
      child.kill(signal);
      return (await exited)[0];
    },
  };
}
