import { describe, expect, test } from "vitest";
import { ratingOf } from "#tests/support/carcool.ts";
import { picture, upload } from "#tests/support/pictures.ts";
import { atOnce, body, refused, startSite, statusCounts } from "#tests/support/site.ts";

const MARKS = [8, 10, 10, 10, 10, 7, 4, 7, 2, 6];
const rate = async (member, ...form) => body(await member.post("/api/newrating", ratingOf(...form)));
const models = async (member, query) =>
  body(await member.get(`/api/cars?${query}`)).items.map(({ model }) => model);

async function club() {
  const site = await startSite();
  return {
    site,
    ann: await site.signUp("ann"),
    bob: await site.signUp("bob"),
    mod: await site.staff("moderator"),
  };
}

test("all but the highlights needs an account, and every page is served", async () => {
  const site = await startSite();
  const guest = await site.guest();
  for (const line of [
    "get cars",
    "get onecar/x",
    "put onecar/x",
    "get newrating",
    "post newrating",
    "get brands/x/models",
    "get user/ratings",
    "get rating/x",
    "get rating/edit/x",
    "put rating/x",
    "put rating/edit/x",
    "delete delete/x",
    "delete rating/delete/x",
  ]) {
    const [method, path] = line.split(" ");
    expect(
      [(await site[method](`/api/${path}`)).status, (await guest[method](`/api/${path}`)).status],
      line,
    ).toEqual([401, 403]);
  }
  expect(body(await site.get("/api/highlights"))).toEqual({ latest: [], topRated: [] });
  for (const page of ["/allcars", "/car/x", "/rating/x", "/newrating", "/user/x", "/compare"]) {
    expect((await site.get(page, { accept: "text/html" })).status).toBe(200);
  }
});

