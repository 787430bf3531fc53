import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { atOnce } from "#tests/support/site.ts";
import { storeOpener } from "#tests/support/stores.ts";
import { DuplicateKey } from "./errors.ts";
import { collection, searched, totalled } from "./store.ts";

const cars = collection(
  "cars",
  { fields: ["plate"], unique: true },
  { fields: ["owner", "price"] },
  { fields: ["name"] },
  { fields: ["sold"] },
);

const garage = { name: "garage", collections: [cars] };

async function storeWith(...docs) {
  const store = await storeOpener()(garage);
  await insert(store, ...docs);
  return store;
}

function insert(store, ...docs) {
  return store.transaction("fill", async (tx) => {
    for (const doc of docs) await tx.insert(cars, doc);
  });
}

const ids = (docs) => docs.map(({ id }) => id);

describe("documents", () => {
  test("are written many at once, or none, under the same unique indexes", async () => {
    const store = await storeWith();
    const write = (how, items) => store.transaction("many", (tx) => tx[how](cars, items));
    for (const how of ["insertMany", "putMany", "deleteMany"]) await write(how, []);
    await write("insertMany", [
      { id: "a", plate: "1" },
      { id: "b", name: "old" },
    ]);
    await write("putMany", [{ id: "b", price: 2 }, { id: "c" }]);
    await expect(write("insertMany", [{ id: "d" }, { id: "a" }])).rejects.toThrow(DuplicateKey);
    await expect(write("putMany", [{ id: "d" }, { id: "e", plate: "1" }])).rejects.toMatchObject({
      fields: ["plate"],
    });
    await write("deleteMany", ["a", "c", "z"]);
    expect(await store.find(cars, {})).toEqual([{ id: "b", price: 2 }]);
  });

  test("come back as they went in, without the fields that were undefined", async () => {
    const doc = {
      id: "a",
      name: "$where 'é' \"😀\" \\",
      price: 2 ** 53 - 1,
      ratio: 0.1,
      sold: false,
      none: null,
      deep: { list: [1, { a: [] }] },
    };
    const store = await storeWith({ ...doc, plate: undefined }, { id: "b" });
    expect(await store.get(cars, "a")).toStrictEqual(doc);
    for (const other of ["A", "a\0b"]) expect(await store.get(cars, other)).toBeUndefined();
    expect(await store.getMany(cars, ["b", "x", "b"])).toEqual(new Map([["b", { id: "b" }]]));
    expect(ids(await store.find(cars, { where: { sold: false } }))).toEqual(["a"]);
  });

  test("put inserts or replaces the whole document", async () => {
    const store = await storeWith({ id: "a", name: "old", price: 1 });
    await store.transaction("a", async (tx) => {
      await tx.put(cars, { id: "a", name: "new" });
      await tx.put(cars, { id: "b" });
    });
    expect(await store.find(cars, { by: "id" })).toEqual([{ id: "a", name: "new" }, { id: "b" }]);
  });

  test("update sets, removes and increments where the condition holds, and counts its matches", async () => {
    const store = await storeWith(
      { id: "a", owner: "ann", price: 5, plate: "X" },
      { id: "b", owner: "ann", price: 1 },
    );
    const update = (where, change) => store.transaction("a", (tx) => tx.update(cars, where, change));
    expect(
      await update(
        { owner: "ann", price: { gte: 5 } },
        { set: { name: "$price", plate: undefined }, increment: { price: -5, miles: 2 } },
      ),
    ).toBe(1);
    expect(await update({ id: "a", price: { gte: 5 } }, { increment: { price: -5 } })).toBe(0);
    expect(await update({ owner: "ann" }, { set: { owner: "ann" } })).toBe(2);
    expect(await store.get(cars, "a")).toStrictEqual({
      id: "a",
      owner: "ann",
      price: 0,
      miles: 2,
      name: "$price",
    });
  });

  test("delete removes what matches, and counts it", async () => {
    const store = await storeWith({ id: "a/1" }, { id: "a/2" }, { id: "b/1" });
    expect(await store.transaction("a", (tx) => tx.delete(cars, { id: { gte: "a/", lte: "a/9" } }))).toBe(2);
    expect(ids(await store.find(cars, {}))).toEqual(["b/1"]);
  });

  test("blobs keep their bytes, and are part of the transaction", async () => {
    const store = await storeWith();
    const bytes = Buffer.from([0, 255, 128, 10]);
    await store.transaction("a", (tx) => tx.putBlob("a", bytes));
    const failing = store.transaction("a", async (tx) => {
      await tx.deleteBlob("a");
      throw new Error("no");
    });
    await expect(failing).rejects.toThrow("no");
    expect(await store.getBlob("a")).toEqual(bytes);
    await store.transaction("a", (tx) => tx.deleteBlob("a"));
    expect(await store.getBlob("a")).toBeUndefined();
  });
});

