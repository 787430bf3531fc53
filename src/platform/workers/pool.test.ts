import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { expect, onTestFinished, test } from "vitest";
import { createWorkers, WorkersBusy } from "./pool.ts";

function start(limits) {
  const folder = mkdtempSync(join(tmpdir(), "pitstop-workers-"));
  writeFileSync(
    join(folder, "toy-tasks.js"),
    `exports.double = (n) => n * 2;
     exports.requiresModules = () => process.features.require_module;
     exports.crash = () => process.exit(1);
     exports.hold = (gate) => Atomics.wait(gate, 0, 0);`,
  );
  const workers = createWorkers(folder, { threads: 1, queue: 2, timeLimit: 60_000, ...limits });
  onTestFinished(async () => {
    await workers.close();
    rmSync(folder, { recursive: true });
  });
  return workers.of("toy");
}

const newGate = () => new Int32Array(new SharedArrayBuffer(4));

test("a crashed worker fails its own task, and is replaced for those that wait", async () => {
  const run = start();
  const results = await Promise.allSettled([run("crash"), run("double", 4)]);
  expect(results).toMatchObject([{ status: "rejected" }, { value: 8 }]);
});

test("a full queue refuses at once, and takes tasks again when there is room", async () => {
  const [run, gate] = [start(), newGate()];
  const taken = [run("hold", gate), run("double", 1), run("double", 2)];
  await expect(run("double", 3)).rejects.toThrow(WorkersBusy);
  Atomics.store(gate, 0, 1);
  Atomics.notify(gate, 0);
  expect((await Promise.all(taken)).slice(1)).toEqual([2, 4]);
  expect(await run("double", 3)).toBe(6);
});

test("a task that never ends is given up", async () => {
  await expect(start({ timeLimit: 50 })("hold", newGate())).rejects.toThrow(WorkersBusy);
});

test("closing the pool while its threads load their tasks does not bring the process down", async () => {
  for (let wait = 0; wait < 120; wait += 3) {
    const workers = createWorkers();
    const task = workers
      .of("solitaire")("winnableDeals", { variant: "klondike", options: { drawCount: 1 }, count: 1 })
      .catch(() => []);
    await sleep(wait);
    await workers.close();
    expect((await task).length).toBeLessThan(2);
  }
  expect(await start()("requiresModules")).toBe(false);
});
