import { memoize } from "es-toolkit";
import { lookFor, pictureUrl } from "#art/cars/looks.ts";
import { fold } from "#kernel/text.ts";
import type { List, ListQuery } from "#platform/public/contract.ts";
import { type Caller, readList } from "#platform/public/http.ts";
import { commitChange, defineFacts, type Services } from "#platform/public/server.ts";
import { DuplicateKey, newId, type Reader } from "#platform/public/store.ts";
import { audit, giveToSite } from "#site/public/server.ts";
import { thumbnailUrl } from "#site/public/shared.ts";
import type { EditedCar, NewCar, ShopCarView } from "../contract.ts";
import type { Car } from "../rules/cars.ts";
import type { MapDesign } from "../rules/maps.ts";
import { STARTER_CARS, STARTER_MAPS } from "../rules/starter.ts";
import { generateTrack } from "../rules/track.ts";
import { maps, type ShopCar, type StoredMap, shopCars, stocked } from "./collections.ts";
import { refusal } from "./refusals.ts";
import { loadShopCar, readShopCar } from "./shop.ts";

const act = defineFacts({
  "racer/car-added": "Added the car {model}",
  "racer/car-edited": "Edited the car {model}",
  "racer/car-edited:renamed": "Edited the car {before}, now {model}",
  "racer/car-removed": "Removed the car {model}",
  "racer/map-added": "Added the map {name}",
  "racer/map-removed": "Removed the map {name}",
});

/** Limited, since the form for a new race loads every map. */
const MAX_MAPS = 200;

function toShopCar(car: Car, createdAt: number): ShopCar {
  return { ...car, id: newId(), key: fold(car.model), createdAt };
}

function pictureOf(model: string, imageId: string | undefined): string {
  return imageId ? thumbnailUrl(imageId) : pictureUrl(lookFor(model));
}

function toStoredMap(design: MapDesign, track = generateTrack(design)): StoredMap {
  return { ...design, id: newId(), key: fold(design.name), track };
}

const starterTrack = memoize(generateTrack);

function refuseTaken(field: "model" | "name"): (error: unknown) => never {
  return (error) => {
    if (!(error instanceof DuplicateKey)) throw error;
    throw refusal(`racer/${field}-taken`, { fields: { [field]: refusal(`racer/${field}-taken`).message } });
  };
}

export async function addStarterContent({ store, clock }: Services): Promise<void> {
  if (await store.get(stocked, "starter")) return;
  const starterMaps = STARTER_MAPS.map((design) => toStoredMap(design, starterTrack(design)));
  try {
    await store.transaction("racer-content", async (tx) => {
      await tx.insert(stocked, { id: "starter" });
      for (const car of STARTER_CARS) await tx.insert(shopCars, toShopCar(car, clock.now()));
      for (const map of starterMaps) await tx.insert(maps, map);
    });
  } catch (error) {
    // Another process was quicker.
    if (!(error instanceof DuplicateKey)) throw error;
  }
}

export function addCar(
  { store, clock }: Services,
  caller: Caller,
  { imageId, ...form }: NewCar,
): Promise<ShopCarView> {
  const car = toShopCar({ ...form, urlImage: pictureOf(form.model, imageId) }, clock.now());
  return commitChange(store, "racer-content", async (tx) => {
    await tx.insert(shopCars, car);
    if (imageId) await giveToSite(tx, caller.id, imageId);
    await audit(tx, caller, clock.now(), act("racer/car-added", { model: car.model }));
    return readShopCar(tx, caller.id, car.id);
  }).catch(refuseTaken("model"));
}

/** Its owners keep the car as they bought it. */
export function editCar(
  { store, clock }: Services,
  caller: Caller,
  id: string,
  { imageId, drawn, ...form }: EditedCar,
): Promise<ShopCarView> {
  return commitChange(store, "racer-content", async (tx) => {
    const before = await loadShopCar(tx, id);
    const urlImage = imageId || drawn ? pictureOf(form.model, imageId) : before.urlImage;
    await tx.put(shopCars, { ...before, ...form, key: fold(form.model), urlImage });
    if (imageId && urlImage !== before.urlImage) await giveToSite(tx, caller.id, imageId);
    const edit = form.model === before.model ? "racer/car-edited" : "racer/car-edited:renamed";
    await audit(tx, caller, clock.now(), act(edit, { before: before.model, model: form.model }));
    return readShopCar(tx, caller.id, id);
  }).catch(refuseTaken("model"));
}

export function removeCar({ store, clock }: Services, caller: Caller, id: string): Promise<void> {
  return commitChange(store, "racer-content", async (tx) => {
    const { model } = await loadShopCar(tx, id);
    await tx.delete(shopCars, { id });
    await audit(tx, caller, clock.now(), act("racer/car-removed", { model }));
  });
}

export async function loadMap(reader: Reader, id: string): Promise<StoredMap> {
  const map = await reader.get(maps, id);
  if (!map) throw refusal("racer/no-such-map");
  return map;
}

export function listMaps(reader: Reader, query: ListQuery<"name" | "level">): Promise<List<StoredMap>> {
  return readList(reader, maps, {}, { ...query, by: query.by === "name" ? "key" : "levelRequired" });
}

export function addMap({ store, clock }: Services, caller: Caller, design: MapDesign): Promise<StoredMap> {
  const map = toStoredMap(design);
  return commitChange(store, "racer-content", async (tx) => {
    if ((await tx.count(maps, {}, MAX_MAPS)) === MAX_MAPS) throw refusal("racer/too-many-maps");
    await tx.insert(maps, map);
    await audit(tx, caller, clock.now(), act("racer/map-added", { name: map.name }));
    return map;
  }).catch(refuseTaken("name"));
}

export function removeMap({ store, clock }: Services, caller: Caller, id: string): Promise<void> {
  return commitChange(store, "racer-content", async (tx) => {
    const { name } = await loadMap(tx, id);
    await tx.delete(maps, { id });
    await audit(tx, caller, clock.now(), act("racer/map-removed", { name }));
  });
}
