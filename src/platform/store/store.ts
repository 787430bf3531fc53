import type { ServerOptions } from "socket.io";

/** Plain JSON with an id. A field that is `undefined` is not stored. */
export interface Doc {
  id: string;
}

export type Scalar = string | number | boolean;

/** The fields that can be filtered, sorted and indexed: those at the top that hold a scalar. */
export type Field<T> = { [K in keyof T]-?: T[K] extends Scalar | undefined ? K : never }[keyof T] & string;

export interface Index<F extends string = string> {
  fields: readonly F[];
  /** Documents that lack one of the fields never collide. */
  unique?: boolean;
}

export interface CollectionShape {
  name: string;
  indexes: readonly Index[];
  isTotalled?: true;
  searchedField?: string;
}

declare const holds: unique symbol;

export interface Collection<T extends Doc> extends CollectionShape {
  /** Carries the document's type; never present at run time. */
  readonly [holds]?: T;
}

export function withoutIndexes({ name }: CollectionShape): CollectionShape {
  return { name, indexes: [] };
}

/** Other names are left to the store's own tables, and to other programs that share the database. */
export const COLLECTION_NAME = /^[a-zA-Z\d]{1,60}$/;

export function collection<T extends Doc>(name: string, ...indexes: Index<Field<T>>[]): Collection<T> {
  return { name, indexes };
}

/** The store keeps its size, so counting all of it costs nothing. MongoDB's, from 10,000 up, may be a little off after a crash. */
export function totalled<T extends Doc>(plain: Collection<T>): Collection<T> {
  return { ...plain, isTotalled: true };
}

/** On SQLite, a `contains` on this field reads only the documents that may match. MongoDB has no such index. */
export function searched<T extends Doc>(plain: Collection<T>, field: Field<T>): Collection<T> {
  return { ...plain, searchedField: field };
}

export interface Range<V = Scalar> {
  gt?: V;
  gte?: V;
  lt?: V;
  lte?: V;
  /** Part of a text, or several parts that must all be there, matched exactly. Unless it is `searched`, this reads every candidate. */
  contains?: string | readonly string[];
}

/** All conditions must hold. One that is `undefined` is an error, so that it never matches everything. */
export type Where<T> = { [K in Field<T>]?: NonNullable<T[K]> | Range<NonNullable<T[K]>> };

export type Direction = "asc" | "desc";

export interface Query<T> {
  where?: Where<T>;
  /** Ties are ordered by id, in the same direction. */
  by?: Field<T>;
  sort?: Direction;
  skip?: number;
  limit?: number;
}

export interface Change<T> {
  /** Setting a field to `undefined` removes it. */
  set?: Partial<Omit<T, "id">>;
  increment?: { [K in Field<T>]?: NonNullable<T[K]> extends number ? number : never };
}

/** A filter or an order that no declared index narrows is an error; see `plan.ts`. */
export interface Reader {
  get<T extends Doc>(from: Collection<T>, id: string): Promise<T | undefined>;
  /** Those that exist, by id. */
  getMany<T extends Doc>(from: Collection<T>, ids: readonly string[]): Promise<Map<string, T>>;
  find<T extends Doc>(from: Collection<T>, query: Query<NoInfer<T>>): Promise<T[]>;
  /** Stops counting at `cap`. */
  count<T extends Doc>(from: Collection<T>, where: Where<NoInfer<T>>, cap: number): Promise<number>;
  getBlob(id: string): Promise<Buffer | undefined>;
}

export interface Operations extends Reader {
  insert<T extends Doc>(into: Collection<T>, doc: NoInfer<T>): Promise<void>;
  /** Inserts, or replaces the document with that id. */
  put<T extends Doc>(into: Collection<T>, doc: NoInfer<T>): Promise<void>;
  /** As `insert`, `put` and `delete` for each, in one round trip. */
  insertMany<T extends Doc>(into: Collection<T>, docs: readonly NoInfer<T>[]): Promise<void>;
  putMany<T extends Doc>(into: Collection<T>, docs: readonly NoInfer<T>[]): Promise<void>;
  deleteMany(from: CollectionShape, ids: readonly string[]): Promise<void>;
  /** Gives the number of documents that matched. */
  update<T extends Doc>(
    of: Collection<T>,
    where: Where<NoInfer<T>>,
    change: Change<NoInfer<T>>,
  ): Promise<number>;
  delete<T extends Doc>(from: Collection<T>, where: Where<NoInfer<T>>): Promise<number>;
  putBlob(id: string, bytes: Buffer): Promise<void>;
  putBlobs(byId: ReadonlyMap<string, Buffer>): Promise<void>;
  deleteBlob(id: string): Promise<void>;
}

export function operationsThatAll(fail: () => Promise<never>): Operations {
  return {
    get: fail,
    getMany: fail,
    find: fail,
    count: fail,
    getBlob: fail,
    insert: fail,
    put: fail,
    insertMany: fail,
    putMany: fail,
    deleteMany: fail,
    update: fail,
    delete: fail,
    putBlob: fail,
    putBlobs: fail,
    deleteBlob: fail,
  };
}

