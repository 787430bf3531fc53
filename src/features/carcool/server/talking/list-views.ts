import type { List, ListQuery } from "#platform/public/contract.ts";
import { readList } from "#platform/public/http.ts";
import { isoDate } from "#platform/public/shared.ts";
import { findOne, type Reader } from "#platform/public/store.ts";
import { publicUsers } from "#site/public/server.ts";
import { PAGES } from "../../pages.ts";
import { fullName } from "../../rules/names.ts";
import { joinEntries } from "../../rules/talk.ts";
import type { CarListView, ListSummary } from "../../talking-contract.ts";
import { findCar } from "../cars.ts";
import { type Car, cars, mergedCars } from "../collections.ts";
import { toCarView } from "../views.ts";
import { type CarList, carLists, type ListEntry } from "./collections.ts";
import { refusal } from "./refusals.ts";

const PICTURED = 3;

export function entryFor({ id, brand, model }: Car, note: string): ListEntry {
  return { carId: id, name: { brand, model }, note };
}

/** The entries as their cars are now. Following cars here spares a merge or a deletion from rewriting everyone's lists. */
export async function followCars(
  reader: Reader,
  entries: readonly ListEntry[],
): Promise<(ListEntry & { car?: Car })[]> {
  const ids = entries.map(({ carId }) => carId);
  const merged = await reader.getMany(mergedCars, ids);
  const idNow = (id: string): string => merged.get(id)?.carId ?? id;
  const found = await reader.getMany(cars, ids.map(idNow));
  const followed = [];
  for (const entry of entries) {
    const car = found.get(idNow(entry.carId)) ?? (await findCar(reader, entry.name));
    followed.push(car ? { ...entryFor(car, entry.note), car } : entry);
  }
  return joinEntries(followed);
}

function headOf({ id, name, token, changedAt }: CarList): Omit<ListSummary, "length" | "first"> {
  return {
    id,
    name,
    link: token ? PAGES.sharedList.replace(":token", token) : null,
    dateChanged: isoDate(changedAt),
  };
}

export async function toListView(reader: Reader, list: CarList): Promise<CarListView> {
  const user = (await publicUsers(reader, [list.userId])).get(list.userId);
  if (!user) throw refusal("carcool/no-such-list");
  const entries = (await followCars(reader, list.entries)).map(({ carId, name, note, car }) => ({
    carId,
    name: fullName(name),
    note,
    car: car ? toCarView(car) : null,
  }));
  return { ...headOf(list), user, entries };
}

export async function loadSharedList(reader: Reader, token: string): Promise<CarList> {
  const list = await findOne(reader, carLists, { where: { token } });
  if (!list) throw refusal("carcool/no-such-list");
  return list;
}

export async function listOwnLists(
  reader: Reader,
  userId: string,
  query: ListQuery<"date">,
): Promise<List<ListSummary>> {
  const page = await readList(reader, carLists, { userId }, { ...query, by: "createdAt" });
  const items = [];
  for (const list of page.items) {
    const first = await followCars(reader, list.entries.slice(0, PICTURED));
    items.push({
      ...headOf(list),
      length: first.length + list.entries.slice(PICTURED).length,
      first: first.flatMap(({ car }) => (car ? toCarView(car) : [])),
    });
  }
  return { ...page, items };
}
