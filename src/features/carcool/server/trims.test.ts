import { expect, test } from "vitest";
import { ratingOf } from "#tests/support/carcool.ts";
import { body, refused, startSite } from "#tests/support/site.ts";

test("a member rates each trim of a car once, and every one of them counts", async () => {
  const site = await startSite();
  const [ann, mod] = [await site.signUp("ann"), await site.staff("moderator")];
  const rate = (model, mark, trim) =>
    ann.post("/api/newrating", ratingOf("Honda", model, mark, { year: 2019, trim }));
  const [base, fast] = [body(await rate("Civic", 4, " ")), body(await rate("Civic", 8, "Type R"))];
  expect([base.trim, fast.trim, fast.carId]).toEqual([null, "Type R", base.carId]);
  expect(fast.car).toMatchObject({ ratingCount: 2, average: { totalScore: 60 } });
  expect(await rate("Civic", 9, "type-r")).toMatchObject(
    refused(409, "carcool/already-rated", { id: fast.id }),
  );

  const found = async (q) => body(await ann.get(`/api/cars?q=${q}`)).items.map(({ model }) => model);
  expect([await found("civic+type+r"), await found("typer"), await found("civic+gti")]).toEqual([
    ["Civic"],
    ["Civic"],
    [],
  ]);
  expect(body(await ann.get("/api/cars/table")).rows).toMatchObject([{ trims: "typer" }]);

  const edit = (change) => ann.put(`/api/rating/${fast.id}`, change);
  expect(body(await edit({ title: "Red badge" })).trim).toBe("Type R");
  expect(await edit({ trim: null })).toMatchObject(refused(409, "carcool/already-rated", { id: base.id }));
  expect(body(await edit({ trim: "", year: 2020 })).trim).toBe(null);

  expect(await found("civic+type+r")).toEqual([]);

  const twin = body(await rate("Civik", 6, "Si"));
  expect(body(await mod.put(`/api/onecar/${twin.carId}`, { mergeInto: base.carId })).ratingCount).toBe(3);
  expect(await found("civic+si")).toEqual(["Civic"]);
});
