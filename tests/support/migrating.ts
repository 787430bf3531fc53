// Two releases of a small schema. Run as a program, it opens the store as the second does.
import { setTimeout as sleep } from "node:timers/promises";
import { createLog } from "#platform/log.ts";
import { parseSettings } from "#platform/settings.ts";
import { openStore } from "#platform/store/open.ts";
import { collection } from "#platform/store/store.ts";

export const cars = collection("cars");

/** Changes every price, one car to a batch. Applied twice, or out of order, it gives other prices. */
export const repricing = (change) => ({
  async step(tx, place = "") {
    const [car] = await tx.find(cars, { where: { id: { gt: place } }, by: "id", limit: 1 });
    if (!car) return undefined;
    await tx.put(cars, { ...car, price: 0 });
    await tx.put(cars, { ...car, price: await change(car.price) });
    return car.id;
  },
});

export const garage = (...migrations) => ({ name: "garage", collections: [cars], migrations });

if (process.argv[1] === import.meta.filename) {
  async function tenfold(price) {
    if (price === Number(process.env.DIE_AT)) process.kill(process.pid, "SIGKILL");
    // Long enough for a twin to arrive in mid-migration.
    await sleep(15);
    return price * 10;
  }
  const settings = parseSettings(process.env);
  const schema = [
    garage(
      repricing(tenfold),
      repricing((price) => price + 1),
    ),
  ];
  await (await openStore(settings, schema, createLog(settings))).close();
}
