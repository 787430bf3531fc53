import { MongoClient } from "mongodb";
import { expect, onTestFinished, test, vi } from "vitest";
import { createServer } from "#app/server.ts";
import { parseSettings } from "#platform/settings.ts";
import { EVENTS } from "#platform/store/mongo/events.ts";
import { findValkey } from "../../scripts/programs.mjs";
import { ARENA_ROUND, joinRoom } from "../support/live.ts";
import { openParty } from "../support/parties.ts";
import { body, driveSite, startSite } from "../support/site.ts";
import { startValkey } from "../support/valkey.ts";
import { borrowWorkers } from "../support/workers.ts";

const PATIENCE = { timeout: 60_000, interval: 20 };

/** A round that one server runs, with its player's socket at another. They share a store and a clock, and nothing else. */
async function acrossTwo(env) {
  const site = await startSite(env);
  const { clock } = site;
  const settings = parseSettings({ ...site.storage.env, LOG_LEVEL: "error", ...env });
  const second = await createServer(settings, { clock, workers: borrowWorkers() });
  onTestFinished(() => second.close());
  const other = driveSite(() => second, clock);
  const party = await openParty(site, ["Ann"]);
  const { liveRoomId: id } = await party.startRound(ARENA_ROUND);
  const phone = await joinRoom(await other.listen(), id, { token: party.players[0].token });
  let number = 0;
  /** Sends inputs, with 50 ms of play between them, until a snapshot says that one of these has arrived. */
  async function expectHeard() {
    const first = Math.max(number, phone.snapshots.at(-1)?.clock ?? 0) + 1;
    number = first - 1;
    await vi.waitFor(async () => {
      await phone.send([++number, 8, 0, 0]);
      clock.advance(50);
      await second.sweep();
      expect(phone.snapshots.at(-1)?.lastInput).toBeGreaterThanOrEqual(first);
    }, PATIENCE);
  }
  const client = new MongoClient(site.storage.env.DB_URL);
  onTestFinished(() => client.close());
  const relayedByStore = (topic = "live:snapshots") =>
    client.db().collection(EVENTS).countDocuments({ "data.packet.1": topic });
  return {
    site,
    party,
    id,
    expectHeard,
    relayedByStore,
    host: other.client({ authorization: `Bearer ${party.host.token}` }),
  };
}

test("a round is played, paused and ended from a process that does not run it", async () => {
  const { site, party, id, host, expectHeard, relayedByStore } = await acrossTwo({});
  await expectHeard();
  expect(await relayedByStore()).toBeGreaterThan(0);
  for (const order of ["pause", "resume", "end"])
    body(await host.post(`${party.path}/rounds/current/${order}`));
  await vi.waitFor(async () => expect((await party.lastRound()).final).toBe(true), PATIENCE);
  expect(body(await host.get(`/api/live/${id}/replay`)).ticks).toBeGreaterThan(0);

  // A flood is cut short, and what is sent after it arrives.
  const { realtime } = site.server.services;
  const [flood, after] = ["flood", "after"].map((topic) => realtime.volatile(topic, () => {}));
  for (let at = 0; at < 500; at++) flood(at);
  await vi.waitFor(async () => {
    after(0);
    expect(await relayedByStore("after")).toBeGreaterThan(0);
  }, PATIENCE);
  expect(await relayedByStore("flood")).toBeLessThanOrEqual(16);
});

test.skipIf(!findValkey())(
  "with REDIS_URL a room passes through Redis, and through the store while that is away",
  async () => {
    const valkey = await startValkey();
    onTestFinished(valkey.stop);
    const { expectHeard, relayedByStore } = await acrossTwo({ REDIS_URL: valkey.url });
    await expectHeard();
    expect(await relayedByStore()).toBe(0);
    await valkey.stop();
    await expectHeard();
    expect(await relayedByStore()).toBeGreaterThan(0);
  },
);
