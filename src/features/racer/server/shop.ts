import { must } from "#kernel/must.ts";
import { fold } from "#kernel/text.ts";
import type { List } from "#platform/public/contract.ts";
import { readList } from "#platform/public/http.ts";
import { defineFacts, type Services } from "#platform/public/server.ts";
import { isoDate } from "#platform/public/shared.ts";
import type { Reader, Where } from "#platform/public/store.ts";
import { pay, readBalance } from "#site/public/server.ts";
import type { OwnedCarView, ShopCarView, ShopQuery } from "../contract.ts";
import { brandNew } from "../rules/cars.ts";
import { checkPurchase, levelOf } from "../rules/driver.ts";
import { garageCars, type ShopCar, shopCars } from "./collections.ts";
import { asDriver, loadDriver } from "./driver.ts";
import { garageId } from "./garage.ts";
import { orThrow, refusal, requirePrice } from "./refusals.ts";
import { toOwnedCarView } from "./views.ts";

const reasonOf = defineFacts({
  "racer/bought": "Bought the {model}",
});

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

const ORDER_FIELDS = {
  model: "key",
  price: "price",
  level: "levelRequired",
  engine: "engineLevel",
  wheels: "wheelsLevel",
  turbo: "turbo",
} as const;

export async function listShop(
  reader: Reader,
  userId: string,
  { q, only, ...query }: ShopQuery,
): Promise<List<ShopCarView>> {
  const where: Where<ShopCar> = {};
  const words = fold(q ?? "");
  if (words) where.key = { contains: words.split(" ") };
  if (only) where.levelRequired = { lte: levelOf((await loadDriver(reader, userId)).respect) };
  if (only === "affordable") where.price = { lte: await readBalance(reader, userId) };
  const list = await readList(reader, shopCars, where, { ...query, by: ORDER_FIELDS[query.by] });
  return { ...list, items: await offer(reader, userId, list.items) };
}

export async function readShopCar(reader: Reader, userId: string, id: string): Promise<ShopCarView> {
  return must((await offer(reader, userId, [await loadShopCar(reader, id)]))[0]);
}

export function buyCar(
  services: Services,
  userId: string,
  shopId: string,
  priceSeen?: number,
): Promise<OwnedCarView> {
  return asDriver(services, userId, async ({ tx, now, standing }) => {
    const offered = await loadShopCar(tx, shopId);
    const { model, key, price } = offered;
    const id = garageId({ userId, model });
    orThrow(checkPurchase(standing, offered, (await tx.get(garageCars, id)) !== undefined));
    requirePrice(price, priceSeen);
    await pay(tx, {
      userId,
      amount: -price,
      reason: reasonOf("racer/bought", { model }),
      reference: shopId,
      at: now,
    });
    const car = { id, userId, key, shopId, boughtAt: now, ...brandNew(offered) };
    await tx.insert(garageCars, car);
    return toOwnedCarView(car);
  });
}
