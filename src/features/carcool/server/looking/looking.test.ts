import { expect, test } from "vitest";
import { ratingOf } from "#tests/support/carcool.ts";
import { members } from "#tests/support/events.ts";
import { body, refused, startSite } from "#tests/support/site.ts";
import { keysOf } from "../cars.ts";
import { cars } from "../collections.ts";

const rate = async (member, ...form) => body(await member.post("/api/newrating", ratingOf(...form)));
const SPORTY = [8, 9, 10, 9, 9, 3, 2, 5, 1, 4];
const SENSIBLE = [4, 3, 4, 3, 2, 9, 9, 10, 10, 10];

test("the table is filtered, weighed and sorted, and its file keeps a formula as text", async () => {
  const site = await startSite();
  const [ann, bob] = await members(site, "ann", "bob");
  await rate(ann, "Lotus", "Elise", SPORTY);
  await rate(ann, "Škoda", "Superb", SENSIBLE);
  await rate(bob, "Skoda", "Superb", SENSIBLE.with(0, 5));
  const { carId } = await rate(bob, "=1+1", "@SUM(A1)", 5);
  const lines = async (query) => (await ann.get(`/api/cars/table.csv?${query}`)).text.trimEnd().split("\r\n");
  const models = async (query) => (await lines(query)).slice(1).map((line) => line.split(",")[1]);

  expect(await lines("")).toEqual([
    "\ufeffBrand,Model,Total,Weekend,Style,Acceleration,Handling,Fun,Cool,Daily,Features,Comfort,Quality,Practicality,Value,Ratings",
    "Škoda,Superb,64.5,16.5,4.5,3,4,3,2,48,9,9,10,10,10,2",
    "Lotus,Elise,60,45,8,9,10,9,9,15,3,2,5,1,4,1",
    "'=1+1,'@SUM(A1),50,25,5,5,5,5,5,25,5,5,5,5,5,1",
  ]);
  // (3 × 10 for handling + 1 × 4 for value) out of 40.
  expect((await lines("weights=0030000001"))[1]).toMatch(/^Lotus,Elise,85,60,/);
  expect(await models("weights=0000000000")).toEqual(["Superb", "Elise", "'@SUM(A1)"]);
  expect(await models("by=comfort&sort=asc&minScore=60")).toEqual(["Elise", "Superb"]);
  for (const query of ["minCount=2", "brand=skoda", "q=sup+SKO"])
    expect(await models(query)).toEqual(["Superb"]);
  expect(await ann.get("/api/cars/table.csv?weights=9")).toMatchObject(refused(400, "http/bad-input"));

  const { store } = site.server.services;
  const car = await store.get(cars, carId);
  const copies = Array.from({ length: 600 }, (_, at) => ({
    ...car,
    id: `copy${at}`,
    ...keysOf({ brand: "Copy", model: `${at}` }),
  }));
  await store.transaction("copies", (tx) => tx.insertMany(cars, copies));
  const first = body(await ann.get("/api/cars/table"));
  const second = body(await ann.get(`/api/cars/table?after=${first.next}`));
  expect(second.next).toBeNull();
  expect(new Set([...first.rows, ...second.rows].map(({ id }) => id)).size).toBe(603);
  expect(await lines("")).toHaveLength(604);
});

test("a car shows its disputes, trims and likenesses, and a member their taste against the rest", async () => {
  const site = await startSite();
  const [ann, bob] = await members(site, "ann", "bob");
  const { carId } = await rate(ann, "Lotus", "Elise", SPORTY);
  const insights = async () => body(await ann.get(`/api/onecar/${carId}/insights`));
  const taste = async (name) => body(await ann.get(`/api/players/${name}/taste`));
  expect(await insights()).toMatchObject({ splits: [], similar: [], trims: [] });
  expect(await taste("ann")).toMatchObject({ rated: 1, shared: 0, categories: [] });

  await rate(bob, "Lotus", "Elise", SPORTY.with(6, 8), { trim: "Touring" });
  await rate(bob, "Alpine", "A110", SPORTY.with(6, 5));
  await rate(bob, "Lotus", "Exige", SPORTY.with(6, 0));
  await rate(bob, "Skoda", "Superb", SENSIBLE);
  const { splits, similar, trims } = await insights();
  expect(splits[0]).toEqual({ category: "comfort", deviation: 3, votes: [0, 0, 1, 0, 0, 0, 0, 0, 1, 0, 0] });
  expect(similar.map(({ car, distance }) => [car.model, distance])).toEqual([
    ["A110", 0],
    ["Exige", 1.6],
  ]);
  expect(trims).toMatchObject([
    { trim: "Touring", totalScore: 66 },
    { trim: null, totalScore: 60 },
  ]);
  expect(await taste("BOB")).toMatchObject({
    rated: 4,
    shared: 1,
    gap: 6,
    higher: [{ own: 66, club: 60 }],
    lower: [],
  });
  expect((await taste("ann")).categories).toContainEqual({ category: "comfort", own: 2, club: 8 });
  expect((await ann.get("/api/players/nobody/taste")).status).toBe(404);
});
