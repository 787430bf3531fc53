import { must } from "#kernel/must.ts";
import { range } from "#kernel/numbers.ts";
import { pick, type Random, shuffled } from "#kernel/random.ts";
import type { Services } from "#platform/public/server.ts";
import { MINUTE } from "#platform/public/shared.ts";
import type { DemoVisit } from "#play/public/server.ts";
import { readBalance } from "#site/public/server.ts";
import { repairCost } from "../rules/cars.ts";
import { STYLES } from "../rules/tuning.ts";
import { maps } from "./collections.ts";
import { demoDrive } from "./driving/demo.ts";
import { loadGarage, repairCar } from "./garage.ts";
import { addHouseDrivers, createRace, joinRace, quickRace, startRace } from "./racing.ts";
import { buyCar, listShop } from "./shop.ts";

/** Repairs the cars and, money allowing, buys one of the best on offer. Gives the model of the newest. */
async function getReady(services: Services, userId: string, random: Random): Promise<string> {
  const { store } = services;
  for (const car of await loadGarage(store, userId)) {
    if (car.damage > 0 && repairCost(car) <= (await readBalance(store, userId)))
      await repairCar(services, car);
  }
  const money = await readBalance(store, userId);
  const garage = await loadGarage(store, userId);
  const level = Math.max(0, ...garage.map(({ levelRequired }) => levelRequired));
  const { items } = await listShop(store, userId, { page: 1, size: 100, by: "price", sort: "asc" });
  const better = items.filter((car) => !car.locked && car.price <= money && car.levelRequired > level);
  if (better.length > 0) return (await buyCar(services, userId, pick(better, random).id)).model;
  return must(garage.sort((a, b) => b.price - a.price)[0]).model;
}

export async function demo(services: Services, visit: DemoVisit): Promise<void> {
  const { player, others, random, wait } = visit;
  await demoDrive(services, visit);
  for (const _race of range(1 + random(4))) {
    await getReady(services, player.id, random);
    await quickRace(services, player.id, pick(STYLES, random));
    wait(MINUTE);
  }
  const choose = async (userId: string) => ({
    car: await getReady(services, userId, random),
    style: pick(STYLES, random),
  });
  const map = pick(await services.store.find(maps, { where: { levelRequired: 1 } }), random).name;
  const { id: raceId } = await createRace(services, player.id, { map, ...(await choose(player.id)) });
  for (const { id: userId } of shuffled(others, random).slice(0, 2))
    await joinRace(services, { userId, raceId }, await choose(userId));
  await addHouseDrivers(services, { userId: player.id, raceId });
  await startRace(services, { userId: player.id, raceId });
}
