import { MARKUP } from "#tests/support/hostile.ts";
import type { PageKit } from "#tests/support/kits.ts";
import { ringNamed } from "./user-track.ts";

export default (async ({ send, leader }) => {
  const car = await send("POST", "/shop/cars/add", {
    model: MARKUP,
    price: 900,
    engineLevel: 2,
    wheelsLevel: 2,
    turbo: 0,
    levelRequired: 1,
  });
  const map = await send("POST", "/maps/add", {
    name: MARKUP,
    prizes: [500, 400, 300, 200, 100],
    respectGiven: [5, 4, 3, 2, 1],
    damageToTake: 5,
    levelRequired: 1,
    laps: 2,
    twistiness: 50,
    scenery: "snow",
  });
  await send("POST", `/shop/cars/${car.id}/buy`);
  const race = await send("POST", "/races/add", { map: map.name, car: car.model });
  const [time] = (await send("GET", "/tracks/old-airfield/times")).items;
  const event = await send("POST", "/api/events", {
    title: MARKUP,
    format: "racer-time-trial",
    closesAt: new Date(Date.now() + 3_600_000),
  });
  const attempt = await send("POST", `/api/events/${event.id}/attempts`, {});
  const ring = await send("POST", "/racer/user-tracks", ringNamed(MARKUP));
  return {
    "/tracks/:id": ["/tracks/old-airfield", `/tracks/${ring.id}`],
    "/tracks/:id/drive": ["/tracks/old-airfield/drive"],
    "/racer/drives/:id": [`/racer/drives/${time.driveId}`],
    "/racer/attempts/:id": [attempt.link],
    "/races/:id/qualifying": [`/races/${race.id}/qualifying`],
    "/races/:id": [`/races/${race.id}`, await leader("racer-respect")],
    "/shop/cars/:id": [`/shop/cars/${car.id}`],
    "/shop/cars/:id/edit": [`/shop/cars/${car.id}/edit`],
    "/maps/:id": [`/maps/${map.id}`],
    "/profile/cars/:model": [`/profile/cars/${encodeURIComponent(car.model)}`],
  };
}) satisfies PageKit;
