import { setTimeout as sleep } from "node:timers/promises";
import { expect, onTestFinished, test, vi } from "vitest";
import { SECOND } from "#platform/clock.ts";
import { becomeHost, expectSound, gatherCrowd } from "../support/crowd.ts";
import { startReplicaSet } from "../support/mongod.ts";
import { workplace } from "../support/workplace.ts";

const AWAY_SECONDS = Number(process.env.AWAY_SECONDS ?? 1);
const SIZES = process.env.AWAY_SECONDS ? [1, 3] : [1];
const PATIENCE = { timeout: 120_000, interval: 3 };

const OUTAGES = {
  // Without force, a primary waits for a successor, which a set of one does not have.
  stepDown: (node, size) =>
    node.command({ replSetStepDown: 2, secondaryCatchUpPeriodSecs: 1, force: size === 1 }),
  async freeze(node) {
    node.signal("SIGSTOP");
    await sleep(AWAY_SECONDS * SECOND);
    node.signal("SIGCONT");
  },
  async kill(node) {
    await node.kill();
    await sleep(AWAY_SECONDS * SECOND);
    await node.start();
  },
};

test.for(SIZES)(
  `in a set of %i, a primary that steps down, or is frozen or dead for ${AWAY_SECONDS} s, while an event closes, harms nothing`,
  { timeout: 240_000 + 10 * AWAY_SECONDS * SECOND },
  async (size) => {
    const set = await startReplicaSet(size);
    onTestFinished(set.remove);
    const { storage, start } = workplace("sqlite");
    Object.assign(storage.env, { DB_URL: `${set.url}/?replicaSet=rs0`, RATE_LIMIT_SCALE: "1000" });
    const servers = [await start()];
    const host = await becomeHost(servers[0]);
    if (size > 1) servers.push(await start());
    let turn = 0;
    const crowd = await gatherCrowd(() => servers[turn++ % servers.length], host, 4);
    const untilClosing = () => vi.waitUntil(() => ["close", "points"].some(crowd.isAwaiting), PATIENCE);

    await crowd.playDuring(async () => {
      for (const [name, outage] of Object.entries(OUTAGES)) {
        const primary = await set.primary();
        await untilClosing();
        await outage(primary, size);
        const goal = crowd.count("move") + 20;
        await vi.waitUntil(() => crowd.count("move") >= goal, PATIENCE);
        if (process.env.AWAY_SECONDS) console.log(`Play went on after the ${name}, in a set of ${size}.`);
      }
    }, 50);
    await expectSound(storage, crowd);
    for (const server of servers) expect(server.output()).not.toMatch(/"level":[56]0/);
  },
);
