import { botLap, driveLap } from "#tests/support/drives.ts";
import { holdEvent } from "#tests/support/events.ts";
import type { Kit } from "#tests/support/kits.ts";
import { AIRFIELD, asDriver, garagePath, owners, PIPIT } from "#tests/support/racer.ts";
import { body } from "#tests/support/site.ts";
import { ringNamed, storeRing } from "./user-track.ts";

/** Each member needs a lap of their own, since a copy is not ranked. */
let lapsDriven = 0;

export default {
  access: {
    visitor: `
      GET /races/all, GET /api/drawn-cars/{body}/{paint}/{decal}
      GET /tracks, GET /tracks/{id}, GET /tracks/{id}/times, GET /tracks/{id}/rivals, GET /tracks/{id}/ghosts/{medal}
      GET /racer/drives/{id}/ghost, GET /racer/user-tracks`,
    guest: "POST /racer/drives",
    user: `
      GET /races/add, POST /races/add, POST /races/quick, GET /races/{id}, PUT /races/{id}
      POST /races/{id}/rematch, POST /races/{id}/leave, POST /races/driven, GET /races/{id}/inputs
      GET /api/racer/maps, GET /shop/cars/all, GET /shop/cars/{id}, POST /shop/cars/{id}/buy
      GET /profile, GET /api/racer/driver, GET /profile/ledger, GET /jobs/all, PUT /jobs/{id}, DELETE /jobs/current
      POST /racer/user-tracks
      GET /profile/cars, GET /profile/cars/{model}
      PUT /profile/cars/{model}/repair, PUT /profile/cars/{model}/upgrade, PUT /profile/cars/{model}/sell`,
    moderator: `
      GET /shop/cars/add, POST /shop/cars/add, PUT /shop/cars/{id}
      GET /maps/all, GET /maps/{id}, GET /maps/add, POST /maps/add
      DELETE /tracks/{id}/times/{driveId}, DELETE /racer/user-tracks/{id}`,
    admin: "DELETE /shop/cars/{id}/remove, DELETE /maps/{id}/remove",
    owner: `
      POST /races/{id}/start, POST /races/{id}/house-drivers, PUT /races/{id}/inputs
      PUT /racer/drives/{id}, GET /racer/attempts/{id}, POST /racer/attempts/{id}/finish`,
  },
  starter: ["shopCars", "raceMaps", "racerStocked", "madeTracks"],
  async play(site, member) {
    const driver = asDriver(member);
    const car = body(await driver.buy());
    body(await driver.post("/races/quick"));
    site.clock.advance(90_000);
    const lap = botLap(++lapsDriven);
    const drive = await driveLap(site, member, lap);
    const event = await holdEvent(site, member, { format: "racer-time-trial" });
    const { gameId } = body(await member.post(`${event.path}/attempts`));
    const trackId = await storeRing(site, member);
    return { trackId, car, race: body(await driver.host()), drive, inputs: lap.inputs, gameId };
  },
  async changeEverything(site, member, { race, drive, gameId }) {
    body(await member.delete(`/tracks/${drive.track}/times/${drive.id}`));
    body(await member.post(`/racer/attempts/${gameId}/finish`));
    const ring = body(await member.post("/racer/user-tracks", ringNamed("Ring Road")));
    body(await member.delete(`/racer/user-tracks/${ring.id}`));
    const [driver, [rival]] = [asDriver(member), await owners(site, "rival")];
    for (const action of ["house-drivers", "start"]) body(await driver.act(race, action));
    body(await driver.act(body(await driver.act(race, "rematch")), "leave"));
    body(await member.put(`${body(await member.post("/races/driven")).link}/inputs`, { inputs: [] }));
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
  askEverything: (ask, { race }) => ask("race:watch", { id: race.id }),
  parameters: ({ trackId, car, race, drive, gameId }) => ({
    "/races/{id}": race.id,
    "/profile/cars/{model}": car.model,
    "/tracks/{id}": drive.track,
    "/tracks/{id}/times/{driveId}": drive.id,
    "/tracks/{id}/ghosts/{medal}": "gold",
    "/racer/drives/{id}": drive.id,
    "/racer/attempts/{id}": gameId,
    "/racer/user-tracks/{id}": trackId,
  }),
  validBody: ({ inputs }) => ({ inputs }),
  fields: ({ drive, gameId }) => ({ map: [AIRFIELD], car: [PIPIT], track: [drive.track], attempt: [gameId] }),
} satisfies Kit;
