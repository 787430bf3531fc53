import { expect, onTestFinished, test, vi } from "vitest";
import { startSite } from "#tests/support/site.ts";
import { MINUTE, SECOND } from "./clock.ts";
import { createDowntime } from "./downtime.ts";

test("each stop counts, as far as it falls after the time that is asked for", async () => {
  const site = await startSite();
  const began = site.clock.now();
  for (const downMs of [10 * SECOND, MINUTE]) {
    site.clock.advance(MINUTE);
    await site.restart(() => site.clock.advance(downMs));
  }
  const since = (seconds) => site.server.services.downtime.since(began + seconds * SECOND);
  expect(await Promise.all([0, 64, 100, 189, 190].map(since))).toEqual([70_000, 66_000, 60_000, 1000, 0]);
});

test("a process that restarts beside another is no outage, and one that all were absent for counts once", async () => {
  const site = await startSite();
  const { store, clock, log, downtime } = site.server.services;
  const began = clock.now();
  const twin = createDowntime(store, clock, log);
  await twin.start();
  await twin.stop();
  clock.advance(MINUTE);
  await downtime.stop();
  clock.advance(2 * SECOND);
  await twin.start();
  expect(await twin.since(began)).toBe(0);

  await twin.stop();
  clock.advance(MINUTE);
  const returning = [1, 2].map(() => createDowntime(store, clock, log));
  await Promise.all(returning.map((each) => each.start()));
  for (const each of returning) await each.stop();
  expect(await downtime.since(began)).toBe(MINUTE);
});

test("a process that stood still knows it before it is asked, and a clock that was set forward is no outage", async () => {
  const site = await startSite();
  const { clock, downtime } = site.server.services;
  const began = clock.now();
  let elapsed = performance.now() + 3 * SECOND;
  const spy = vi.spyOn(performance, "now").mockImplementation(() => elapsed);
  onTestFinished(() => spy.mockRestore());
  clock.advance(60 * MINUTE);
  expect(await downtime.since(began)).toBe(0);

  clock.advance(20 * SECOND);
  elapsed += 20 * SECOND;
  expect(await downtime.since(began)).toBe(20 * SECOND);
});
