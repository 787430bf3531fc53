import { execFile } from "node:child_process";
import { readdirSync } from "node:fs";
import { promisify } from "node:util";
import { expect, test } from "vitest";
import { range } from "#kernel/numbers.ts";
import { users } from "#site/accounts/server/collections.ts";
import { CLI } from "../support/process.ts";
import { atOnce, body, startSite } from "../support/site.ts";

const testOnLinux = test.runIf(process.platform === "linux");

testOnLinux("pitstop check reads a store of many batches with 64 files and a small heap", async () => {
  const site = await startSite();
  const guests = range(10_000).map((at) => ({
    id: `guest${at}`,
    guest: true,
    status: "active",
    lastLoginAt: site.clock.now(),
  }));
  await site.server.services.store.transaction("test", (tx) => tx.insertMany(users, guests));
  const { stdout } = await promisify(execFile)(
    "sh",
    ["-c", 'ulimit -n 64 && exec "$@"', "sh", process.execPath, "--max-old-space-size=128", CLI, "check"],
    { cwd: site.storage.folder, env: { PATH: process.env.PATH, VPIC_URL: "off", ...site.storage.env } },
  );
  expect(stdout).toContain("The books add up");
});

testOnLinux("the overview opens no more files, however often it is asked for", async () => {
  const admin = await (await startSite()).staff("admin");
  const ask = () => atOnce(40, async () => body(await admin.get("/api/admin/overview")));
  const before = readdirSync("/proc/self/fd").length;
  for (const _ of range(4)) await ask();
  // MongoDB's driver keeps a pool of up to 100 connections.
  const pooled = process.env.TEST_STORE ? 100 : 0;
  expect(readdirSync("/proc/self/fd").length - before).toBeLessThan(20 + pooled);
});