/** It works only until its transaction has ended. */
export interface Transaction extends Operations {
  /** Calls back once the transaction is durable, and never if it fails. Every broadcast leaves this way. */
  afterCommit(callback: () => void): void;
}

/** What a broadcast needs of the change that it tells of. */
export type Commit = Pick<Transaction, "afterCommit">;

/** For a broadcast about what is durable already, such as an append. */
export const COMMITTED: Commit = { afterCommit: (callback) => callback() };

type BlobItem = { blob: string; bytes: Buffer };
export type SnapshotItem = { collection: string; doc: Doc } | BlobItem;
export type DumpItem = { collection: string; json: string } | BlobItem;

/** The event between processes that a store's socket adapter drops, when it cannot keep up. */
export const VOLATILE_EVENT = "volatile";

/** In bytes. */
export interface Disk {
  size: number;
  free: number;
}

/** What a kind of database provides. `enforceContract` makes a `Store` of it. */
export interface Database<Handle = Operations> extends Reader {
  /** Where the data is, without any password. */
  readonly location: string;
  /** Its work runs on the event loop, so a long transaction holds up every request. Otherwise each call is a round trip. */
  readonly isInProcess?: true;
  /**
   * Resolves once the work is durable, and keeps none of it when it throws.
   *
   * `work` may run more than once and holds up other writers, so it awaits `tx` and nothing else, one call
   * at a time. It catches no error from `tx`, and opens no other transaction. What it only reads may change before the
   * commit, so competing transactions exclude each other by changing a shared document, or through a unique index.
   *
   * `key` names what they compete for. Within a process, those with one key run one after another.
   */
  transaction<R>(key: string, work: (tx: Handle) => Promise<R>): Promise<R>;
  /**
   * The journal: adds one document outside any transaction, unless its id is taken, and gives whether it did once that is
   * durable. Those that arrive together share one write. With ids that name a place in a sequence, whoever comes second
   * learns that they were behind, in any process. A transaction that `put`s the id excludes an append likewise.
   */
  append<T extends Doc>(into: Collection<T>, doc: NoInfer<T>): Promise<boolean>;
  /** Every document of these collections as JSON, and every blob, as they were at one moment. */
  dump(collections: readonly CollectionShape[]): AsyncGenerator<DumpItem, void>;
  /** Reads that all see one moment, and hold up no writer. Keep `work` to a few seconds, and open no other in it. */
  atOneMoment<R>(work: (reader: Reader) => Promise<R>): Promise<R>;
  /** Those that exist, whichever release made them. */
  collectionNames(): Promise<string[]>;
  /** Empties these collections and removes every blob. It may be cut short. */
  erase(collections: readonly CollectionShape[]): Promise<void>;
  /** Creates the collections and indexes that are missing. */
  prepare(collections: readonly CollectionShape[]): Promise<void>;
  /** Drops each index that Pitstop made, unless one of these collections declares it just as it is. */
  dropIndexesExcept(collections: readonly CollectionShape[]): Promise<void>;
  /** Throws `StoreUnavailable` while the store's own disk takes no writes, where it has one. */
  checkDisk?(): Promise<void>;
  /** The bytes that the data takes, and the disk that it is on, where that is known. */
  usage(): Promise<{ bytes: number; disk?: Disk }>;
  /** Copies what is committed to a file that is kept for 30 days, where the store is a file, and gives its path. */
  copyAside?(format: number): string;
  /** Says that what is being deleted is personal, where the store is a file. Any process may finish the erasure. */
  noteErasure?(): Promise<void>;
  /** Has `close` leave no byte of that in the files. Rewriting them holds up other writers, so only the server asks. */
  finishErasureAtClose?(): void;
  /** Carries socket events between the processes, where a store can have several. */
  socketAdapter?(): ServerOptions["adapter"];
  close(): Promise<void>;
}

export interface Store extends Database<Transaction> {
  /**
   * As `get`, but from memory where it can. A transaction of this process shows at once, and one of another within half a
   * second. Callers share the document, so none may change it.
   */
  getRecent: Reader["get"];
  /** As `dump`, with each document parsed. */
  snapshot(collections: readonly CollectionShape[]): AsyncIterable<SnapshotItem>;
}

export async function findOne<T extends Doc>(
  reader: Reader,
  from: Collection<T>,
  query: Query<NoInfer<T>>,
): Promise<T | undefined> {
  return (await reader.find(from, { ...query, limit: 1 }))[0];
}

/** Those that exist, in the order of their ids in the list. */
export async function getInOrder<T extends Doc>(
  reader: Reader,
  from: Collection<T>,
  ids: readonly string[],
): Promise<T[]> {
  const found = await reader.getMany(from, ids);
  return ids.flatMap((id) => found.get(id) ?? []);
}
