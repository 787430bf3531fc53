import type { Kit } from "#tests/support/kits.ts";
import { AIRFIELD, asDriver, garagePath, owners, PIPIT } from "#tests/support/racer.ts";
import { body } from "#tests/support/site.ts";

export default {
  access: {
    visitor: "GET /races/all, GET /api/drawn-cars/{body}/{paint}/{decal}",
    user: `
      GET /races/add, POST /races/add, POST /races/quick, GET /races/{id}, PUT /races/{id}
      POST /races/{id}/rematch, POST /races/{id}/leave
      GET /api/racer/maps, GET /shop/cars/all, GET /shop/cars/{id}, POST /shop/cars/{id}/buy
      GET /profile, GET /api/racer/driver, GET /profile/ledger, GET /jobs/all, PUT /jobs/{id}, DELETE /jobs/current
      GET /profile/cars, GET /profile/cars/{model}
      PUT /profile/cars/{model}/repair, PUT /profile/cars/{model}/upgrade, PUT /profile/cars/{model}/sell`,
    moderator: `
      GET /shop/cars/add, POST /shop/cars/add, PUT /shop/cars/{id}
      GET /maps/all, GET /maps/{id}, GET /maps/add, POST /maps/add`,
    admin: "DELETE /shop/cars/{id}/remove, DELETE /maps/{id}/remove",
    owner: "POST /races/{id}/start, POST /races/{id}/house-drivers",
  },
  starter: ["shopCars", "raceMaps", "racerStocked"],
  async play(site, member) {
    const driver = asDriver(member);
    const car = body(await driver.buy());
    body(await driver.post("/races/quick"));
    site.clock.advance(120_000);
    return { car, race: body(await driver.host()) };
  },
  async changeEverything(site, member, { race }) {
    const [driver, [rival]] = [asDriver(member), await owners(site, "rival")];
    for (const action of ["house-drivers", "start"]) body(await driver.act(race, action));
    body(await driver.act(body(await driver.act(race, "rematch")), "leave"));
    const rivals = body(await rival.host());
    body(await driver.join(rivals));
    body(await rival.act(rivals, "leave"));
    body(await member.put(`/jobs/${body(await member.get("/jobs/all")).items[0].id}`));
    body(await member.delete("/jobs/current"));
    for (const work of ["repair", "upgrade", "sell"])
      body(await member.put(`${garagePath(PIPIT)}/${work}`, { part: "wheels" }));
    const car = { model: "Wren", price: 900, engineLevel: 2, wheelsLevel: 2, turbo: 0 };
    const added = `/shop/cars/${body(await member.post("/shop/cars/add", car)).id}`;
    body(await member.put(added, { ...car, price: 950 }));
    body(await member.delete(`${added}/remove`));
    const map = { name: "Quarry", prizes: [5, 4, 3, 2, 1], respectGiven: [5, 4, 3, 2, 1], damageToTake: 5 };
    body(await member.delete(`/maps/${body(await member.post("/maps/add", map)).id}/remove`));
  },
  parameters: ({ car, race }) => ({ "/races/{id}": race.id, "/profile/cars/{model}": car.model }),
  fields: () => ({ map: [AIRFIELD], car: [PIPIT] }),
} satisfies Kit;
