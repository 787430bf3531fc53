import { spawn } from "node:child_process";
import { once } from "node:events";
import { freePort } from "./mongod.ts";

/** A real Valkey on loopback, which saves nothing. */
export async function startValkey() {
  const port = await freePort();
  const child = spawn("valkey-server", ["--bind", "127.0.0.1", "--port", String(port), "--save", ""], {
    stdio: ["ignore", "pipe", "ignore"],
  });
  const exited = once(child, "exit");
  await new Promise((resolve, reject) => {
    child.stdout.on("data", (chunk) => String(chunk).includes("Ready to accept") && resolve(undefined));
    exited.then(() => reject(new Error("Valkey stopped before it listened.")), reject);
  });
  return {
    url: `redis://127.0.0.1:${port}`,
    async stop() {
      child.kill("SIGKILL");
      await exited;
    },
  };
}
