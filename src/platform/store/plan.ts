import type { CollectionShape, Direction, Index, Range, Scalar } from "./store.ts";

const RANGE_OPERATORS = ["gt", "gte", "lt", "lte", "contains"] as const;

export interface Condition {
  field: string;
  operator: "eq" | (typeof RANGE_OPERATORS)[number];
  value: Scalar;
}

/** A query as both adapters carry it out. */
export interface QueryPlan {
  conditions: Condition[];
  /** Absent when the documents are reached by id. */
  index?: Index;
  order: string[];
  direction: Direction;
}

interface LooseQuery {
  where?: object;
  by?: string;
  sort?: Direction;
}

/** The name holds the fields, so that an error can tell which index was broken. */
export function indexName({ name }: CollectionShape, { fields, unique }: Index): string {
  return `${name}_by_${fields.join("_")}_${unique ? "unique" : "sorted"}`;
}

/** Whether `indexName` could have given this name. The host's own indexes are left alone. */
export function isOwnIndex(collection: string, name: string): boolean {
  return name.startsWith(`${collection}_by_`) && /_(unique|sorted)$/.test(name);
}

/** An index ends in the id, which orders ties, unless it can have none. */
export function indexColumns({ fields, unique }: Index): string[] {
  return unique ? [...fields] : [...fields, "id"];
}

function toConditions(where: object): Condition[] {
  const conditions: Condition[] = [];
  const entries: [string, Scalar | Range | undefined][] = Object.entries(where);
  for (const [field, wanted] of entries) {
    const before = conditions.length;
    if (typeof wanted === "object") {
      for (const operator of RANGE_OPERATORS) {
        for (const value of [wanted[operator] ?? []].flat()) conditions.push({ field, operator, value });
      }
    } else if (wanted !== undefined) {
      conditions.push({ field, operator: "eq", value: wanted });
    }
    if (conditions.length === before) throw new Error(`The condition on ${field} has no value.`);
  }
  return conditions;
}

/** How many of the index's leading fields narrow the search, or -1 when it cannot serve the query. */
function fit({ fields, unique }: Index, conditions: Condition[], by: string | undefined): number {
  const isFixed = (field: string): boolean =>
    conditions.some((c) => c.field === field && c.operator === "eq");
  if (by !== undefined)
    return fields.at(-1) === by && fields.slice(0, -1).every(isFixed) ? fields.length : -1;
  const open = fields.findIndex((field) => !isFixed(field));
  if (open === -1) return fields.length;
  const isBounded = conditions.some((c) => c.field === fields[open]);
  if (isBounded) return open + 0.5;
  // On MongoDB a unique index lacks the documents that lack one of its fields, so another is preferred.
  return open === 0 ? -1 : open - (unique ? 0.25 : 0);
}

/**
 * Chooses the index here, not in the database, so that both databases use the same one, and a query that
 * would read or sort a whole collection fails in its first test instead of on a large site.
 */
export function planQuery(
  collection: CollectionShape,
  { where = {}, by, sort = "asc" }: LooseQuery,
): QueryPlan {
  const conditions = toConditions(where);
  const isById = conditions.length === 0 || conditions.some(({ field }) => field === "id");
  if (isById && (by === undefined || by === "id"))
    return { conditions, order: by ? [by] : [], direction: sort };

  const [index] = collection.indexes.toSorted((a, b) => fit(b, conditions, by) - fit(a, conditions, by));
  if (!index || fit(index, conditions, by) < 0) {
    const fields = conditions.map(({ field }) => field).join(", ");
    throw new Error(`No index of ${collection.name} serves a query on [${fields}] by ${by ?? "nothing"}.`);
  }
  const order = by === undefined ? [] : indexColumns(index).slice(index.fields.length - 1);
  return { conditions, index, order, direction: sort };
}
