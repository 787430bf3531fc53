import { execFileSync } from "node:child_process";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { range } from "#kernel/numbers.ts";
import { seededRandom } from "#kernel/random.ts";
import { MINUTE } from "#platform/clock.ts";
import { busyMember, listRoutes, pathWith } from "../support/belongings.ts";
import { becomeHost, expectSound, gatherCrowd } from "../support/crowd.ts";
import { serve } from "../support/process.ts";
import { body, refused, startSite } from "../support/site.ts";
import { mismatchesIn } from "../support/storage.ts";
import { workplace } from "../support/workplace.ts";

const FILLS = Number(process.env.FILLS ?? 2);
const MOST_ROOM = 1024 * 1024;
const ENV = { RATE_LIMIT_SCALE: "1000" };
const PATIENCE = { timeout: 60_000, interval: 5 };

/** The kernel refuses the process's writes past that place in any file. */
const limit = ({ pid }, bytes) => execFileSync("prlimit", [`--pid=${pid}`, `--fsize=${bytes}:`]);

describe.runIf(process.platform === "linux" && !process.env.TEST_STORE)("a full disk", () => {
  test(`gets a clear 503, shows in /healthz and the log, and harms nothing, ${FILLS} times`, {
    timeout: 120_000 * FILLS,
  }, async () => {
    const { storage, start } = workplace();
    const random = seededRandom(Number(process.env.SEED ?? 1));
    const server = await start(ENV);
    const host = await becomeHost(server);
    const crowd = await gatherCrowd(() => server, host, 8);
    const moreMoves = (goal = crowd.count("move") + 50) =>
      vi.waitUntil(() => crowd.count("move") >= goal, PATIENCE);

    await crowd.playDuring(async () => {
      for (const fill of range(FILLS)) {
        await moreMoves();
        // In turn, some writes may still fit, and none does, as on a read-only disk.
        limit(server, fill % 2 === 0 ? random(MOST_ROOM) : 0);
        await expect
          .poll(() => server.send("POST", "/auth/guest"), PATIENCE)
          .toMatchObject(refused(503, "store/unavailable"));
        expect((await server.send("GET", "/api/user", undefined, host)).status).toBe(200);
        expect(await server.send("GET", "/healthz")).toMatchObject(refused(503, "store/disk-full"));
        await expect.poll(server.output, PATIENCE).toMatch(/disk is full/);
        if (fill === 0) expect(server.output().match(/disk is full/g)).toHaveLength(1);
        limit(server, "unlimited");
        expect(await server.send("GET", "/healthz")).toEqual({ status: 200, body: { ok: true } });
      }
      await moreMoves();
    });
    await expectSound(storage, crowd);
  });

  test("stops no route from reading, and what fell due meanwhile is paid once there is room", async () => {
    // This site, whose clock is behind, writes what the other then finds overdue.
    const site = await startSite(ENV);
    site.clock.advance(Date.now() - site.clock.now() - 20 * MINUTE);
    const server = await serve(site.storage, ENV);
    onTestFinished(() => server.stop("SIGKILL"));
    limit(server, 0);
    const ann = await site.promote(await busyMember(site, "ann"), "admin");
    body(await ann.post(`/races/${ann.things.racer.race.id}/leave`));
    body(await ann.put("/jobs/wash"));

    const paths = (await listRoutes(site))
      .filter(({ method, path }) => method === "get" && path !== "/healthz")
      .map(({ path }) => pathWith(path, ann));
    const stopped = [];
    for (const path of paths) {
      const reply = await fetch(server.url + path, {
        headers: { authorization: `Bearer ${ann.token}` },
        redirect: "manual",
      });
      await reply.arrayBuffer();
      if (reply.status >= 500 || reply.status === 401) stopped.push(`${reply.status} ${path}`);
    }
    expect(stopped).toEqual([]);

    limit(server, "unlimited");
    const { items } = body(await server.send("GET", "/profile/ledger?size=100", undefined, ann.token));
    expect(items.filter(({ reason }) => reason.startsWith("Job"))).toMatchObject([{ amount: 90 }]);
    expect(await mismatchesIn(site.storage)).toEqual([]);
  });
});