describe("a rating", () => {
  test("is summed by the server, and keeps its text", async () => {
    const { ann, bob } = await club();
    const form = ratingOf("McLaren", "Speedtail", MARKS, {
      year: "2020",
      title: " <b>a < b</b> ",
      description: "One\r\n\r\n  two\u0007\r",
      totalScore: 1,
    });
    form.ratings.weekend.totalweekend = 1;
    const { status, body: rating } = await ann.post("/api/newrating", form);
    expect([
      status,
      rating.ratings.weekend.totalweekend,
      rating.ratings.daily.totaldaily,
      rating.totalScore,
    ]).toEqual([201, 48, 26, 74]);
    expect(rating).toMatchObject({
      year: 2020,
      title: "<b>a < b</b>",
      description: "One\n\n  two",
      images: [],
      user: { username: "ann" },
    });
    expect(rating.user).not.toHaveProperty("email");
    const { lastLoginDate, ...user } = rating.user;
    expect(body(await bob.get(`/api/rating/${rating.id}`))).toEqual({ ...rating, user });
  });

  test("that is bad names its field", async () => {
    const { site, ann } = await club();
    for (const [field, form] of Object.entries({
      "ratings.weekend.style": ratingOf("A", "B", MARKS.with(0, 11)),
      "ratings.weekend.handling": ratingOf("A", "B", MARKS.with(2, 2.5)),
      "ratings.daily.value": ratingOf("A", "B", MARKS.slice(0, 9)),
      "ratings.daily.comfort": ratingOf("A", "B", MARKS.with(6, null)),
      brand: ratingOf(" ", "B"),
      model: ratingOf("A", "--"),
      title: ratingOf("A", "B", 5, { title: "x".repeat(121) }),
      description: ratingOf("A", "B", 5, { description: "\n" }),
      year: ratingOf("A", "B", 5, { year: 97 }),
      imageIds: ratingOf("A", "B", 5, { imageIds: [..."abcdefg"] }),
    })) {
      const reply = await ann.post("/api/newrating", form);
      expect([reply.status, Object.keys(reply.body.fields)]).toEqual([400, [field]]);
    }
    expect(body(await site.get("/api/highlights")).latest).toEqual([]);
  });

  test("with an invisible brand and model is told of each in its own words", async () => {
    const { ann } = await club();
    const { fields } = (await ann.post("/api/newrating", ratingOf("\u200b", "\u200b", 5, { title: "A" })))
      .body;
    expect(fields).toEqual({
      brand: expect.stringContaining("Name the brand"),
      model: expect.stringContaining("Name the model"),
    });
  });

  test("refuses an edit of an older version, also after its car was renamed or merged", async () => {
    const { ann, bob, mod } = await club();
    const { id, carId, version } = await rate(ann, "Fiat", "Pnada");
    const edit = (form) => ann.put(`/api/rating/${id}`, form);
    expect(statusCounts(await atOnce(5, () => edit({ version, title: "Newer" })))).toEqual({
      200: 1,
      409: 4,
    });

    const heir = await rate(bob, "Fiat", "Uno");
    for (const [change, version, model] of [
      [{ model: "Panda" }, 2, "Panda"],
      [{ mergeInto: heir.carId }, 3, "Uno"],
    ]) {
      body(await mod.put(`/api/onecar/${carId}`, change));
      expect(await edit({ version, model: "Pnada", title: "Older" })).toMatchObject(
        refused(409, "carcool/rating-changed", {
          current: { version: version + 1, title: "Newer", car: { model } },
        }),
      );
    }
    expect(body(await edit({ title: "Any" }))).toMatchObject({ version: 5, car: { model: "Uno" } });
  });

  test("is one for each member, car and year", async () => {
    const { ann, bob } = await club();
    const first = await rate(ann, "Honda", "CR-V");
    const dated = await rate(ann, "", "", 5, { carId: first.carId, year: 2015 });
    await rate(bob, "Honda", "CR-V");
    const taken = refused(409, "carcool/already-rated", { id: first.id });
    expect(await ann.post("/api/newrating", ratingOf("HONDA", "crv", 5, { year: null }))).toMatchObject(
      taken,
    );
    expect(await ann.put(`/api/rating/${dated.id}`, { year: null })).toMatchObject(taken);
    const car = body(await ann.get(`/api/onecar/${first.carId}?year=2015`));
    expect(car).toMatchObject({
      ratingCount: 3,
      years: [
        { year: 2015, count: 1 },
        { year: null, count: 2 },
      ],
      ratings: { total: 1, items: [{ id: dated.id }] },
    });
  });

  test("moves to the car that is named, also when it is sent back with its old carId", async () => {
    const { ann } = await club();
    const rating = await rate(ann, "Fiat", "Panda", 5);
    const moved = body(await ann.put(`/api/rating/${rating.id}`, { ...rating, brand: "Saab", model: "900" }));
    expect(moved.car).toMatchObject({ brand: "Saab", model: "900" });
  });

  test("is edited in any part by its author alone, and deleted by a moderator too", async () => {
    const { site, ann, bob, mod } = await club();
    const { id, carId } = await rate(ann, "Fiat", "Pnada", 5, { year: 2004 });
    for (const other of [bob, mod]) {
      for (const reply of [
        other.get(`/api/rating/edit/${id}`),
        other.put(`/api/rating/${id}`, { title: "Mine" }),
      ]) {
        expect(await reply).toMatchObject(refused(403, "carcool/not-author"));
      }
    }
    body(await ann.put(`/api/rating/${id}`, { ratings: { daily: { value: 10 } } }));
    expect(body(await ann.put(`/api/rating/edit/${id}`, { model: "panda" }))).toMatchObject({
      year: 2004,
      title: "My Pnada",
      totalScore: 55,
      car: { model: "Panda" },
    });
    expect(await ann.get(`/api/onecar/${carId}`)).toMatchObject(refused(404, "carcool/no-such-car"));
    expect(await bob.delete(`/api/delete/${id}`)).toMatchObject(refused(403, "carcool/not-author"));
    expect([
      (await mod.delete(`/api/delete/${id}`)).status,
      (await ann.delete(`/api/rating/delete/${id}`)).status,
    ]).toEqual([200, 404]);
    expect(await models(ann, "")).toEqual([]);
    expect(await site.dump()).toMatch(/carcool\/rating-deleted.*Fiat Panda/);
  });

  test("lends its photos to the car, and gives them up with itself", async () => {
    const { site, ann, bob } = await club();
    const png = await picture().png().toBuffer();
    const [one, two] = [body(await upload(ann, png)), body(await upload(ann, png))];
    expect(
      await bob.post("/api/newrating", ratingOf("Saab", "900", 5, { imageIds: [one.id] })),
    ).toMatchObject(refused(400, "images/not-yours"));
    const { id, images } = await rate(ann, "Saab", "900", 5, { imageIds: [one.id, two.id, one.id] });
    await rate(bob, "Saab", "900");
    const shown = async () => body(await site.get("/api/highlights")).latest[0].image;
    expect([images, await shown()]).toEqual(Array(2).fill([one.url, two.url]));
    body(await ann.put(`/api/rating/${id}`, { imageIds: [two.id] }));
    expect(await shown()).toEqual([two.url]);
    body(await ann.delete(`/api/delete/${id}`));
    site.clock.advance(86_400_000);
    await site.server.sweep();
    expect([await shown(), (await site.get(one.url)).status, (await site.get(two.url)).status]).toEqual([
      [],
      404,
      404,
    ]);
  });
});

