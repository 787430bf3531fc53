import { expect, onTestFinished } from "vitest";
import { serve } from "./process.ts";
import { newStorage } from "./storage.ts";

/** A new store, and a way to start server processes on it. All of it goes when the test ends. */
export function workplace(kind = undefined) {
  const storage = newStorage(kind);
  onTestFinished(storage.remove);
  async function start(env = {}) {
    const server = await serve(storage, env);
    onTestFinished(() => server.stop("SIGKILL"));
    return server;
  }
  return { storage, start };
}

/** Matches a command that stopped with one line. */
export function oneLine(pattern) {
  return { code: 1, stderr: expect.stringMatching(new RegExp(`^pitstop: .*${pattern}.*\\n$`)) };
}
