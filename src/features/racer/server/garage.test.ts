import { describe, expect, test } from "vitest";
import { arrange, asDriver, garagePath, lobby, owners, PIPIT, shopCar } from "#tests/support/racer.ts";
import { atOnce, body, refused, startSite, statusCounts } from "#tests/support/site.ts";

const MINUTE = 60_000;

describe("the shop", () => {
  test("a new driver has 2,000, no car, and two or more within reach", async () => {
    const ann = asDriver(await (await startSite()).signUp("ann"));
    expect(await ann.profile()).toMatchObject({
      username: "ann",
      money: 2000,
      respect: 0,
      level: 1,
      nextLevelAt: 100,
      busyUntil: null,
      recentRaces: [],
    });
    expect(body(await ann.get("/profile/cars")).total).toBe(0);
    const { items, total } = body(await ann.get("/shop/cars/all?size=100"));
    expect(total).toBeGreaterThanOrEqual(16);
    expect([items[0].model, items.at(-1).model]).toEqual(["Wren Sprint", "Aurora Meridian"]);
    expect(items.filter(({ price, locked }) => price <= 2000 && !locked)).toHaveLength(3);
    for (const { urlImage } of items) expect((await ann.get(urlImage)).text).toMatch(/^<svg/);
    expect(body(await ann.get("/shop/cars/all?by=PRICE&sort=asc&size=1")).items[0].model).toBe(PIPIT);
    expect(await ann.get("/shop/cars/all?by=colour")).toMatchObject({
      status: 400,
      body: { error: expect.stringContaining("level") },
    });
  });

  test("a refused purchase says why and costs nothing", async () => {
    const site = await startSite();
    const [ann] = await owners(site, "ann");
    expect(await shopCar(ann, PIPIT)).toMatchObject({ owned: true, locked: false });
    const before = await site.dump();
    expect(await ann.buy()).toMatchObject(refused(409, "racer/already-owned"));
    expect(await ann.buy("Mule Hauler")).toMatchObject(refused(409, "wallet/too-little-money"));
    expect(await ann.buy("Wren Sprint")).toMatchObject(refused(409, "racer/car-locked"));
    expect(await ann.post("/shop/cars/nothing/buy")).toMatchObject(refused(404, "racer/no-such-car"));
    expect(await site.dump()).toBe(before);
  });

  test.for([[[PIPIT]], [[PIPIT, "Mule Hauler", "Tansy GL"]]])(
    "thirty purchases at once of %j buy one car",
    async ([models]) => {
      const ann = asDriver(await (await startSite()).signUp("ann"));
      const cars = await Promise.all(models.map((model) => shopCar(ann, model)));
      expect(
        statusCounts(await atOnce(30, (at) => ann.post(`/shop/cars/${cars[at % cars.length].id}/buy`))),
      ).toEqual({ 200: 1, 409: 29 });
      const { items } = body(await ann.get("/profile/cars"));
      expect((await ann.ledger()).map(({ amount }) => amount)).toEqual([
        2000,
        ...items.map(({ price }) => -price),
      ]);
    },
  );
});

