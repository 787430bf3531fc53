import { execFileSync } from "node:child_process";
import { statSync } from "node:fs";
import { join } from "node:path";
import { expect, test, vi } from "vitest";
import { becomeHost, expectSound, gatherCrowd } from "../support/crowd.ts";
import { refused } from "../support/site.ts";
import { workplace } from "../support/workplace.ts";

const ENV = { RATE_LIMIT_SCALE: "1000" };
const PATIENCE = { timeout: 60_000, interval: 5 };

// The kernel refuses the process's writes past a size: past what there is now, as a full disk does, or all of them.
test.runIf(process.platform === "linux" && !process.env.TEST_STORE).for(["full", "read-only"])(
  "a %s disk gets a clear 503, shows in /healthz and once in the log, and harms nothing",
  async (kind) => {
    const { storage, start } = workplace();
    const server = await start(ENV);
    const host = await becomeHost(server);
    const crowd = await gatherCrowd(() => server, host, 8);
    const limit = (bytes) => execFileSync("prlimit", [`--pid=${server.pid}`, `--fsize=${bytes}:`]);
    const moreMoves = (goal = crowd.count("move") + 50) =>
      vi.waitUntil(() => crowd.count("move") >= goal, PATIENCE);

    await crowd.playDuring(async () => {
      await moreMoves();
      limit(kind === "full" ? statSync(join(storage.env.DATA_DIR, "pitstop.sqlite-wal")).size / 2 : 0);
      await expect
        .poll(() => server.send("POST", "/auth/guest"), PATIENCE)
        .toMatchObject(refused(503, "store/unavailable"));
      expect((await server.send("GET", "/api/user", undefined, host)).status).toBe(200);
      expect(await server.send("GET", "/healthz")).toMatchObject(refused(503, "store/disk-full"));
      await expect.poll(server.output, PATIENCE).toMatch(/disk is full/);
      expect(server.output().match(/disk is full/g)).toHaveLength(1);
      limit("unlimited");
      expect(await server.send("GET", "/healthz")).toEqual({ status: 200, body: { ok: true } });
      await moreMoves();
    });
    await expectSound(storage, crowd);
  },
);
