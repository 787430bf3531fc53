import { everyItem, readList } from "#platform/public/http.ts";
import type { Services } from "#platform/public/server.ts";
import { getInOrder, type Reader } from "#platform/public/store.ts";
import { drivers, raceEntries, races } from "./collections.ts";
import { exportDriving } from "./driving/check-and-export.ts";
import { listGarage } from "./garage.ts";
import { toRaceViews } from "./views.ts";

export async function scoreBehind(reader: Reader, userId: string): Promise<number | undefined> {
  return (await reader.get(drivers, userId))?.respect;
}

export function exportAccount(services: Services, userId: string): Record<string, AsyncIterable<unknown>> {
  const { store, clock } = services;
  async function* driver(): AsyncIterable<object> {
    const found = await store.get(drivers, userId);
    if (found) yield { respect: found.respect, job: found.job ?? null };
  }
  return {
    driver: driver(),
    ...exportDriving(services, userId),
    garage: everyItem((query) => listGarage(store, userId, query)),
    races: everyItem(async (query) => {
      const list = await readList(store, raceEntries, { userId }, { ...query, by: "enteredAt" });
      const own = await getInOrder(
        store,
        races,
        list.items.map(({ raceId }) => raceId),
      );
      return { ...list, items: await toRaceViews(store, own, clock.now()) };
    }),
  };
}
