import fc from "fast-check";
import { expect, test } from "vitest";
import { storeOpener } from "#tests/support/stores.ts";
import { collection } from "./store.ts";

const log = collection("log");
const part = { name: "journal", collections: [log] };
const attempt = fc.record({ place: fc.nat(12), process: fc.nat(1), isTransaction: fc.boolean() });

test("of the appends and transactions that want one place, from two processes, exactly one gets it", async () => {
  const open = storeOpener();
  const stores = [await open(part), await open(part)];
  let runs = 0;

  function write({ process, isTransaction }, doc) {
    if (!isTransaction) return stores[process].append(log, doc);
    return stores[process].transaction(doc.id, async (tx) => {
      if (await tx.get(log, doc.id)) return false;
      await tx.put(log, doc);
      return true;
    });
  }

  await fc.assert(
    fc.asyncProperty(fc.array(attempt, { minLength: 10, maxLength: 40 }), async (attempts) => {
      runs++;
      const docs = attempts.map(({ place }, by) => ({ id: `${runs}/${place}`, by }));
      const added = await Promise.all(attempts.map((each, at) => write(each, docs[at])));
      const ids = [...new Set(docs.map(({ id }) => id))];
      const winners = docs.filter((_, at) => added[at]);
      expect(winners).toHaveLength(ids.length);
      expect(await stores[0].getMany(log, ids)).toEqual(new Map(winners.map((doc) => [doc.id, doc])));
    }),
    { numRuns: 8 },
  );
});

test("a recent read shows this process's change at once, and another's soon", async () => {
  const open = storeOpener();
  const [here, there] = [await open(part), await open(part)];
  const put = (store, by) => store.transaction("a", (tx) => tx.put(log, { id: "a", by }));
  expect(await here.getRecent(log, "a")).toBeUndefined();
  await put(here, "here");
  expect(await here.getRecent(log, "a")).toMatchObject({ by: "here" });
  await put(there, "there");
  await expect.poll(() => here.getRecent(log, "a"), { timeout: 30_000 }).toMatchObject({ by: "there" });
  await here.transaction("a", (tx) => tx.delete(log, { id: "a" }));
  expect(await here.getRecent(log, "a")).toBeUndefined();
});
