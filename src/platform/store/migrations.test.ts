import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, readdirSync, renameSync } from "node:fs";
import { join } from "node:path";
import { DatabaseSync } from "@photostructure/sqlite";
import { MongoClient } from "mongodb";
import { describe, expect, test } from "vitest";
import { range } from "#kernel/numbers.ts";
import { storedAccounts } from "#site/accounts/server/part.ts";
import { backUp } from "#site/backup/backup.ts";
import { restore, verify } from "#site/backup/restore.ts";
import { cars, garage, repricing } from "#tests/support/migrating.ts";
import { newStorage } from "#tests/support/storage.ts";
import { storeOpener } from "#tests/support/stores.ts";
import { DuplicateKey } from "./errors.ts";
import { meta, NOTHING_TO_CONVERT } from "./format.ts";
import { collection, findOne } from "./store.ts";

const both = [repricing((price) => price * 10), repricing((price) => price + 1)];
const prices = async (store) => (await store.find(cars, { by: "id" })).map(({ price }) => price);

async function oldStore(docs, part = garage()) {
  const open = storeOpener();
  const store = await open(part);
  await store.transaction("fill", async (tx) => {
    for (const doc of docs) await tx.insert(cars, doc);
  });
  return { open, store };
}

const priced = (count) => range(count).map((at) => ({ id: `car${at + 100}`, price: at + 1 }));

test("each part has its own version, and the format rises with any of them", async () => {
  const { open } = await oldStore(priced(3));
  const ran = [];
  const noting = (name) => ({ step: async () => void ran.push(name) });
  await open({ name: "accounts" }, garage(both[0]));
  await open({ name: "accounts", migrations: [noting("accounts")] }, garage(...both));
  expect(
    await prices(await open({ name: "accounts", migrations: [noting("again")] }, garage(...both))),
  ).toEqual([11, 21, 31]);
  expect(ran).toEqual(["accounts"]);
  await expect(open({ name: "accounts" }, garage(...both, noting("third")))).rejects.toThrow(
    "a newer accounts part",
  );
});

test("a program without one of the store's parts opens it, keeps that part, and never lowers the format", async () => {
  const { open } = await oldStore(priced(1));
  const accounts = { name: "accounts", migrations: [NOTHING_TO_CONVERT] };
  await open(garage(...both));
  const without = await open(accounts);
  expect(await without.get(meta, "format")).toMatchObject({ version: 4, parts: { garage: 2, accounts: 1 } });
  expect(await prices(await open(accounts, garage(...both)))).toEqual([11]);
});

test("a new store needs no migration, and an older program refuses it", async () => {
  const open = storeOpener();
  const [store] = await Promise.all([open(garage(...both)), open(garage(...both))]);
  await store.transaction("fill", (tx) => tx.insert(cars, { id: "a", price: 1 }));
  expect(await prices(await open(garage(...both)))).toEqual([1]);
  await expect(open(garage())).rejects.toThrow("has format 3, and this Pitstop reads up to format 1");
});

describe("in processes of their own", () => {
  async function startProgram({ storage }, env = {}) {
    const args = ["--import", "tsx", "tests/support/migrating.ts"];
    const child = spawn(process.execPath, args, {
      env: { ...storage.env, ...env },
      stdio: ["ignore", "ignore", "inherit"],
    });
    const [code, signal] = await once(child, "exit");
    return signal ?? code;
  }

  test("two that start at once migrate once", async () => {
    const { open } = await oldStore(priced(60));
    expect(await Promise.all([startProgram(open), startProgram(open)])).toEqual([0, 0]);
    expect(await prices(await open(garage(...both)))).toEqual(range(60).map((at) => at * 10 + 11));
  });

  test("a kill in mid-batch loses nothing, keeps the older program out, and the next start finishes", async () => {
    const { open, store } = await oldStore(priced(4));
    expect(await startProgram(open, { DIE_AT: "3" })).toBe("SIGKILL");
    expect(await prices(store)).toEqual([10, 20, 3, 4]);
    await expect(open(garage())).rejects.toThrow("has format 3");
    expect(await prices(await open(garage(...both)))).toEqual([11, 21, 31, 41]);
  });
});

