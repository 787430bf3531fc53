import { must } from "#kernel/must.ts";
import type { List, ListQuery } from "#platform/public/contract.ts";
import { readList } from "#platform/public/http.ts";
import { pay, type Services } from "#platform/public/server.ts";
import { isoDate } from "#platform/public/shared.ts";
import type { Reader } from "#platform/public/store.ts";
import type { OwnedCarView, ShopCarView } from "../contract.ts";
import { brandNew } from "../rules/cars.ts";
import { checkPurchase, levelOf } from "../rules/driver.ts";
import { garageCars, type ShopCar, shopCars } from "./collections.ts";
import { asDriver, loadDriver } from "./driver.ts";
import { garageId } from "./garage.ts";
import { orThrow, refusal } from "./refusals.ts";
import { toOwnedCarView } from "./views.ts";

export async function loadShopCar(reader: Reader, id: string): Promise<ShopCar> {
  const car = await reader.get(shopCars, id);
  if (!car) throw refusal("racer/no-such-car");
  return car;
}

async function offer(reader: Reader, userId: string, cars: ShopCar[]): Promise<ShopCarView[]> {
  const level = levelOf((await loadDriver(reader, userId)).respect);
  const owned = await reader.getMany(
    garageCars,
    cars.map(({ model }) => garageId({ userId, model })),
  );
  return cars.map((car) => ({
    ...car,
    dateCreated: isoDate(car.createdAt),
    owned: owned.has(garageId({ userId, model: car.model })),
    locked: level < car.levelRequired,
  }));
}

export async function listShop(
  reader: Reader,
  userId: string,
  query: ListQuery<"model" | "price" | "level">,
): Promise<List<ShopCarView>> {
  const by = ({ model: "key", price: "price", level: "levelRequired" } as const)[query.by];
  const list = await readList(reader, shopCars, {}, { ...query, by });
  return { ...list, items: await offer(reader, userId, list.items) };
}

export async function readShopCar(reader: Reader, userId: string, id: string): Promise<ShopCarView> {
  return must((await offer(reader, userId, [await loadShopCar(reader, id)]))[0]);
}

export function buyCar(services: Services, userId: string, shopId: string): Promise<OwnedCarView> {
  return asDriver(services, userId, async ({ tx, now, standing }) => {
    const offered = await loadShopCar(tx, shopId);
    const { model, key, price } = offered;
    const id = garageId({ userId, model });
    orThrow(checkPurchase(standing, offered, (await tx.get(garageCars, id)) !== undefined));
    await pay(tx, { userId, amount: -price, reason: `Bought the ${model}`, reference: shopId, at: now });
    const car = { id, userId, key, shopId, boughtAt: now, ...brandNew(offered) };
    await tx.insert(garageCars, car);
    return toOwnedCarView(car);
  });
}
