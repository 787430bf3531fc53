import { expect, test } from "vitest";
import { ratingOf } from "#tests/support/carcool.ts";
import { members } from "#tests/support/events.ts";
import { body, refused, startSite } from "#tests/support/site.ts";
import { BRANDS, builtInModels } from "../rules/catalogue.ts";
import { knownBody } from "../rules/known-bodies.ts";

test.each([
  ["Porsche", "911", "coupe"],
  ["porsche", "911 Carrera S", "coupe"],
  ["Porsche", "911 Turbo Cabriolet", "roadster"],
  ["VW", "Golf GTI", "hatch"],
  ["Volkswagen", "Golf Variant", "estate"],
  ["Ford", "Mustang Mach-E GT", "suv"],
  ["Ford", "Sierra", "sedan"],
  ["GMC", "Sierra", "pickup"],
  ["Peugeot", "2008", "suv"],
  ["Porsche", "9110", undefined],
])("the %s %s is known as %s", (brand, model, known) => {
  expect(knownBody({ brand, model })).toBe(known);
});

test("every suggested model has a known body", () => {
  const all = BRANDS.flatMap((brand) => builtInModels(brand).map((model) => ({ brand, model })));
  expect(all.filter((name) => !knownBody(name))).toEqual([]);
});

test("raters choose the body of a car that is not well known, and a moderator has the last word", async () => {
  const site = await startSite();
  const [ann, bob] = await members(site, "ann", "bob");
  const mod = await site.staff("moderator");
  const rate = async (member, ...form) => body(await member.post("/api/newrating", ratingOf(...form))).car;
  const choose = (member, { id }, chosen) => member.put(`/api/onecar/${id}/body`, { body: chosen });
  const [known, rare] = [await rate(ann, "Porsche", "911", 6), await rate(ann, "Bedford", "Rascal", 6)];
  expect([known, rare]).toMatchObject([
    { body: "coupe", bodySource: "known" },
    { body: "sedan", bodySource: "guessed" },
  ]);

  expect(await choose(ann, known, "van")).toMatchObject(refused(403, "carcool/body-settled"));
  expect(await choose(bob, rare, "van")).toMatchObject(refused(403, "carcool/not-rater"));
  expect(await choose(ann, rare, "boat")).toMatchObject(refused(400, "http/bad-input"));
  body(await choose(ann, rare, "van"));
  expect(await rate(bob, "Bedford", "Rascal")).toMatchObject({ body: "van", bodySource: "chosen" });
  expect(body(await choose(mod, rare, "pickup"))).toMatchObject({ body: "pickup", bodySource: "moderator" });
  expect(await choose(ann, rare, "van")).toMatchObject(refused(403, "carcool/body-settled"));
});
