import { fold } from "#kernel/text.ts";
import type { List, ListQuery } from "#platform/public/contract.ts";
import { type Caller, mapList, readList } from "#platform/public/http.ts";
import { defineFacts, type Fact, type Services } from "#platform/public/server.ts";
import type { Reader } from "#platform/public/store.ts";
import { pay } from "#site/public/server.ts";
import type { DriverView, OwnedCarView } from "../contract.ts";
import { type OwnedCar, type Part, repair, salePrice, upgrade, type Work } from "../rules/cars.ts";
import { checkSale } from "../rules/driver.ts";
import { announceRace } from "./broadcasts.ts";
import { type GarageCar, garageCars, type RaceSeat, races } from "./collections.ts";
import { asDriver, toDriverView } from "./driver.ts";
import { orThrow, refusal, requirePrice } from "./refusals.ts";
import { toOwnedCarView } from "./views.ts";

const reasonOf = defineFacts({
  "racer/sold": "Sold the {model}",
  "racer/repaired": "Repaired the {model}",
  "racer/upgraded":
    "Upgraded the {part, select, engine {engine} wheels {wheels} other {turbo}} of the {model}",
});

export interface CarOf {
  userId: string;
  model: string;
}

export function garageId({ userId, model }: CarOf): string {
  return `${userId}/${fold(model)}`;
}

export function seatedCar({
  model,
  urlImage,
  engineLevel,
  wheelsLevel,
  turbo,
  damage,
}: OwnedCar): RaceSeat["car"] {
  return { model, urlImage, engineLevel, wheelsLevel, turbo, damage };
}

export async function loadGarageCar(reader: Reader, which: CarOf): Promise<GarageCar> {
  const car = await reader.get(garageCars, garageId(which));
  if (!car) throw refusal("racer/not-in-garage");
  return car;
}

/** The dearest first. */
export function loadGarage(reader: Reader, userId: string): Promise<GarageCar[]> {
  return reader.find(garageCars, { where: { userId }, by: "price", sort: "desc" });
}

export async function listGarage(
  reader: Reader,
  userId: string,
  query: ListQuery<"date" | "model" | "price">,
): Promise<List<OwnedCarView>> {
  const by = ({ date: "boughtAt", model: "key", price: "price" } as const)[query.by];
  return mapList(await readList(reader, garageCars, { userId }, { ...query, by }), toOwnedCarView);
}

/** Work on a car that waits on a grid shows there too. */
function workOn(
  services: Services,
  which: CarOf,
  price: number | undefined,
  { code, values }: Fact,
  work: (car: GarageCar) => Work,
): Promise<OwnedCarView> {
  const { userId } = which;
  return asDriver(services, userId, async ({ tx, now, standing, waitingIn }) => {
    const before = await loadGarageCar(tx, which);
    const done = work(before);
    requirePrice(done.cost, price);
    const car = { ...before, ...done.car };
    await pay(tx, {
      userId,
      amount: -done.cost,
      reason: { code, values: { ...values, model: car.model } },
      reference: car.shopId,
      at: now,
    });
    await tx.put(garageCars, car);
    if (waitingIn?.status !== "waiting" || standing.waitingWith !== car.model) return toOwnedCarView(car);
    const seats = waitingIn.seats.map((seat) =>
      seat.userId === userId ? { ...seat, car: seatedCar(car) } : seat,
    );
    await tx.put(races, { ...waitingIn, seats });
    await announceRace(tx, services, { ...waitingIn, seats });
    return toOwnedCarView(car);
  });
}

export function repairCar(services: Services, which: CarOf, price?: number): Promise<OwnedCarView> {
  return workOn(services, which, price, reasonOf("racer/repaired"), (car) => orThrow(repair(car)));
}

export function upgradeCar(
  services: Services,
  which: CarOf,
  { part, to, price }: { part: Part; to?: number; price?: number },
): Promise<OwnedCarView> {
  return workOn(services, which, price, reasonOf("racer/upgraded", { part }), (car) =>
    orThrow(upgrade(car, part, to)),
  );
}

export function sellCar(
  services: Services,
  caller: Caller,
  model: string,
  price?: number,
): Promise<DriverView> {
  const userId = caller.id;
  return asDriver(services, userId, async ({ tx, now, standing }) => {
    const car = await loadGarageCar(tx, { userId, model });
    orThrow(checkSale(standing, car));
    requirePrice(salePrice(car), price);
    await tx.delete(garageCars, { id: car.id });
    await pay(tx, {
      userId,
      amount: salePrice(car),
      reason: reasonOf("racer/sold", { model: car.model }),
      reference: car.shopId,
      at: now,
    });
    return toDriverView(tx, services, caller);
  });
}
