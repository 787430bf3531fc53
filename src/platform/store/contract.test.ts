import { setTimeout as sleep } from "node:timers/promises";
import { DatabaseSync } from "@photostructure/sqlite";
import { describe, expect, onTestFinished, test } from "vitest";
import { atOnce } from "#tests/support/site.ts";
import { storeOpener } from "#tests/support/stores.ts";
import { sweepEach } from "./batches.ts";
import { StoreBusy, StoreUnavailable } from "./errors.ts";
import { connect } from "./sqlite/connection.ts";
import { collection } from "./store.ts";

const cars = collection("cars");

async function start() {
  const open = storeOpener();
  return { store: await open({ name: "garage", collections: [cars] }), log: open.log };
}

test("a transaction inside another throws at once, with any key, and keeps nothing of either", async () => {
  const { store } = await start();
  for (const key of ["outer", "inner"]) {
    const nesting = store.transaction("outer", async (tx) => {
      await tx.insert(cars, { id: "a" });
      await sleep(1);
      await store.transaction(key, (inner) => inner.insert(cars, { id: "b" }));
    });
    await expect(nesting).rejects.toThrow(`"${key}" was opened inside the transaction "outer"`);
  }
  expect(await store.find(cars, {})).toEqual([]);
});

test("one that opens while another is running, or from its afterCommit, is not inside it", async () => {
  const { store } = await start();
  const later = [];
  await atOnce(5, async (at) => {
    await sleep(at * 3);
    await store.transaction(`key${at}`, async (tx) => {
      await sleep(10);
      tx.afterCommit(() =>
        later.push(store.transaction("later", (next) => next.insert(cars, { id: `${at}` }))),
      );
    });
  });
  await Promise.all(later);
  expect(await store.count(cars, {}, 9)).toBe(5);
});

test.for(["returned", "threw"])("a handle is dead once its work has %s", async (ending) => {
  const { store } = await start();
  let kept = store;
  await store
    .transaction("a", async (tx) => {
      kept = tx;
      if (ending === "threw") throw new Error("no");
    })
    .catch(() => {});
  // Also while another transaction is open on the same connection.
  await store.transaction("b", async () => {
    await expect(kept.insert(cars, { id: "late" })).rejects.toThrow("has ended");
    await expect(kept.get(cars, "late")).rejects.toThrow("has ended");
  });
  expect(() => kept.afterCommit(() => {})).toThrow("has ended");
  expect(await store.find(cars, {})).toEqual([]);
});

test("a write that is still under way when its transaction throws is not saved", async () => {
  const { store } = await start();
  await store.transaction("a", (tx) => tx.insert(cars, { id: "a" }));
  const writes = [];
  const failing = store.transaction("a", async (tx) => {
    writes.push(tx.update(cars, { id: "a" }, { set: { name: "late" } }));
    throw new Error("no");
  });
  await expect(failing).rejects.toThrow("no");
  await Promise.allSettled(writes);
  expect(await store.find(cars, {})).toEqual([{ id: "a" }]);
});

test("afterCommit runs once for each commit, however often the work ran, and never after a failure", async () => {
  const { store, log } = await start();
  await store.transaction("a", (tx) => tx.insert(cars, { id: "a", price: 0 }));
  const seen = [];
  await atOnce(8, (at) =>
    store
      .transaction(`key${at}`, async (tx) => {
        tx.afterCommit(() => {
          throw new Error("a broken listener");
        });
        tx.afterCommit(() => seen.push(store.get(cars, `car${at}`)));
        await tx.update(cars, { id: "a" }, { increment: { price: 1 } });
        await tx.insert(cars, { id: `car${at}` });
        if (at % 2) throw new Error("odd");
      })
      .catch((error) => expect(error.message).toBe("odd")),
  );
  expect((await Promise.all(seen)).map(({ id }) => id).sort()).toEqual(["car0", "car2", "car4", "car6"]);
  expect(log.lines.map(({ err }) => err.message)).toEqual(Array(4).fill("a broken listener"));
});

