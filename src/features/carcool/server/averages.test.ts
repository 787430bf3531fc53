import fc from "fast-check";
import { expect, test } from "vitest";
import { range, sum } from "#kernel/numbers.ts";
import { ratingOf } from "#tests/support/carcool.ts";
import { body, PASSWORD, startSite } from "#tests/support/site.ts";
import { tallyOf } from "../rules/tally.ts";
import { cars, ratings } from "./collections.ts";

const step = fc.record({
  action: fc.constantFrom("rate", "rate", "rate", "rate", "edit", "edit", "delete", "merge", "leave"),
  who: fc.nat(3),
  which: fc.nat(99),
  model: fc.constantFrom("A", "B", "C", "D"),
  year: fc.constantFrom(null, 2000, 2001, 2002),
  marks: fc.array(fc.nat(10), { minLength: 10, maxLength: 10 }),
});

function recount(items) {
  const mean = (read) => Math.round((sum(items.map(read)) * 10) / items.length) / 10;
  const group = (name) =>
    Object.fromEntries(
      Object.keys(items[0].ratings[name]).map((key) => [key, mean((item) => item.ratings[name][key])]),
    );
  return {
    weekend: group("weekend"),
    daily: group("daily"),
    totalScore: mean(({ totalScore }) => totalScore),
  };
}

test("every car's averages equal a recount, through ratings, edits, deletions, merges and deleted accounts", async () => {
  const site = await startSite({ RATE_LIMIT_SCALE: "100" });
  const { store } = site.server.services;
  const mod = await site.staff("moderator");
  const succeeded = new Set();
  let count = 0;
  const newMember = () => site.signUp(`member${count++}`);

  await fc.assert(
    fc.asyncProperty(fc.array(step, { minLength: 40, maxLength: 40 }), async (steps) => {
      const members = await Promise.all(range(4).map(newMember));
      const brand = `Brand ${count}`;
      for (const { action, who, which, model, year, marks } of steps) {
        const member = members[who];
        const own = body(await member.get("/api/user/ratings")).items;
        const { id, carId } = own[which % own.length] ?? {};
        const form = ratingOf(brand, model, marks, { year });
        site.clock.advance(1);
        const { status } = await {
          rate: () => member.post("/api/newrating", form),
          edit: () => member.put(`/api/rating/${id}`, form),
          delete: () => member.delete(`/api/delete/${id}`),
          merge: () => mod.put(`/api/onecar/${carId}`, { model }),
          leave: () => member.delete("/api/user/delete", { password: PASSWORD }),
        }[action]();
        expect([200, 201, 204, 404, 409]).toContain(status);
        if (status < 300) succeeded.add(action);
        if (action === "leave") members[who] = await newMember();

        for (const listed of body(await mod.get(`/api/cars?brand=${brand}`)).items) {
          const { items } = body(await mod.get(`/api/onecar/${listed.id}?size=100`)).ratings;
          expect([listed.average, listed.ratingCount]).toEqual([recount(items), items.length]);
          expect((await store.get(cars, listed.id)).tally).toEqual(
            tallyOf(await store.find(ratings, { where: { carId: listed.id } })),
          );
        }
      }
      expect(sum((await store.find(cars, {})).map((car) => car.count))).toBe(
        await store.count(ratings, {}, 1000),
      );
    }),
    { seed: 5, numRuns: 4, endOnFailure: true },
  );
  expect(succeeded.size).toBe(5);
});
