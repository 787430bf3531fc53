import type { Document, IndexDescription } from "mongodb";
import { type Condition, indexColumns, indexName, type QueryPlan } from "../plan.ts";
import type { Change, CollectionShape, Doc } from "../store.ts";

export interface Stored extends Document {
  _id: string;
}

function column(field: string): string {
  return field === "id" ? "_id" : field;
}

export function toStored({ id, ...fields }: Doc): Stored {
  return { _id: id, ...fields };
}

/** The caller names the type, as it does when parsing JSON. */
export function fromStored<T extends Doc>({ _id, ...fields }: Stored): T {
  return { id: _id, ...fields } as T;
}

export function indexesOf(collection: CollectionShape): IndexDescription[] {
  return collection.indexes.map((index) => ({
    name: indexName(collection, index),
    key: Object.fromEntries(indexColumns(index).map((field) => [column(field), 1])),
    // Partial, since MongoDB would count two documents that lack the field as duplicates.
    ...(index.unique && {
      unique: true,
      partialFilterExpression: Object.fromEntries(index.fields.map((field) => [field, { $exists: true }])),
    }),
  }));
}

function comparison({ operator, value }: Condition): Document {
  if (operator !== "contains") return { [`$${operator}`]: value };
  return {
    $regex: String(value).replace(/[^\p{L}\p{N}]/gu, (sign) => `\\x{${sign.codePointAt(0)?.toString(16)}}`),
  };
}

export function filterOf({ conditions }: QueryPlan): Document {
  const filter: Document = {};
  for (const condition of conditions) {
    const key = column(condition.field);
    if (condition.operator === "contains")
      filter.$and = [...(filter.$and ?? []), { [key]: comparison(condition) }];
    else filter[key] = { ...filter[key], ...comparison(condition) };
  }
  return filter;
}

export function hintOf(collection: CollectionShape, { index }: QueryPlan): string | undefined {
  return index && indexName(collection, index);
}

export function sortOf({ order, direction }: QueryPlan): Record<string, 1 | -1> {
  return Object.fromEntries(order.map((field) => [column(field), direction === "asc" ? 1 : -1]));
}

export function updateOf<T>({ set = {}, increment = {} }: Change<T>): Document {
  const removed = Object.entries(set).filter(([, value]) => value === undefined);
  return { $set: set, $unset: Object.fromEntries(removed.map(([field]) => [field, ""])), $inc: increment };
}
