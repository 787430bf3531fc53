import type { Kit } from "#tests/support/kits.ts";
import { AIRFIELD, asDriver, PIPIT } from "#tests/support/racer.ts";
import { body } from "#tests/support/site.ts";

export default {
  access: {
    visitor: "GET /races/all, GET /api/drawn-cars/{body}/{paint}/{decal}",
    user: `
      GET /races/add, POST /races/add, POST /races/quick, GET /races/{id}, PUT /races/{id}
      POST /races/{id}/rematch, POST /races/{id}/leave
      GET /shop/cars/all, GET /shop/cars/{id}, POST /shop/cars/{id}/buy
      GET /profile, GET /api/racer/driver, GET /profile/ledger, GET /jobs/all, PUT /jobs/{id}, DELETE /jobs/current
      GET /profile/cars, GET /profile/cars/{model}
      PUT /profile/cars/{model}/repair, PUT /profile/cars/{model}/upgrade, PUT /profile/cars/{model}/sell`,
    moderator: `
      GET /shop/cars/add, POST /shop/cars/add, GET /maps/all, GET /maps/{id}, GET /maps/add, POST /maps/add`,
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
  parameters: ({ car, race }) => ({ "/races/{id}": race.id, "/profile/cars/{model}": car.model }),
  fields: () => ({ map: [AIRFIELD], car: [PIPIT] }),
} satisfies Kit;
