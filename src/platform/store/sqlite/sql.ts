import { type Condition, indexColumns, indexName, type Plan } from "../plan.ts";
import type { CollectionShape } from "../store.ts";
import type { Parameter } from "./connection.ts";

const COMPARISONS = { eq: "=", gt: ">", gte: ">=", lt: "<", lte: "<=" };

export const CREATE_BLOBS = "CREATE TABLE IF NOT EXISTS _blobs (id TEXT PRIMARY KEY, bytes BLOB NOT NULL)";

/** Field names come from the code's own types, never from a request. */
function column(field: string): string {
  return field === "id" ? "id" : `json_extract(doc, '$.${field}')`;
}

function keepTotal(name: string): string[] {
  const trigger = (event: string, step: number): string =>
    `CREATE TRIGGER IF NOT EXISTS "${name}_${event}" AFTER ${event} ON "${name}" ` +
    `BEGIN UPDATE _totals SET total = total + ${step} WHERE name = '${name}'; END`;
  return [
    "CREATE TABLE IF NOT EXISTS _totals (name TEXT PRIMARY KEY, total INTEGER NOT NULL)",
    `INSERT INTO _totals SELECT '${name}', (SELECT count(*) FROM "${name}") ` +
      `WHERE NOT EXISTS (SELECT 1 FROM _totals WHERE name = '${name}')`,
    trigger("INSERT", 1),
    trigger("DELETE", -1),
  ];
}

export function createStatements(collection: CollectionShape): string[] {
  const table = `"${collection.name}"`;
  return [
    `CREATE TABLE IF NOT EXISTS ${table} (id TEXT PRIMARY KEY, doc TEXT NOT NULL)`,
    ...collection.indexes.map(
      (index) =>
        `CREATE ${index.unique ? "UNIQUE " : ""}INDEX IF NOT EXISTS "${indexName(collection, index)}" ` +
        `ON ${table} (${indexColumns(index).map(column).join(", ")})`,
    ),
    ...(collection.isTotalled ? keepTotal(collection.name) : []),
  ];
}

function comparison({ field, operator }: Condition): string {
  return operator === "contains"
    ? `instr(${column(field)}, ?) > 0`
    : `${column(field)} ${COMPARISONS[operator]} ?`;
}

/** The part of a statement from FROM on, and its parameters. */
export function selection(collection: CollectionShape, plan: Plan): [sql: string, parameters: Parameter[]] {
  const { index, conditions, order, direction } = plan;
  let sql = `FROM "${collection.name}"`;
  if (index) sql += ` INDEXED BY "${indexName(collection, index)}"`;
  if (conditions.length > 0) sql += ` WHERE ${conditions.map(comparison).join(" AND ")}`;
  if (order.length > 0)
    sql += ` ORDER BY ${order.map((field) => `${column(field)} ${direction}`).join(", ")}`;
  return [sql, conditions.map(({ value }) => (typeof value === "boolean" ? Number(value) : value))];
}

type ById = Record<"get" | "insert" | "put", string>;
const byId = new Map<string, ById>();

/** Built once, since a freshly joined text is slow to find among the prepared statements. */
export function statementsOf({ name }: CollectionShape): ById {
  const known = byId.get(name);
  if (known) return known;
  const insert = `INSERT INTO "${name}" (id, doc) VALUES (?, ?)`;
  const put = `${insert} ON CONFLICT (id) DO UPDATE SET doc = excluded.doc`;
  const made = { get: `SELECT doc FROM "${name}" WHERE id = ?`, insert, put };
  byId.set(name, made);
  return made;
}