describe("the garage", () => {
  test("repairs for 0.2% of the price a point", async () => {
    const site = await startSite();
    const [ann] = await owners(site, "ann");
    const repair = () => ann.put(`${garagePath(PIPIT)}/repair`);
    expect(await repair()).toMatchObject(refused(409, "racer/no-damage"));
    await arrange(site, ann, { damage: 100, money: -561 });
    expect(await ann.car()).toMatchObject({ damage: 100, repairCost: 240 });
    expect(await repair()).toMatchObject(refused(409, "wallet/too-little-money"));
    await arrange(site, ann, { money: 1 });
    expect(statusCounts(await atOnce(4, repair))).toEqual({ 200: 1, 409: 3 });
    expect([(await ann.car()).damage, (await ann.profile()).money]).toEqual([0, 0]);
  });

  test("upgrades a step at a time up to the cap, and sells at a loss", async () => {
    const [ann] = await owners(await startSite(), "ann");
    const upgrade = (form) => ann.put(`${garagePath(PIPIT)}/upgrade`, form);
    expect(await upgrade({ part: "engine", to: 3 })).toMatchObject(refused(409, "racer/not-the-next-step"));
    expect(statusCounts(await atOnce(3, () => upgrade({ part: " Engine", to: 2 })))).toEqual({
      200: 1,
      409: 2,
    });
    expect(body(await upgrade({ part: "engine" }))).toMatchObject({
      engineLevel: 3,
      upgrades: { engine: null },
    });
    expect(await upgrade({ part: "engine", to: 4 })).toMatchObject(refused(409, "racer/fully-upgraded"));
    expect(await upgrade({ part: "wings" })).toMatchObject(refused(400, "http/bad-input"));
    expect(await shopCar(ann, PIPIT)).toMatchObject({ engineLevel: 1 });
    body(await ann.put(`${garagePath(PIPIT)}/sell`));
    expect((await ann.ledger()).map(({ amount }) => amount)).toEqual([2000, -1200, -144, -240, 950]);
    expect(await ann.get(garagePath(PIPIT))).toMatchObject(refused(404, "racer/not-in-garage"));
  });

  test.for([
    "Éclair 2/CV",
    "100% ?#&+ fun",
    "é".repeat(60),
    "車".repeat(60),
    "../add",
    "__proto__",
    "<script>a</script>",
  ])("holds a model named %s", async (model) => {
    const mod = asDriver(await (await startSite()).staff("moderator"));
    body(await mod.post("/shop/cars/add", { model, price: 100, engineLevel: 1, wheelsLevel: 1, turbo: 0 }));
    body(await mod.buy(model));
    for (const typed of [model, model.toUpperCase(), model.normalize("NFD")])
      expect(await mod.car(typed)).toMatchObject({ model });
    expect(await mod.get(garagePath(model), { accept: "text/html" })).toMatchObject({
      status: 200,
      text: expect.stringContaining("<html"),
    });
    expect(body(await mod.put(`${garagePath(model)}/sell`)).money).toBe(1960);
  });
});

describe("a job", () => {
  test("keeps its driver from races and other jobs, and pays once across a restart", async () => {
    const site = await startSite();
    const [ann] = await owners(site, "ann");
    const { items } = body(await ann.get("/jobs/all"));
    expect(items.map(({ busyHours }) => busyHours * 60)).toEqual([2, 15, 60, 240, 480]);
    expect(body(await ann.put("/jobs/wash")).busyUntil).toBe("2026-03-11T12:02:00.000Z");
    expect(await ann.put("/jobs/tyres")).toMatchObject(refused(409, "racer/at-work"));
    expect(await ann.host()).toMatchObject(refused(409, "racer/at-work"));
    site.clock.advance(2 * MINUTE - 1);
    expect((await ann.profile()).money).toBe(800);

    await site.restart();
    site.clock.advance(1);
    await Promise.all([site.server.sweep(), ann.delete("/jobs/current"), atOnce(8, ann.profile)]);
    await site.restart();
    expect(await ann.profile()).toMatchObject({ money: 890, busyUntil: null, job: null });
  });

  test("that is quit pays nothing, unless its time was up", async () => {
    const site = await startSite();
    const [ann] = await owners(site, "ann");
    for (const [minutes, money] of [
      [14, 800],
      [15, 1150],
    ]) {
      body(await ann.put("/jobs/tyres"));
      site.clock.advance(minutes * MINUTE);
      expect(body(await ann.delete("/jobs/current"))).toMatchObject({ money, busyUntil: null });
    }
    expect(await ann.put("/jobs/astronaut")).toMatchObject(refused(404, "racer/no-such-job"));
  });

  test("is not for a driver who waits in a race", async () => {
    const [ann] = await owners(await startSite(), "ann");
    await lobby([ann]);
    expect(await ann.put("/jobs/wash")).toMatchObject(refused(409, "racer/already-waiting"));
  });
});
