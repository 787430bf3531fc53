// Tables, indexes, and the triggers that keep totals.
import { indexColumns, indexName, isOwnIndex } from "../plan.ts";
import type { CollectionShape } from "../store.ts";
import type { Connection } from "./connection.ts";
import { rethrowDuplicate } from "./operations.ts";
import { column, type SchemaObject } from "./sql.ts";
import { fillTextIndex, TEXT_INDEX_OBJECT, textIndexObjects } from "./text-index.ts";

export const CREATE_BLOBS = "CREATE TABLE IF NOT EXISTS _blobs (id TEXT PRIMARY KEY, bytes BLOB NOT NULL)";

const TOTAL_STEPS = { INSERT: 1, DELETE: -1 };

/** Each `sql` is written as SQLite keeps it, so that a changed definition shows as a different text. */
function objectsOf(collection: CollectionShape): SchemaObject[] {
  const table = collection.name;
  const indexes = collection.indexes.map((index): SchemaObject => {
    const [name, columns] = [indexName(collection, index), indexColumns(index).map(column).join(", ")];
    const sql = `CREATE ${index.unique ? "UNIQUE " : ""}INDEX "${name}" ON "${table}" (${columns})`;
    return { type: "index", name, table, sql };
  });
  const triggers = Object.entries(collection.isTotalled ? TOTAL_STEPS : {}).map(
    ([event, step]): SchemaObject => {
      const name = `${table}_${event}`;
      const update = `UPDATE _totals SET total = total + ${step} WHERE name = '${table}'`;
      return {
        type: "trigger",
        name,
        table,
        sql: `CREATE TRIGGER "${name}" AFTER ${event} ON "${table}" BEGIN ${update}; END`,
      };
    },
  );
  const sql = `CREATE TABLE "${table}" (id TEXT PRIMARY KEY, doc TEXT NOT NULL)`;
  return [
    { type: "table", name: table, table, sql },
    ...indexes,
    ...triggers,
    ...textIndexObjects(collection),
  ];
}

function existing(connection: Connection): SchemaObject[] {
  return connection
    .all<string>(
      "SELECT json_object('type', type, 'name', name, 'table', tbl_name, 'sql', sql) FROM sqlite_schema",
    )
    .map((json) => JSON.parse(json));
}

function namesIn(connection: Connection): Set<string> {
  return new Set(connection.all<string>("SELECT name FROM sqlite_schema"));
}

export function tableNames(connection: Connection): string[] {
  return existing(connection).flatMap(({ type, name }) => (type === "table" ? name : []));
}

export function missingObjects(
  connection: Connection,
  collections: readonly CollectionShape[],
): SchemaObject[] {
  const names = namesIn(connection);
  return collections.flatMap(objectsOf).filter(({ name }) => !names.has(name));
}

export function createMissing(connection: Connection, collections: readonly CollectionShape[]): void {
  const present = namesIn(connection);
  for (const collection of collections) {
    const lacksTextIndex = textIndexObjects(collection).some(({ name }) => !present.has(name));
    for (const { type, name, table, sql } of objectsOf(collection)) {
      if (present.has(name)) continue;
      // A migration may list a collection again, for the indexes that it needs.
      present.add(name);
      if (type === "trigger" && !TEXT_INDEX_OBJECT.test(name)) {
        connection.run("CREATE TABLE IF NOT EXISTS _totals (name TEXT PRIMARY KEY, total INTEGER NOT NULL)");
        connection.run(`INSERT OR REPLACE INTO _totals SELECT ?, count(*) FROM "${table}"`, table);
      }
      try {
        connection.run(sql);
      } catch (error) {
        rethrowDuplicate(error, collection);
      }
    }
    if (lacksTextIndex) fillTextIndex(connection, collection);
  }
}

function isOwn({ type, name, table }: SchemaObject): boolean {
  if (TEXT_INDEX_OBJECT.test(name)) return true;
  if (type === "trigger") return Object.keys(TOTAL_STEPS).some((event) => name === `${table}_${event}`);
  return type === "index" && isOwnIndex(table, name);
}

export function staleObjects(
  connection: Connection,
  collections: readonly CollectionShape[],
): SchemaObject[] {
  const wanted = new Set(collections.flatMap(objectsOf).map(({ sql }) => sql));
  return existing(connection).filter((each) => isOwn(each) && !wanted.has(each.sql));
}

export function dropStale(connection: Connection, collections: readonly CollectionShape[]): void {
  for (const { type, name } of staleObjects(connection, collections))
    connection.run(`DROP ${type} "${name}"`);
}