test("a sweep logs a bad record and goes on, but stops at an outage", async () => {
  const { store, log } = await start();
  await store.transaction("a", async (tx) => {
    for (const id of "abc") await tx.insert(cars, { id });
  });
  const settled = [];
  const sweep = (error) =>
    sweepEach({ store, log }, cars, { by: "id" }, async ({ id }) => {
      if (id === "b") throw error;
      settled.push(id);
    });
  await sweep(new Error("bad"));
  expect(log.lines).toMatchObject([{ collection: "cars", id: "b", err: { message: "bad" } }]);
  await expect(sweep(new StoreUnavailable(new Error("away")))).rejects.toThrow("away");
  expect(settled).toEqual(["a", "c", "a"]);
});

test.for([
  [[["dice", "dice_rolls"]], /"dice_rolls" of dice needs a name/],
  [[["dice", "dice-rolls"]], /"dice-rolls" of dice needs a name/],
  [[["dice", "meta"]], /Both the store and dice/],
  [
    [
      ["dice", "rolls"],
      ["bakery", "Rolls"],
    ],
    /Both dice and bakery/,
  ],
  [
    [
      ["dice", "rolls"],
      ["dice", "throws"],
    ],
    /Two parts are named dice/,
  ],
])("the parts and collections %j stop the start", async ([parts, sentence]) => {
  const schema = parts.map(([name, holds]) => ({ name, collections: [collection(holds)] }));
  await expect(storeOpener()(...schema)).rejects.toThrow(sentence);
});

describe.skipIf(process.env.TEST_STORE)("SQLite", () => {
  test("flushes the log at every commit", async () => {
    const writing = connect((await start()).store.location, "write");
    onTestFinished(() => writing.db.close());
    // Inside a write, since SQLite applies its default for write-ahead logs only when it opens the log.
    writing.run("BEGIN IMMEDIATE");
    const FULL = 2;
    expect([writing.one("PRAGMA journal_mode"), writing.one("PRAGMA synchronous")]).toEqual(["wal", FULL]);
    expect(writing.one("PRAGMA fullfsync")).toBe(1);
  });

  test("reads and timers go on while a write waits for another connection's lock", async () => {
    const { store } = await start();
    const other = new DatabaseSync(store.location);
    onTestFinished(() => other.close());
    other.exec("BEGIN IMMEDIATE");
    const writing = store.transaction("a", (tx) => tx.insert(cars, { id: "a" }));
    // A wait that stopped the event loop would keep these lines from running until it had failed.
    await sleep(50);
    expect(await store.find(cars, {})).toEqual([]);
    other.exec("COMMIT");
    await writing;
    expect(await store.find(cars, {})).toEqual([{ id: "a" }]);

    other.exec("BEGIN IMMEDIATE");
    await expect(store.transaction("a", (tx) => tx.delete(cars, {}))).rejects.toThrow(StoreBusy);
  });
});

test("a large count follows every write, by this process or another", async () => {
  const open = storeOpener();
  const garage = { name: "garage", collections: [cars] };
  const [store, other] = [await open(garage), await open(garage)];
  const counted = () => store.count(cars, { id: { gte: "" } }, 999);
  const many = Array.from({ length: 300 }, (_, at) => ({ id: `${at}` }));
  await store.transaction("a", (tx) => tx.insertMany(cars, many));
  expect([await counted(), await counted(), await store.count(cars, { id: { gte: "" } }, 250)]).toEqual([
    300, 300, 250,
  ]);
  await store.transaction("a", (tx) => tx.put(cars, { id: "new" }));
  expect(await counted()).toBe(301);
  await store.transaction("a", (tx) => tx.deleteMany(cars, ["1", "2"]));
  expect(await counted()).toBe(299);
  await other.transaction("a", (tx) => tx.delete(cars, { id: "3" }));
  await expect.poll(counted).toBe(298);
});
