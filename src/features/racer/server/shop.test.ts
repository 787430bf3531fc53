import { expect, test } from "vitest";
import { picture, upload } from "#tests/support/pictures.ts";
import { arrange, garagePath, owners, PIPIT, shopCar } from "#tests/support/racer.ts";
import { body, refused, startSite } from "#tests/support/site.ts";

test("buying, repairing, upgrading and selling happen at the price that was named, or not at all", async () => {
  const site = await startSite();
  const [ann] = await owners(site, "ann");
  await arrange(site, ann, { money: 1000, damage: 10 });
  const { id } = await shopCar(ann, "Mule Hauler");
  const deals = [
    [(price) => ann.post(`/shop/cars/${id}/buy`, { price }), 1400, 400],
    [(price) => ann.put(`${garagePath(PIPIT)}/repair`, { price }), 24, 376],
    [(price) => ann.put(`${garagePath(PIPIT)}/upgrade`, { part: "engine", price }), 144, 232],
    [(price) => ann.put(`${garagePath(PIPIT)}/sell`, { price }), 806, 1038],
  ];
  for (const [send, price, after] of deals) {
    for (const wrong of [0, price + 1])
      expect(await send(wrong)).toMatchObject(refused(409, "racer/price-changed"));
    body(await send(price));
    expect((await ann.profile()).money).toBe(after);
  }
});

test("the shop is searched, narrowed to what is open or affordable, and sorted by a part", async () => {
  const site = await startSite();
  const [ann] = await owners(site, "ann");
  await arrange(site, ann, { money: 600 });
  const models = async (query) =>
    body(await ann.get(`/shop/cars/all?${query}`)).items.map(({ model }) => model);
  expect(await models("q=COUPE+eclair")).toEqual(["Éclair Coupé"]);
  expect(await models("q=%CC%81&size=1")).toEqual(["Wren Sprint"]);
  expect(await models("only=unlocked&by=engine")).toEqual(["Mule Hauler", "Tansy GL", PIPIT]);
  expect(await models("only=affordable&by=wheels")).toEqual([PIPIT, "Mule Hauler"]);
  expect(await models("only=unlocked&q=l&by=turbo")).toEqual(["Tansy GL", "Mule Hauler"]);
});

test("a driver browses the maps, with their prizes and which are locked", async () => {
  const [ann] = await owners(await startSite(), "ann");
  const { items, total } = body(await ann.get("/api/racer/maps?by=level&sort=asc&size=3"));
  expect([total, ...items.map(({ locked }) => locked)]).toEqual([10, false, false, true]);
  expect(items.find(({ name }) => name === "Old Airfield").prizes).toEqual([600, 420, 300, 210, 150]);
});

test("an edited car changes in the shop and not in a garage, and keeps its picture unless told", async () => {
  const site = await startSite();
  const [[ann], moderator] = [await owners(site, "ann"), await site.staff("moderator")];
  const before = await shopCar(ann, PIPIT);
  const edit = (more) => moderator.put(`/shop/cars/${before.id}`, { ...before, ...more });
  body(await edit({ price: 900, turbo: 20 }));
  expect(await shopCar(ann, PIPIT)).toEqual({ ...before, price: 900, turbo: 20 });
  expect(await ann.car()).toMatchObject({ price: 1200, turbo: 10 });
  expect(await edit({ model: "tansy gl" })).toMatchObject(refused(409, "racer/model-taken"));

  const photo = body(await upload(moderator, await picture().jpeg().toBuffer()));
  for (const more of [{ imageId: photo.id }, { imageId: photo.id }, { model: "Pipit 700" }])
    expect(body(await edit(more)).urlImage).toBe(photo.thumbnail);
  expect(body(await edit({ drawn: true })).urlImage).toMatch(/^\/api\/drawn-cars\//);
});

test("a bad car is told everything that is wrong with it, in words", async () => {
  const moderator = await (await startSite()).staff("moderator");
  const car = { model: " ", price: -0.5, engineLevel: 11, turbo: "lots", levelRequired: 0 };
  expect((await moderator.post("/shop/cars/add", car)).body.fields).toEqual({
    model: "A name needs a letter or a digit.",
    price: "The price must be a whole number from 1 to 1,000,000,000.",
    engineLevel: "The engine must be a whole number from 1 to 10.",
    wheelsLevel: "The wheels must be a whole number from 1 to 10.",
    turbo: "The turbo must be a whole number from 0 to 100.",
    levelRequired: "The level must be a whole number from 1 to 10.",
  });
});
