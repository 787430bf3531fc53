import { expect, onTestFinished, test } from "vitest";
import { range } from "#kernel/numbers.ts";
import { createLog } from "#platform/log.ts";
import { parseSettings } from "#platform/settings.ts";
import { openStore } from "#platform/store/open.ts";
import { collection, totalled } from "#platform/store/store.ts";
import { auditLog } from "#site/audit/log.ts";
import { newStorage } from "#tests/support/storage.ts";
import { marksFrom } from "../../rules/marks.ts";
import { tallyOf } from "../../rules/tally.ts";
import { figuresOf, findCar } from "../cars.ts";
import { check } from "../check.ts";
import { cars, formerNames, mergedCars, ratings } from "../collections.ts";
import { carcool } from "../part.ts";

const oldRatings = collection("ratings", { fields: ["userId", "carId", "year"], unique: true });
const oldCars = totalled(collection("ratedCars", { fields: ["key"], unique: true }));

/** Upgrades cars of format 1, each given as its id, brand, model, old key and raters, after a moderator's acts. */
async function upgraded(rows, acts = []) {
  const storage = newStorage();
  const settings = parseSettings({ ...storage.env, LOG_LEVEL: "error" });
  const open = (part) =>
    openStore(settings, [{ name: "audit", collections: [auditLog] }, part], createLog(settings));
  const old = await open({ name: "carcool", collections: [oldRatings, oldCars] });
  for (const [at, [id, brand, model, key, raters = ["ann"]]] of rows.entries()) {
    await old.transaction("fill", async (tx) => {
      const own = raters.map((userId) => ({
        id: `${id}-${userId}`,
        userId,
        carId: id,
        year: 0,
        marks: marksFrom(() => at % 10),
        score: (at % 10) * 10,
        imageIds: [`photo-${id}`],
        createdAt: at,
      }));
      for (const rating of own) await tx.insert(oldRatings, rating);
      const { uncounted, ...tally } = tallyOf(own);
      const derived = { tally, imageIds: own[0].imageIds, ratedAt: at, ...figuresOf(tallyOf(own)) };
      await tx.insert(oldCars, { id, brand, model, key, brandKey: key.split(" ")[0], ...derived });
    });
  }
  const entries = acts.map((summary, at) => {
    const action = summary.startsWith("Merged") ? "carcool/cars-merged" : "carcool/car-renamed";
    return { id: `act-${at}`, action, summary, at };
  });
  await old.transaction("audit", (tx) => tx.insertMany(auditLog, entries));
  await old.close();
  const store = await open(carcool);
  onTestFinished(() => store.close().then(storage.remove));
  for await (const fault of check(store)) expect.fail(fault);
  return store;
}

test("three spellings in different batches become one car, and a key that only passes through joins nothing", async () => {
  const store = await upgraded([
    ["a", "VW", "ID4", "vw id4"],
    ["m", "Volkswagen", "ID.4", "volkswagen id.4", ["ann", "bob"]],
    ["z", "Volkswagen", "I.D. 4", "volkswagen i.d.4", ["ann", "bob", "cy", "di"]],
    // The first takes the key that the second still holds.
    ["b", "Saab", "’93", "saab ’93"],
    ["y", "Saab", "9-3", "saab 93"],
    ...range(100).map((at) => [`c${at}`, "Acme", `${at}`, `acme ${at}`]),
  ]);
  expect(await store.get(cars, "z")).toMatchObject({
    count: 4,
    score: 20,
    imageIds: ["photo-z", "photo-m", "photo-a"],
    tally: { uncounted: ["a-ann", "m-ann", "m-bob"] },
  });
  expect(await store.find(mergedCars, { by: "id" })).toEqual(["a", "m"].map((id) => ({ id, carId: "z" })));
  expect(await store.find(cars, { where: { brandKey: "saab" }, by: "sortKey" })).toMatchObject([
    { id: "y", key: "saab 9-3" },
    { id: "b", key: "saab 93" },
  ]);
  expect(await store.count(cars, {}, 1000)).toBe(103);
  expect((await store.find(ratings, {})).map(({ version }) => version)).toEqual(Array(109).fill(1));
});

test("cars learn their earlier names from the audit log, unless a name has come back or its car has gone", async () => {
  const store = await upgraded(
    [
      ["giulia", "Alfa Romeo", "Giulia", "alfaromeo giulia"],
      ["mx5", "Mazda", "MX-5", "mazda mx5"],
      ["back", "Mazda", "Roadster", "mazda roadster"],
      ["acme", "Acme", "25", "acme 25"],
    ],
    [
      "Renamed the Alpha Romeo Julia to Alfa Romeo Giulia",
      "Renamed the Mazda Miata to Mazda Roadster",
      ...range(25).map((at) => `Renamed the Acme ${at} to Acme ${at + 1}`),
      "Merged the Mazda Roadster into the Mazda MX-5",
      "Renamed the Fiat Pnada to Fiat Panda",
    ],
  );
  for (const [brand, model, id] of [
    ["Alpha Romeo", "Julia", "giulia"],
    ["Mazda", "Miata", "mx5"],
    ["Mazda", "Roadster", "back"],
    ["Acme", "0", "acme"],
    ["Acme", "24", "acme"],
  ])
    expect((await findCar(store, { brand, model }))?.id, model).toBe(id);
  expect(await store.get(formerNames, "fiat pnada")).toBeUndefined();
});
