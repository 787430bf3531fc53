import { DuplicateKey } from "../errors.ts";
import { planQuery } from "../plan.ts";
import type { Collection, CollectionShape, Doc, Operations, Query, Reader } from "../store.ts";
import { type Connection, codeOf, toBuffer } from "./connection.ts";
import type { ReadCache } from "./read-cache.ts";
import { selection, statementsOf } from "./sql.ts";
import { findCandidates } from "./text-index.ts";

const NO_LIMIT = -1;

function find<T extends Doc>(connection: Connection, from: Collection<T>, query: Query<T>): T[] {
  const plan = planQuery(from, query);
  const [sql, parameters] = selection(from, plan, findCandidates(connection, from, plan));
  return connection
    .all<string>(
      `SELECT doc ${sql} LIMIT ? OFFSET ?`,
      ...parameters,
      query.limit ?? NO_LIMIT,
      query.skip ?? 0,
    )
    .map((json) => JSON.parse(json));
}

/** Turns a broken unique index into a `DuplicateKey`. */
export function rethrowDuplicate(error: unknown, collection: CollectionShape): never {
  const isDuplicate = error instanceof Error && codeOf(error).startsWith("SQLITE_CONSTRAINT");
  throw isDuplicate ? new DuplicateKey(collection, error.message) : error;
}

export function createReader(connection: Connection, cache?: ReadCache): Reader {
  return {
    async get(from, id) {
      const load = (): string | undefined => connection.one(statementsOf(from).get, id);
      const json = cache ? cache.read(from.name, id, load) : load();
      return json === undefined ? undefined : JSON.parse(json);
    },
    async getMany<T extends Doc>(from: Collection<T>, ids: readonly string[]) {
      const sql = `SELECT doc FROM "${from.name}" WHERE id IN (SELECT value FROM json_each(?))`;
      const docs = connection.all<string>(sql, JSON.stringify(ids)).map((json): T => JSON.parse(json));
      return new Map(docs.map((doc) => [doc.id, doc]));
    },
    find: async (from, query) => find(connection, from, query),
    async count(from, where, cap) {
      if (from.isTotalled && Object.keys(where).length === 0)
        return Math.min(
          cap,
          connection.one<number>("SELECT total FROM _totals WHERE name = ?", from.name) ?? 0,
        );
      const plan = planQuery(from, { where });
      function load(): number {
        const [sql, parameters] = selection(from, plan, findCandidates(connection, from, plan));
        return (
          connection.one<number>(`SELECT count(*) FROM (SELECT 1 ${sql} LIMIT ?)`, ...parameters, cap) ?? 0
        );
      }
      return cache ? cache.count(from.name, JSON.stringify([plan.conditions, cap]), load) : load();
    },
    async getBlob(id) {
      const bytes = connection.one<Uint8Array>("SELECT bytes FROM _blobs WHERE id = ?", id);
      return bytes && toBuffer(bytes);
    },
  };
}

export function createOperations(connection: Connection, cache: ReadCache): Operations {
  const reader = createReader(connection);

  function write(into: CollectionShape, doc: Doc, how: "insert" | "put"): void {
    cache.changing(into.name, doc.id);
    try {
      connection.run(statementsOf(into)[how], doc.id, JSON.stringify(doc));
    } catch (error) {
      rethrowDuplicate(error, into);
    }
  }

  function writeBlob(id: string, bytes: Buffer): void {
    connection.run("INSERT OR REPLACE INTO _blobs (id, bytes) VALUES (?, ?)", id, bytes);
  }

  return {
    ...reader,
    insert: async (into, doc) => write(into, doc, "insert"),
    put: async (into, doc) => write(into, doc, "put"),
    async insertMany(into, docs) {
      for (const doc of docs) write(into, doc, "insert");
    },
    async putMany(into, docs) {
      for (const doc of docs) write(into, doc, "put");
    },
    async deleteMany({ name }, ids) {
      cache.changing(name);
      connection.run(
        `DELETE FROM "${name}" WHERE id IN (SELECT value FROM json_each(?))`,
        JSON.stringify(ids),
      );
    },
    async update(of, where, { set, increment = {} }) {
      const docs = find(connection, of, { where });
      for (const doc of docs) {
        const sums = Object.entries(increment).map(([field, step]) => [
          field,
          Number(Reflect.get(doc, field) ?? 0) + Number(step),
        ]);
        write(of, { ...doc, ...set, ...Object.fromEntries(sums) }, "put");
      }
      return docs.length;
    },
    async delete(from, where) {
      const [sql, parameters] = selection(from, planQuery(from, { where }));
      cache.changing(from.name);
      return connection.run(`DELETE ${sql}`, ...parameters);
    },
    putBlob: async (id, bytes) => writeBlob(id, bytes),
    async putBlobs(byId) {
      for (const [id, bytes] of byId) writeBlob(id, bytes);
    },
    async deleteBlob(id) {
      connection.run("DELETE FROM _blobs WHERE id = ?", id);
    },
  };
}