describe("cars", () => {
  test("that are first rated at once, in many spellings, are one, in the catalogue's", async () => {
    const { ann } = await club();
    const spellings = [
      ["ROLLS ROYCE", "silver-shadow"],
      ["rolls–royce", "Silver  Shädow"],
      ["RollsRoyce", "SILVERSHADOW"],
    ];
    expect(
      statusCounts(
        await atOnce(6, (at) =>
          ann.post("/api/newrating", ratingOf(...spellings[at % 3], 5, { year: 1970 + at })),
        ),
      ),
    ).toEqual({ 201: 6 });
    expect(body(await ann.get("/api/cars")).items).toMatchObject([
      { brand: "Rolls-Royce", model: "Silver Shadow", ratingCount: 6 },
    ]);
  });

  test("are filtered and sorted", async () => {
    const { site, ann, bob } = await club();
    for (const [member, ...form] of [
      [ann, "Porsche", "911 GT3", [9, 9, 9, 9, 9, 3, 3, 3, 3, 3]],
      [bob, "Citroen", "2CV", 4],
      [ann, "Citroen", "2CV", 4],
      [ann, "Honda", "CR-V", [4, 4, 4, 4, 4, 9, 9, 9, 9, 9]],
    ]) {
      site.clock.advance(1);
      await rate(member, ...form);
    }
    for (const [query, expected] of Object.entries({
      "": "2CV,CR-V,911 GT3",
      "q=gt3+PORSCHE": "911 GT3",
      "q=gt3+honda": "",
      "q=crv": "CR-V",
      "q=tro%C3%ABn": "2CV",
      "q=.*": "",
      "brand=CITROEN&by=score": "2CV",
      "minScore=60&by=score&sort=desc": "CR-V,911 GT3",
      "minScore=60.5&brand=&q=": "CR-V",
      "by=weekend&sort=desc&size=1": "911 GT3",
      "by=daily&size=1&page=2": "2CV",
      "by=count&sort=desc&size=1": "2CV",
      "by=date": "911 GT3,2CV,CR-V",
    })) {
      expect((await models(ann, query)).join(), query).toBe(expected);
    }
  });

  test("are top rated by many members, not by one who rates often", async () => {
    const { site, ann, bob, mod } = await club();
    for (let year = 2000; year < 2010; year++) await rate(ann, "Lancia", "Delta", 10, { year });
    for (const member of [ann, bob, mod]) await rate(member, "Mazda", "MX-5", 9);
    expect(body(await site.get("/api/highlights")).topRated.map(({ model }) => model)).toEqual([
      "MX-5",
      "Delta",
    ]);
  });

  test("are renamed and merged by a moderator, unless ratings collide", async () => {
    const { ann, bob, mod } = await club();
    const [golf, stray] = [await rate(ann, "Volkswagen", "Golf", 6), await rate(ann, "volks", "golf", 7)];
    await rate(bob, "volks", "golf", 9);
    const edit = (member, form) => member.put(`/api/onecar/${stray.carId}`, form);
    expect((await edit(ann, { brand: "VW" })).status).toBe(403);
    expect(body(await edit(mod, { brand: "Volks", model: "Golf" }))).toMatchObject({
      id: stray.carId,
      brand: "Volks",
      model: "Golf",
    });
    expect(await edit(mod, { mergeInto: stray.carId })).toMatchObject(refused(409, "carcool/same-car"));
    expect(await edit(mod, { mergeInto: golf.carId })).toMatchObject({
      status: 409,
      body: {
        error: expect.stringContaining("ann (no year)"),
        collisions: [{ ratingIds: [stray.id, golf.id] }],
      },
    });
    body(await ann.put(`/api/rating/${stray.id}`, { year: 1999 }));
    expect(body(await edit(mod, { brand: "volkswagen" }))).toMatchObject({
      id: golf.carId,
      brand: "Volkswagen",
      ratingCount: 3,
      average: { totalScore: 73.3, weekend: { style: 7.3, totalweekend: 36.7 } },
    });
    expect(await models(ann, "")).toEqual(["Golf"]);
    expect(body(await ann.get(`/api/onecar/${stray.carId}`))).toMatchObject({
      id: golf.carId,
      ratings: { total: 3 },
    });
    expect(await edit(mod, { model: "Polo" })).toMatchObject(refused(404, "carcool/no-such-car"));
  });

  test("are one under each of their usual spellings, but a hyphen or a dot between digits counts", async () => {
    const { ann, bob } = await club();
    for (const [one, other, isOne] of [
      ["Kia/Cee'd", "Kia/Cee’d", true],
      ["Volkswagen/ID.4", "VW/ID4", true],
      ["Chevy/Camaro", "Chevrolet/Camaro", true],
      ["Mercedes/SL", "Mercedes-Benz/SL", true],
      ["Saab/9-5", "Saab/9 – 5", true],
      ["Saab/93", "Saab/9-3", false],
      ["BMW/3.0", "BMW/30", false],
    ]) {
      const [first, second] = [await rate(ann, ...one.split("/")), await rate(bob, ...other.split("/"))];
      expect(first.carId === second.carId, one).toBe(isOne);
    }
    expect(body(await ann.get("/api/cars?brand=chevy")).items).toMatchObject([{ brand: "Chevrolet" }]);
    expect([await models(ann, "q=vw+id4"), await models(ann, "q=9-3")]).toEqual([["ID.4"], ["9-3"]]);
    expect(body(await ann.get("/api/brands/VW/models")).models).toContain("Golf");
  });

  test("take a correction of spelling from their only rater, unless a moderator spelt them", async () => {
    const { ann, bob, mod } = await club();
    const correct = async ({ id }, name) => body(await ann.put(`/api/rating/${id}`, name)).car;
    const zonda = await rate(ann, "pagani", "zonda");
    const name = { brand: "Pagani", model: "Zonda" };
    expect(await correct(zonda, name)).toMatchObject({ id: zonda.carId, ...name });
    await rate(bob, "Pagani", "Zonda");
    expect(await correct(zonda, { model: "ZONDA" })).toMatchObject(name);

    const huayra = await rate(ann, "Pagani", "huayra");
    body(await mod.put(`/api/onecar/${huayra.carId}`, { model: "Huayra" }));
    expect(await correct(huayra, { model: "huayra" })).toMatchObject({ model: "Huayra" });
  });

  test("sort by the value of the numbers in their names", async () => {
    const { ann } = await club();
    for (const model of ["3008", "504 2", "RCZ", "504", "508", "106"]) await rate(ann, "Peugeot", model);
    for (const query of ["by=name", "brand=Peugeot", "brandStart=peu"])
      expect((await models(ann, query)).join(), query).toBe("106,504,504 2,508,3008,RCZ");
  });

  test("are found by the start of a brand, but a whole brand means that one alone", async () => {
    const { ann } = await club();
    for (const name of ["AC/Cobra", "Acura/NSX", "Cadillac/CT5", "DS/7", "Citroën/DS"])
      await rate(ann, ...name.split("/"));
    for (const [typed, expected] of Object.entries({ ac: "Cobra", DS: "7", a: "Cobra,NSX", c: "CT5,DS" }))
      expect((await models(ann, `brandStart=${typed}`)).join(), typed).toBe(expected);
  });

  test("give the averages of the year that is asked for", async () => {
    const { ann, bob } = await club();
    const { carId } = await rate(ann, "Fiat", "500", 2, { year: 1960 });
    await rate(ann, "Fiat", "500", 7, { year: 2010 });
    await rate(bob, "Fiat", "500", 8, { year: 2010 });
    const ofYear = async (year) => body(await ann.get(`/api/onecar/${carId}?year=${year}`)).ofYear;
    expect([await ofYear(2010), await ofYear(1999), await ofYear("")]).toMatchObject([
      { ratingCount: 2, average: { totalScore: 75 }, spread: [0, 0, 0, 0, 0, 0, 0, 1, 1, 0] },
      null,
      null,
    ]);
  });
});
