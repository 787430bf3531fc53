import { everyItem } from "#platform/public/http.ts";
import type { Services } from "#platform/public/server.ts";
import { deleteAll, inspectEach, type Store } from "#platform/public/store.ts";
import type { CarListView } from "../../talking-contract.ts";
import { ratings } from "../collections.ts";
import { carLists, comments } from "./collections.ts";
import { listComments } from "./comments.ts";
import { toListView } from "./list-views.ts";

export async function deleteTalk({ store }: Services, userId: string): Promise<void> {
  await deleteAll(store, userId, comments, { userId });
  await deleteAll(store, userId, carLists, { userId });
}

export function exportTalk({ store }: Services, userId: string): Record<string, AsyncIterable<unknown>> {
  async function* lists(): AsyncIterable<CarListView> {
    for (const list of await store.find(carLists, { where: { userId }, by: "createdAt" }))
      yield await toListView(store, list);
  }
  return { ratingComments: everyItem((query) => listComments(store, { userId }, query)), carLists: lists() };
}

export async function* checkTalk(store: Store): AsyncIterable<string> {
  yield* inspectEach(
    store,
    comments,
    async (reader, { id, ratingId }) =>
      !(await reader.get(ratings, ratingId)) && `The comment ${id} has no rating.`,
  );
  yield* inspectEach(
    store,
    carLists,
    async (_reader, { id, entries }) =>
      new Set(entries.map(({ carId }) => carId)).size < entries.length && `The list ${id} holds a car twice.`,
  );
}