test.skipIf(process.env.TEST_STORE)(
  "SQLite is copied once, before the first batch, and the copy opens as it was",
  async () => {
    const { open } = await oldStore(priced(3));
    const failing = repricing((price) => (price === 2 ? Promise.reject(new Error("cut off")) : price * 10));
    await expect(open(garage(failing, both[1]))).rejects.toThrow("cut off");
    await open(garage(...both));
    const { DATA_DIR } = open.storage.env;
    const copy = join(DATA_DIR, "backups", "pitstop.format-1.sqlite");
    expect(readdirSync(join(DATA_DIR, "backups"))).toEqual(["pitstop.format-1.sqlite"]);
    expect(open.log.lines.map(({ msg }) => msg)).toEqual([expect.stringContaining(copy)]);

    const back = newStorage();
    mkdirSync(back.env.DATA_DIR);
    renameSync(copy, join(back.env.DATA_DIR, "pitstop.sqlite"));
    expect(await prices(await storeOpener(back)(garage()))).toEqual([1, 2, 3]);
  },
);

describe("indexes", () => {
  const byPlate = collection("cars", { fields: ["plate"] });
  const before = { name: "garage", collections: [collection("cars", { fields: ["price"], unique: true })] };
  /** Keeps the first car of each plate, and gives all the same price, which the older index forbids. */
  const withoutTwins = {
    needs: [byPlate],
    async step(tx, place = "") {
      const car = await findOne(tx, cars, { where: { id: { gt: place } }, by: "id" });
      if (!car) return undefined;
      const first = await findOne(tx, byPlate, { where: { plate: car.plate }, by: "plate" });
      await (first.id === car.id ? tx.put(cars, { ...car, price: 5 }) : tx.delete(cars, { id: car.id }));
      return car.id;
    },
  };
  const after = {
    name: "garage",
    collections: [collection("cars", { fields: ["plate"], unique: true })],
    migrations: [withoutTwins],
  };
  const twins = [..."XYX"].map((plate, price) => ({ id: `car${price}`, plate, price }));

  /** Works on the database itself, as a host would. */
  async function inDatabase({ storage }, { location }, { sqlite, mongodb }) {
    const db = storage.env.DB_URL ? new MongoClient(storage.env.DB_URL) : new DatabaseSync(location);
    try {
      return await (storage.env.DB_URL ? mongodb(db.db().collection("cars")) : sqlite(db));
    } finally {
      await db.close();
    }
  }

  const indexNames = async (open, store) =>
    (
      await inDatabase(open, store, {
        sqlite: (db) =>
          db
            .prepare(
              "SELECT name FROM sqlite_schema WHERE tbl_name = 'cars' AND type = 'index' AND sql NOT NULL",
            )
            .all(),
        mongodb: async (table) => (await table.indexes()).slice(1),
      })
    )
      .map(({ name }) => name)
      .sort();

  async function expectUnique(store) {
    const twin = store.transaction("a", (tx) => tx.insert(cars, { id: "twin", plate: "X" }));
    await expect(twin).rejects.toThrow(DuplicateKey);
  }

  async function expectMigrated(open, store) {
    expect(await store.find(cars, { by: "id" })).toEqual([
      { id: "car0", plate: "X", price: 5 },
      { id: "car1", plate: "Y", price: 5 },
    ]);
    expect(await indexNames(open, store)).toEqual(["cars_by_plate_unique"]);
    await expectUnique(store);
  }

  test("a unique one follows the migration that removes its duplicates, at the start", async () => {
    const { open } = await oldStore(twins, before);
    await expectMigrated(open, await open(after));
  });

  test("and in a restore, into a store that has that index already", async () => {
    const old = await oldStore(twins, before);
    const file = join(old.open.storage.folder, "old.backup");
    await backUp(old.store, file, () => {});
    const open = storeOpener();
    const schema = [storedAccounts, after];
    const store = await open(...schema);
    await restore(store, schema, await verify(file, schema, () => {}), () => {}, open.log);
    await expectMigrated(open, store);
  });

  test("one whose definition differs is rebuilt, and the host's own stays", async () => {
    const { open, store } = await oldStore(twins.slice(0, 2), { ...after, collections: [cars] });
    for (const name of ["cars_by_plate_unique", "mine"]) {
      const field = name === "mine" ? "colour" : "price";
      await inDatabase(open, store, {
        sqlite: (db) => db.exec(`CREATE INDEX ${name} ON cars (json_extract(doc, '$.${field}'))`),
        mongodb: (table) => table.createIndex({ [field]: 1 }, { name }),
      });
    }
    await expectUnique(await open(after));
    expect(await indexNames(open, store)).toEqual(["cars_by_plate_unique", "mine"]);
    await inDatabase(open, store, { sqlite: () => {}, mongodb: (table) => table.dropIndex("mine") });
  });
});
