import type { Collection, Doc, Field, Reader, Where } from "../store/store.ts";
import { type List, type ListQuery, MAX_LIST_LENGTH } from "./contract.ts";

/** One page of a collection, with the total. */
export async function readList<T extends Doc>(
  reader: Reader,
  from: Collection<T>,
  where: Where<NoInfer<T>>,
  { page, size, sort, by }: ListQuery<Field<NoInfer<T>>>,
): Promise<List<T>> {
  const total = await reader.count(from, where, MAX_LIST_LENGTH);
  const skip = (page - 1) * size;
  const items = skip < total ? await reader.find(from, { where, by, sort, skip, limit: size }) : [];
  return { items, page, size, total };
}

export function mapList<From, To>(list: List<From>, view: (item: From) => To): List<To> {
  return { ...list, items: list.items.map(view) };
}

/** One page of items that are all at hand, and in ascending order. */
export function sliceList<Item>(all: readonly Item[], { page, size, sort }: ListQuery<string>): List<Item> {
  const items = (sort === "asc" ? all : all.toReversed()).slice((page - 1) * size, page * size);
  return { items, page, size, total: all.length };
}

/** Every item of a list, oldest first, a page at a time. */
export async function* everyItem<Item>(
  read: (query: ListQuery<"date">) => Promise<List<Item>>,
): AsyncIterable<Item> {
  // Finding where a page begins costs as much as reading a hundred items.
  const size = 500;
  for (let page = 1; ; page++) {
    const { items, total } = await read({ page, size, sort: "asc", by: "date" });
    yield* items;
    if (page * size >= total) return;
  }
}
