import { drivers, garageCars } from "#features/racer/server/collections.ts";
import { pay } from "#site/wallet/server/wallet.ts";
import { body } from "./site.ts";

export const PIPIT = "Pipit 600";
export const AIRFIELD = "Old Airfield";

export const garagePath = (model) => `/profile/cars/${encodeURIComponent(model)}`;

export async function shopCar(member, model) {
  return body(await member.get("/shop/cars/all?size=100")).items.find((car) => car.model === model);
}

/** A member, with what a driver does as one call each. */
export function asDriver(member) {
  return {
    ...member,
    profile: async () => body(await member.get("/profile")),
    car: async (model = PIPIT) => body(await member.get(garagePath(model))),
    ledger: async () => body(await member.get("/profile/ledger?size=100&sort=asc")).items,
    buy: async (model = PIPIT) => member.post(`/shop/cars/${(await shopCar(member, model)).id}/buy`),
    host: (more) => member.post("/races/add", { map: AIRFIELD, car: PIPIT, ...more }),
    join: (race, more) => member.put(`/races/${race.id}`, { car: PIPIT, ...more }),
    act: (race, action) => member.post(`/races/${race.id}/${action}`),
  };
}

/** New drivers, each with a Pipit and the 800 that it leaves. */
export async function owners(site, ...names) {
  const all = [];
  for (const name of names) {
    all.push(asDriver(await site.signUp(name)));
    body(await all.at(-1).buy());
  }
  return all;
}

export async function lobby([host, ...others], more) {
  const race = body(await host.host(more));
  for (const other of others) body(await other.join(race));
  return race;
}

/** Spares a test the races that it would take to get there. */
export function arrange(site, { user: { id } }, { money, respect, damage }) {
  return site.server.services.store.transaction(id, async (tx) => {
    if (money)
      await pay(tx, {
        userId: id,
        amount: money,
        reason: { code: "Gift", values: {} },
        reference: "test",
        at: site.clock.now(),
      });
    if (respect)
      await tx.put(drivers, { id, racesThatDay: 0, shows: [], ...(await tx.get(drivers, id)), respect });
    if (damage) await tx.update(garageCars, { id: `${id}/pipit 600` }, { set: { damage } });
  });
}