test("a read follows every kind of write, also another process's", async () => {
  const open = storeOpener();
  const [store, other] = [await open(garage), await open(garage)];
  const writes = [
    [(tx) => tx.insert(cars, { id: "a", name: "one" }), "one"],
    [(tx) => tx.put(cars, { id: "a", name: "two" }), "two"],
    [(tx) => tx.update(cars, { name: "two" }, { set: { name: "three" } }), "three"],
    [(tx) => tx.delete(cars, { name: "three" }), undefined],
  ];
  for (const [write, name] of writes) {
    await store.transaction("a", write);
    expect((await store.get(cars, "a"))?.name).toBe(name);
    await expect.poll(async () => (await other.get(cars, "a"))?.name).toBe(name);
  }
});

test("a total that is kept from some point on follows every kind of write", async () => {
  const store = await storeWith({ id: "a" }, { id: "b" });
  await store.prepare([totalled(cars)]);
  await store.transaction("a", async (tx) => {
    for (const id of ["a", "c", "d"]) await tx.put(cars, { id });
    await tx.delete(cars, { id: "b" });
  });
  await expect(insert(store, { id: "e" }, { id: "a" })).rejects.toThrow(DuplicateKey);
  await store.prepare([totalled(cars)]);
  expect([await store.count(totalled(cars), {}, 9), await store.count(totalled(cars), {}, 2)]).toEqual([
    3, 2,
  ]);
});

describe("queries", () => {
  test("filter, sort, page and count as a plain list would", async () => {
    const docs = fc
      .sample(
        fc.record({ owner: fc.constantFrom("ann", "bob"), price: fc.integer({ min: -3, max: 12 }) }),
        60,
      )
      .map((doc, at) => ({ id: `car${(at * 37) % 60}`, ...doc }));
    const store = await storeWith(...docs);
    const bound = fc.integer({ min: -4, max: 13 });
    await fc.assert(
      fc.asyncProperty(
        bound,
        bound,
        fc.constantFrom("asc", "desc"),
        fc.nat(8),
        fc.integer({ min: 1, max: 20 }),
        async (gt, lte, sort, skip, limit) => {
          const where = { owner: "ann", price: { gt, lte } };
          const all = docs
            .filter(({ owner, price }) => owner === "ann" && price > gt && price <= lte)
            .sort((a, b) => a.price - b.price || (a.id < b.id ? -1 : 1));
          if (sort === "desc") all.reverse();
          expect(await store.find(cars, { where, by: "price", sort, skip, limit })).toEqual(
            all.slice(skip, skip + limit),
          );
          expect(await store.count(cars, where, limit)).toBe(Math.min(all.length, limit));
        },
      ),
    );
  });

  test("text sorts by code point, and contains takes its text literally", async () => {
    const store = await storeWith(...["é", "a.c", "Z", "abc", "a%c"].map((name) => ({ id: name, name })));
    const containing = async (contains) =>
      ids(await store.find(cars, { where: { name: { contains } }, by: "name" }));
    expect(await containing(["b", "a"])).toEqual(["abc"]);
    expect(await containing("")).toEqual(["Z", "a%c", "a.c", "abc", "é"]);
    expect([
      await containing("."),
      await containing("%"),
      await containing("z"),
      await containing("(\0"),
    ]).toEqual([["a.c"], ["a%c"], [], []]);
  });

  test("a searched field finds what `includes` finds, whenever it was indexed and however it has changed", async () => {
    const indexed = searched(cars, "name");
    const open = storeOpener();
    await insert(await open(garage), { id: "0", name: "abab" }, { id: "1" });
    const store = await open({ name: "garage", collections: [indexed] });
    const names = new Map([["0", "abab"]]);
    expect(ids(await store.find(indexed, { where: { name: { contains: "bab" } } }))).toEqual(["0"]);
    const text = (maxLength) => fc.string({ unit: fc.constantFrom(...'aaabbbA é"*🚗'), maxLength });
    const change = fc.tuple(fc.nat(30).map(String), fc.option(text(12), { nil: undefined }), fc.boolean());
    await fc.assert(
      fc.asyncProperty(
        change,
        fc.array(text(4), { minLength: 1, maxLength: 2 }),
        async ([id, name, stays], parts) => {
          await store.transaction(id, (tx) =>
            stays ? tx.put(indexed, { id, name }) : tx.delete(indexed, { id }),
          );
          names.set(id, stays ? name : undefined);
          for (const contains of [
            parts,
            ...[2, 3, 5].map((length) => [[...(name ?? "")].slice(-length).join("")]),
          ]) {
            const expected = [...names].filter(([, each]) => contains.every((part) => each?.includes(part)));
            const where = { name: { contains } };
            expect(ids(await store.find(indexed, { where, by: "name" })).sort()).toEqual(
              expected.map(([each]) => each).sort(),
            );
            expect(await store.count(indexed, where, 100)).toBe(expected.length);
          }
        },
      ),
    );

    const many = Array.from({ length: 2100 }, (_, at) => ({ id: `m${at}`, name: `many ${at}` }));
    await insert(await open(garage), ...many);
    const again = await open({ name: "garage", collections: [indexed] });
    const counts = ["many", "y 209", "y\0 2"].map((contains) =>
      again.count(indexed, { name: { contains } }, 5000),
    );
    expect(await Promise.all(counts)).toEqual([2100, 11, 0]);
  });

  test("one that no index serves, or whose condition has no value, is an error", async () => {
    const store = await storeWith({ id: "a", owner: "ann" });
    await expect(store.find(cars, { where: { price: 1 } })).rejects.toThrow("No index");
    await expect(store.find(cars, { by: "price" })).rejects.toThrow("No index");
    await expect(store.transaction("a", (tx) => tx.delete(cars, { owner: undefined }))).rejects.toThrow(
      "no value",
    );
  });
});

