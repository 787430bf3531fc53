import {
  type Binary,
  type ClientSession,
  type Db,
  type Collection as MongoCollection,
  MongoServerError,
} from "mongodb";
import { DuplicateKey } from "../errors.ts";
import { planQuery } from "../plan.ts";
import type { Collection, CollectionShape, Doc, Operations, Query, Reader } from "../store.ts";
import { withTimeLimit } from "./errors.ts";
import { filterOf, fromStored, hintOf, type Stored, sortOf, toStored, updateOf } from "./translate.ts";

export const DUPLICATE_KEY = 11000;
const TOO_MANY_TO_COUNT = 10_000;

export const BLOBS = "_blobs";

export interface StoredBlob {
  _id: string;
  bytes: Binary | Buffer;
}

export function bytesOf({ bytes }: StoredBlob): Buffer {
  return Buffer.isBuffer(bytes) ? bytes : Buffer.from(bytes.value());
}

function of(db: Db, { name }: CollectionShape): MongoCollection<Stored> {
  return db.collection(name);
}

/** One run of a transaction's work. */
interface TransactionTry {
  session: ClientSession;
  /** Hears of each answer from the database. */
  onAnswer(): void;
}

function heard<R>(asking: Promise<R>, { onAnswer }: TransactionTry): Promise<R> {
  asking.then(onAnswer, () => {});
  return asking;
}

export function createReader(db: Db, attempt?: TransactionTry): Reader {
  const session = attempt?.session;
  const read = <R>(reading: Promise<R>): Promise<R> =>
    attempt ? heard(reading, attempt) : withTimeLimit(() => reading);
  return {
    async get<T extends Doc>(from: Collection<T>, id: string) {
      const stored = await read(of(db, from).findOne({ _id: { $eq: id } }, { session }));
      return stored ? fromStored<T>(stored) : undefined;
    },
    async getMany<T extends Doc>(from: Collection<T>, ids: readonly string[]) {
      const found = await read(
        of(db, from)
          .find({ _id: { $in: ids } }, { session, batchSize: ids.length + 1 })
          .toArray(),
      );
      return new Map(found.map((stored) => [stored._id, fromStored<T>(stored)]));
    },
    async find<T extends Doc>(from: Collection<T>, query: Query<T>) {
      const plan = planQuery(from, query);
      const options = {
        session,
        hint: hintOf(from, plan),
        sort: sortOf(plan),
        skip: query.skip,
        limit: query.limit,
      };
      return (await read(of(db, from).find(filterOf(plan), options).toArray())).map(fromStored<T>);
    },
    async count(from, where, cap) {
      const plan = planQuery(from, { where });
      if (from.isTotalled && plan.conditions.length === 0 && !session) {
        const total = await read(of(db, from).estimatedDocumentCount());
        if (total >= TOO_MANY_TO_COUNT) return Math.min(cap, total);
      }
      return read(
        of(db, from).countDocuments(filterOf(plan), { session, hint: hintOf(from, plan), limit: cap }),
      );
    },
    async getBlob(id) {
      const blob = await read(db.collection<StoredBlob>(BLOBS).findOne({ _id: { $eq: id } }, { session }));
      return blob ? bytesOf(blob) : undefined;
    },
  };
}

/** Turns a broken unique index into a `DuplicateKey`. */
export function rethrowDuplicate(error: unknown, collection: CollectionShape): never {
  const isDuplicate = error instanceof MongoServerError && error.code === DUPLICATE_KEY;
  // The message goes on to quote the value, which is a user's text.
  throw isDuplicate ? new DuplicateKey(collection, error.message.replace(/ dup key.*/s, "")) : error;
}

/**
 * Runs `work` with the session's operations, and returns only when all of its writes have settled. One that was not
 * awaited would otherwise reach the server after the transaction's end, and be saved on its own.
 */
export async function withOperations<R>(
  db: Db,
  attempt: TransactionTry,
  work: (operations: Operations) => Promise<R>,
): Promise<R> {
  const { session } = attempt;
  const blobs = db.collection<StoredBlob>(BLOBS);
  const writes: Promise<unknown>[] = [];

  function tracked<Result>(writing: Promise<Result>): Promise<Result> {
    writes.push(writing);
    return heard(writing, attempt);
  }

  function write<Result>(into: CollectionShape, writing: Promise<Result>): Promise<Result> {
    return tracked(writing).catch((error) => rethrowDuplicate(error, into));
  }

  const operations: Operations = {
    ...createReader(db, attempt),
    async insert(into, doc) {
      await write(into, of(db, into).insertOne(toStored(doc), { session }));
    },
    async put(into, doc) {
      await write(into, of(db, into).replaceOne({ _id: doc.id }, toStored(doc), { session, upsert: true }));
    },
    async insertMany(into, docs) {
      if (docs.length > 0) await write(into, of(db, into).insertMany(docs.map(toStored), { session }));
    },
    async putMany(into, docs) {
      const replacements = docs.map((doc) => ({
        replaceOne: { filter: { _id: doc.id }, replacement: toStored(doc), upsert: true },
      }));
      if (docs.length > 0) await write(into, of(db, into).bulkWrite(replacements, { session }));
    },
    async deleteMany(from, ids) {
      if (ids.length > 0) await tracked(of(db, from).deleteMany({ _id: { $in: ids } }, { session }));
    },
    async update(into, where, change) {
      const plan = planQuery(into, { where });
      const options = { session, hint: hintOf(into, plan) };
      return (await write(into, of(db, into).updateMany(filterOf(plan), updateOf(change), options)))
        .matchedCount;
    },
    async delete(from, where) {
      const plan = planQuery(from, { where });
      const options = { session, hint: hintOf(from, plan) };
      return (await tracked(of(db, from).deleteMany(filterOf(plan), options))).deletedCount;
    },
    async putBlob(id, bytes) {
      await tracked(blobs.replaceOne({ _id: id }, { bytes }, { session, upsert: true }));
    },
    async putBlobs(byId) {
      const replacements = [...byId].map(([_id, bytes]) => ({
        replaceOne: { filter: { _id }, replacement: { bytes }, upsert: true },
      }));
      if (byId.size > 0) await tracked(blobs.bulkWrite(replacements, { session }));
    },
    async deleteBlob(id) {
      await tracked(blobs.deleteOne({ _id: { $eq: id } }, { session }));
    },
  };
  try {
    return await work(operations);
  } finally {
    await Promise.allSettled(writes);
  }
}
