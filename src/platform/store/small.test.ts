import fc from "fast-check";
import { expect, test } from "vitest";
import { atOnce } from "#tests/support/site.ts";
import { storeOpener } from "#tests/support/stores.ts";
import { DuplicateKey } from "./errors.ts";
import { collection } from "./store.ts";

const tills = collection("tills");
const receipts = collection("receipts", { fields: ["number"], unique: true });
const shop = { name: "shop", collections: [tills, receipts] };

const sale = fc.record({
  till: fc.nat(5),
  number: fc.nat(40),
  next: fc.constantFrom("nothing", "nothing", "nothing", "refuse", "look", "count"),
});

test("small transactions that arrive together, from two processes, are each kept whole or not at all", async () => {
  const open = storeOpener();
  const stores = [await open(shop), await open(shop)];
  const [store] = stores;

  async function sell(tx, { till, number, next }, id) {
    const { sales = 0 } = (await tx.get(tills, `${till}`)) ?? {};
    await tx.insert(receipts, { id, number, till, place: sales + 1 });
    await tx.put(tills, { id: `${till}`, sales: sales + 1 });
    if (next === "refuse") throw new RangeError("refused");
    if (next === "look") expect(await tx.get(tills, `${till}`)).toMatchObject({ sales: sales + 1 });
    if (next === "count") expect(await tx.count(receipts, { number }, 9)).toBe(1);
    return sales + 1;
  }

  await fc.assert(
    fc.asyncProperty(fc.array(sale, { maxLength: 10 }), async (sales) => {
      await store.erase([tills, receipts]);
      // Their keys differ, so only the database keeps them apart.
      const outcomes = await Promise.allSettled(
        sales.map((each, at) =>
          stores[Number(at % 4 === 3)].transaction(`${at}`, (tx) => sell(tx, each, `${at}`), "small"),
        ),
      );
      const saved = await store.find(receipts, {});
      for (const [at, { value, reason }] of outcomes.entries()) {
        expect(saved.find(({ id }) => id === `${at}`)?.place).toBe(value);
        if (reason instanceof DuplicateKey)
          expect(saved.map(({ number }) => number)).toContain(sales[at].number);
        else expect(reason?.message).toBe(sales[at].next === "refuse" ? "refused" : undefined);
      }
      for (let till = 0; till <= 5; till++) {
        const places = saved.filter((each) => each.till === till).map(({ place }) => place);
        const { sales: total = 0 } = (await store.get(tills, `${till}`)) ?? {};
        expect(places.sort((a, b) => a - b)).toEqual(Array.from({ length: total }, (_, at) => at + 1));
      }
    }),
    { numRuns: 30 },
  );
});

test("of 250 at once, a refusal or a longer one costs the others nothing", async () => {
  const store = await storeOpener()(shop);
  const told = [];
  await atOnce(250, (at) =>
    store
      .transaction(
        `${at}`,
        async (tx) => {
          await tx.get(tills, `${at}`);
          await tx.put(tills, { id: `${at}` });
          tx.afterCommit(() => told.push(at));
          if (at === 7) throw new Error("refused");
          if (at === 8) await tx.find(tills, { limit: 1 });
        },
        "small",
      )
      .catch(({ message }) => expect([at, message]).toEqual([7, "refused"])),
  );
  expect([new Set(told).size, told.length, await store.count(tills, {}, 999)]).toEqual([249, 249, 249]);
  expect(await store.get(tills, "7")).toBeUndefined();
});

test("two who read one document at once each get their own", async () => {
  const store = await storeOpener()(shop);
  await store.transaction("a", (tx) => tx.put(tills, { id: "a", coins: [1] }));
  const seen = await atOnce(3, async () => (await store.get(tills, "a")).coins.push(2));
  expect(seen).toEqual([2, 2, 2]);
});
