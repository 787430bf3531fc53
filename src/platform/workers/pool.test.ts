import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { expect, onTestFinished, test } from "vitest";
import { createWorkers } from "./pool.ts";
import { WorkersBusy } from "./queue.ts";

function startPool(more = {}) {
  const folder = mkdtempSync(join(tmpdir(), "pitstop-workers-"));
  writeFileSync(
    join(folder, "toy-tasks.js"),
    `exports.double = (n) => n * 2;
     exports.requiresModules = () => process.features.require_module;
     exports.crash = () => process.exit(1);
     exports.hold = (gate) => Atomics.wait(gate, 0, 0);`,
  );
  const room = { contest: 2, run: 2, request: 2, ...more };
  const workers = createWorkers(folder, { threads: 1, room, timeLimit: 60_000 });
  onTestFinished(async () => {
    await workers.close();
    rmSync(folder, { recursive: true });
  });
  return workers;
}

const start = (options) => startPool().of("toy", options);

const newGate = () => new Int32Array(new SharedArrayBuffer(4));

function open(gate) {
  Atomics.store(gate, 0, 1);
  Atomics.notify(gate, 0);
}

test("a crashed worker fails its own task, and is replaced for those that wait", async () => {
  const run = start();
  const results = await Promise.allSettled([run("crash"), run("double", 4)]);
  expect(results).toMatchObject([{ status: "rejected" }, { value: 8 }]);
});

test("a full queue refuses at once, and takes tasks again when there is room", async () => {
  const [run, gate] = [start(), newGate()];
  const taken = [run("hold", gate), run("double", 1), run("double", 2)];
  await expect(run("double", 3)).rejects.toThrow(WorkersBusy);
  open(gate);
  expect((await Promise.all(taken)).slice(1)).toEqual([2, 4]);
  expect(await run("double", 3)).toBe(6);
});

test("a contest's task goes first, and finds room when all other work has filled the queue", async () => {
  const [workers, gate, order] = [startPool(), newGate(), []];
  const ask = (priority) =>
    workers
      .of("toy", { priority })("double", 1)
      .then(() => order.push(priority));
  const taken = [workers.of("toy")("hold", gate), ...["request", "run", "request", "run"].map(ask)];
  for (const priority of ["request", "run"]) await expect(ask(priority)).rejects.toThrow(WorkersBusy);
  taken.push(ask("contest"), ask("contest"));
  await expect(ask("contest")).rejects.toThrow(WorkersBusy);
  expect(workers.waiting).toBe(6);
  open(gate);
  await Promise.all(taken);
  expect(order).toEqual(["contest", "contest", "run", "run", "request", "request"]);
});

test("one user's tasks take turns with other users', and are refused beyond a share of the room", async () => {
  const [workers, gate, order] = [startPool({ request: 16 }), newGate(), []];
  const ask = (owner) =>
    workers
      .of("toy", { owner })("double", 1)
      .then(() => order.push(owner));
  const taken = [workers.of("toy", { owner: "ann" })("hold", gate), ask("ann"), ask("ann")];
  await expect(ask("ann")).rejects.toThrow(WorkersBusy);
  taken.push(ask("bob"), ask("bob"), ask("cy"));
  expect(workers.waiting).toBe(5);
  open(gate);
  await Promise.all(taken);
  expect(order).toEqual(["bob", "cy", "ann", "bob", "ann"]);
});

test.each(["request", "contest"])(
  "a %s's task that never ends is given up, and frees its thread",
  async (priority) => {
    const workers = startPool();
    const stuck = workers.of("toy", { priority, timeLimit: 50 })("hold", newGate());
    const next = workers.of("toy")("double", 4);
    await expect(stuck).rejects.toThrow(WorkersBusy);
    expect(await next).toBe(8);
  },
);

test("a request's time runs while it waits, a run's does not, and closing refuses what waits", async () => {
  const workers = startPool();
  const ask = (priority) => workers.of("toy", { priority, timeLimit: 20 })("double", 1);
  const unfinished = Promise.allSettled([workers.of("toy")("hold", newGate()), ask("run")]);
  await expect(ask("request")).rejects.toThrow(WorkersBusy);
  expect(workers.waiting).toBe(1);
  await workers.close();
  expect(await unfinished).toMatchObject([{ status: "rejected" }, { reason: expect.any(WorkersBusy) }]);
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