describe("unique indexes", () => {
  test("refuse a twin by any kind of write, and name the field", async () => {
    const store = await storeWith({ id: "a", plate: "X" }, { id: "b", plate: "Y" });
    for (const [write, fields] of [
      [(tx) => tx.insert(cars, { id: "c", plate: "X" }), ["plate"]],
      [(tx) => tx.put(cars, { id: "b", plate: "X" }), ["plate"]],
      [(tx) => tx.update(cars, { id: "b" }, { set: { plate: "X" } }), ["plate"]],
      [(tx) => tx.insert(cars, { id: "a" }), ["id"]],
    ]) {
      const error = await store.transaction("a", write).catch((thrown) => thrown);
      expect(error).toBeInstanceOf(DuplicateKey);
      expect(error.fields).toEqual(fields);
    }
  });

  test("let any number of documents lack the field", async () => {
    expect(await (await storeWith({ id: "a" }, { id: "b" })).count(cars, {}, 10)).toBe(2);
  });
});

describe("transactions", () => {
  test("one that throws keeps nothing, and its neighbours keep everything", async () => {
    const store = await storeWith();
    const outcomes = await atOnce(6, (at) =>
      store
        .transaction(`key${at}`, async (tx) => {
          await tx.insert(cars, { id: `car${at}` });
          if (at % 2) throw new Error("odd");
          return at;
        })
        .catch(({ message }) => message),
    );
    expect(outcomes).toEqual([0, "odd", 2, "odd", 4, "odd"]);
    expect(ids(await store.find(cars, { by: "id" }))).toEqual(["car0", "car2", "car4"]);
  });

  test("one sees its own writes, and nobody else does before the commit", async () => {
    const store = await storeWith();
    const views = await store.transaction("a", async (tx) => {
      await tx.insert(cars, { id: "a" });
      return [await tx.get(cars, "a"), await store.get(cars, "a")];
    });
    expect(views).toEqual([{ id: "a" }, undefined]);
  });

  test.each([
    ["one key", 200, () => "wallet"],
    ["different keys", 15, (at) => `key${at}`],
  ])("read-then-write with %s loses no update", async (_, times, keyOf) => {
    const store = await storeWith({ id: "a", price: 0 });
    await atOnce(times, (at) =>
      store.transaction(keyOf(at), async (tx) =>
        tx.put(cars, { id: "a", price: (await tx.get(cars, "a")).price + 1 }),
      ),
    );
    expect((await store.get(cars, "a")).price).toBe(times);
  });

  test("writing a shared document holds a count-then-insert rule", async () => {
    const store = await storeWith({ id: "shared" });
    await atOnce(9, (at) =>
      store.transaction(`key${at}`, async (tx) => {
        await tx.update(cars, { id: "shared" }, { increment: { touches: 1 } });
        if ((await tx.count(cars, { owner: "ann" }, 3)) < 3)
          await tx.insert(cars, { id: `car${at}`, owner: "ann" });
      }),
    );
    expect(await store.count(cars, { owner: "ann" }, 10)).toBe(3);
  });
});

test("a snapshot shows one moment, while writes go on", async () => {
  const store = await storeWith({ id: "a" }, { id: "b" });
  await store.transaction("a", (tx) => tx.putBlob("old", Buffer.from("x")));
  const seen = [];
  for await (const item of store.snapshot([cars])) {
    seen.push(item);
    await store.transaction("a", async (tx) => {
      await tx.delete(cars, {});
      await tx.putBlob("new", Buffer.from("y"));
    });
  }
  expect(seen).toEqual([
    { collection: "cars", doc: { id: "a" } },
    { collection: "cars", doc: { id: "b" } },
    { blob: "old", bytes: Buffer.from("x") },
  ]);
});
