import { expect, test } from "vitest";
import { AIRFIELD, asDriver, lobby, owners, PIPIT, shopCar } from "#tests/support/racer.ts";
import { atOnce, body, refused, startSite, statusCounts } from "#tests/support/site.ts";

const CAR = { model: "Test Mule", price: 500, engineLevel: 2, wheelsLevel: 3, turbo: 40, levelRequired: 1 };
const MAP = { name: "Car Park", prizes: [5, 4, 3, 2, 1], respectGiven: [10, 8, 6, 4, 2], damageToTake: 10 };

test("each route lets in whom it should, and each GET is a page too", async () => {
  const site = await startSite();
  const callers = [
    site,
    await site.guest(),
    await site.signUp("ann"),
    await site.staff("moderator"),
    await site.staff("admin"),
  ];
  const routes = [
    [0, "get /races/all"],
    [
      2,
      "get /races/add",
      "post /races/add",
      "get /races/x",
      "put /races/x",
      "post /races/x/start",
      "post /races/x/leave",
      "post /races/x/house-drivers",
    ],
    [
      2,
      "get /shop/cars/all",
      "get /shop/cars/x",
      "post /shop/cars/x/buy",
      "get /jobs/all",
      "put /jobs/x",
      "delete /jobs/current",
    ],
    [
      2,
      "get /profile",
      "get /profile/ledger",
      "get /profile/cars",
      "get /profile/cars/x",
      "put /profile/cars/x/repair",
      "put /profile/cars/x/upgrade",
      "put /profile/cars/x/sell",
    ],
    [
      3,
      "get /shop/cars/add",
      "post /shop/cars/add",
      "get /maps/all",
      "get /maps/x",
      "get /maps/add",
      "post /maps/add",
    ],
    [4, "delete /shop/cars/x/remove", "delete /maps/x/remove"],
  ];
  for (const [least, ...lines] of routes) {
    for (const line of lines) {
      const [method, path] = line.split(" ");
      for (const [at, caller] of callers.entries()) {
        const { status, body } = await caller[method](path);
        if (at < least) expect(status, line).toBe(at === 0 ? 401 : 403);
        else expect(body.code ?? "none", line).toMatch(/^(none|racer\/|http\/bad-input)/);
      }
      if (method === "get") expect((await site.get(path, { accept: "text/html" })).status, line).toBe(200);
    }
  }
});

test("a map takes defaults, numbers as a form sends them, and a name only once", async () => {
  const mod = await (await startSite()).staff("moderator");
  const replies = await atOnce(4, (at) =>
    mod.post("/maps/add", { ...MAP, name: at ? " car  PARK" : MAP.name, damageToTake: " 10 ", laps: "" }),
  );
  expect(statusCounts(replies)).toEqual({ 201: 1, 409: 3 });
  const map = replies.find(({ status }) => status === 201).body;
  expect(map).toMatchObject({
    prizes: MAP.prizes,
    damageToTake: 10,
    levelRequired: 1,
    laps: 3,
    twistiness: 50,
  });
  expect(body(await mod.get(`/maps/${map.id}`))).toEqual(map);
  expect(body(await mod.get("/maps/all")).items[0].name).toBe("Smugglers' Cove");
});

test.for([
  ["/maps/add", { ...MAP, prizes: [5, 4, 3] }, "prizes"],
  ["/maps/add", { ...MAP, respectGiven: [1, 1, -1, 1, 1] }, "respectGiven.2"],
  ["/maps/add", { ...MAP, damageToTake: 101 }, "damageToTake"],
  ["/maps/add", { ...MAP, name: " " }, "name"],
  ["/shop/cars/add", { ...CAR, price: 9.5 }, "price"],
  ["/shop/cars/add", { ...CAR, engineLevel: 11 }, "engineLevel"],
  ["/shop/cars/add", { ...CAR, model: { $ne: "" } }, "model"],
])("%s names the bad field of %j", async ([path, form, field]) => {
  const reply = await (await (await startSite()).staff("moderator")).post(path, form);
  expect([reply.status, Object.keys(reply.body.fields)]).toEqual([400, [field]]);
});

test("a car without a picture is drawn, and a model is taken whatever its case", async () => {
  const mod = await (await startSite()).staff("moderator");
  const reply = await mod.post("/shop/cars/add", CAR);
  expect(reply).toMatchObject({ status: 201, body: CAR });
  expect((await mod.get(reply.body.urlImage)).headers["content-type"]).toContain("image/svg+xml");
  expect(await mod.post("/shop/cars/add", { ...CAR, model: "test mule" })).toMatchObject(
    refused(409, "racer/model-taken"),
  );
});

test("what an admin removes stays removed and is logged; owners and races keep their copies", async () => {
  const site = await startSite();
  const [ann, bob] = await owners(site, "ann", "bob");
  const admin = asDriver(await site.staff("admin"));
  const race = await lobby([ann, bob]);
  for (const path of [
    `/shop/cars/${(await shopCar(admin, PIPIT)).id}/remove`,
    `/maps/${race.map.id}/remove`,
  ]) {
    expect([(await admin.delete(path)).status, (await admin.delete(path)).status]).toEqual([204, 404]);
  }
  await site.restart();
  expect(await shopCar(ann, PIPIT)).toBeUndefined();
  expect(body(await ann.act(race, "start"))).toMatchObject({
    map: { name: AIRFIELD },
    ranking: [{ prize: 600 }, { prize: 420 }],
  });
  expect(await ann.host()).toMatchObject(refused(404, "racer/no-such-map"));
  expect(await ann.car()).toMatchObject({ damage: 6 });
  expect(await site.dump()).toContain('{"code":"racer/map-removed","values":{"name":"Old Airfield"}}');
});
