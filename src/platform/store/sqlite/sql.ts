import { type Condition, indexName, type QueryPlan } from "../plan.ts";
import type { CollectionShape } from "../store.ts";
import type { Parameter } from "./connection.ts";

const COMPARISONS = { eq: "=", gt: ">", gte: ">=", lt: "<", lte: "<=" };

/** A row of `sqlite_schema`. */
export interface SchemaObject {
  type: "table" | "index" | "trigger";
  name: string;
  table: string;
  sql: string;
}

/** Field names come from the code's own types, never from a request. */
export function column(field: string): string {
  return field === "id" ? "id" : `json_extract(doc, '$.${field}')`;
}

function comparison({ field, operator }: Condition): string {
  return operator === "contains"
    ? `instr(${column(field)}, ?) > 0`
    : `${column(field)} ${COMPARISONS[operator]} ?`;
}

/** The part of a statement from FROM on, and its parameters. With `candidates`, a JSON list of ids, it reads only those. */
export function selection(
  collection: CollectionShape,
  plan: QueryPlan,
  candidates?: string,
): [sql: string, parameters: Parameter[]] {
  const { index, conditions, order, direction } = plan;
  let sql = `FROM "${collection.name}"`;
  const tests = conditions.map(comparison);
  const parameters = conditions.map(({ value }) => (typeof value === "boolean" ? Number(value) : value));
  if (candidates) {
    sql += ` INDEXED BY "sqlite_autoindex_${collection.name}_1"`;
    tests.push("id IN (SELECT value FROM json_each(?))");
    parameters.push(candidates);
  } else if (index) sql += ` INDEXED BY "${indexName(collection, index)}"`;
  if (tests.length > 0) sql += ` WHERE ${tests.join(" AND ")}`;
  if (order.length > 0)
    sql += ` ORDER BY ${order.map((field) => `${column(field)} ${direction}`).join(", ")}`;
  return [sql, parameters];
}

type ById = Record<"get" | "insert" | "put" | "append", string>;
const byId = new Map<string, ById>();

/** Built once, since a freshly joined text is slow to find among the prepared statements. */
export function statementsOf({ name }: CollectionShape): ById {
  const known = byId.get(name);
  if (known) return known;
  const insert = `INSERT INTO "${name}" (id, doc) VALUES (?, ?)`;
  const put = `${insert} ON CONFLICT (id) DO UPDATE SET doc = excluded.doc`;
  const append = `${insert} ON CONFLICT DO NOTHING`;
  const made = { get: `SELECT doc FROM "${name}" WHERE id = ?`, insert, put, append };
  byId.set(name, made);
  return made;
}
