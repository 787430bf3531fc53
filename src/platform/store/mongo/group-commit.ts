// Many small transactions as one of MongoDB's: a few commands and one commit for all of them.
import { setImmediate } from "node:timers/promises";
import type { AnyBulkWriteOperation, ClientSession, Db } from "mongodb";
import PQueue from "p-queue";
import { type CollectionShape, type Doc, type Operations, operationsThatAll } from "../store.ts";
import type { TimeLimit } from "./errors.ts";
import { gatherReads } from "./gathered-reads.ts";
import { createReader } from "./operations.ts";
import { type Stored, toStored } from "./translate.ts";

const MAX_GROUP = 100;
/** One group can read while another waits for its commit. More of them would only be smaller. */
const GROUPS_AT_ONCE = 2;

/** Nothing of the work was saved, and it needs a transaction of its own. */
export const ALONE = Symbol("alone");

interface Job {
  limit: TimeLimit;
  /** Does the work, and gives what tells its caller the result. */
  run(operations: Operations): Promise<() => void>;
  sendAway(): void;
  reject(error: unknown): void;
}

interface Write {
  into: string;
  operation: AnyBulkWriteOperation<Stored>;
}

interface Outcome {
  writes: Write[];
  answer(): void;
}

/** Ends a group before its commit, or one job's part in it. */
const GIVEN_UP = new Error("This work cannot share a transaction.");

/**
 * Each job sees the group's snapshot and nothing of the others, as if they ran side by side. Its writes wait in memory,
 * so one that throws leaves none. It is sent away if it does more than read and write by id, or touches a document
 * that the group has written.
 */
async function attempt(job: Job, get: Operations["get"], written: Set<string>): Promise<Outcome> {
  const writes: Write[] = [];
  let fits = true;

  async function leave(): Promise<never> {
    fits = false;
    throw GIVEN_UP;
  }

  async function write({ name }: CollectionShape, { id }: Doc, operation: Write["operation"]): Promise<void> {
    if (written.has(`${name} ${id}`)) return leave();
    written.add(`${name} ${id}`);
    writes.push({ into: name, operation });
  }

  try {
    job.limit.check();
    const answer = await job.run({
      ...operationsThatAll(leave),
      get: (from, id) => (written.has(`${from.name} ${id}`) ? leave() : get(from, id)),
      insert: (into, doc) => write(into, doc, { insertOne: { document: toStored(doc) } }),
      put: (into, doc) =>
        write(into, doc, {
          replaceOne: { filter: { _id: doc.id }, replacement: toStored(doc), upsert: true },
        }),
    });
    if (fits) return { writes, answer };
  } catch (error) {
    if (fits) return { writes: [], answer: () => job.reject(error) };
  }
  return { writes: [], answer: job.sendAway };
}

async function runGroup(db: Db, session: ClientSession, jobs: Job[]): Promise<Outcome[]> {
  let answers = 0;
  function onAnswer(): void {
    answers++;
    for (const { limit } of jobs) limit.reached(answers);
  }
  let hasFailed = false;
  // A session takes one command at a time.
  const turns = new PQueue({ concurrency: 1 });
  const { getMany } = createReader(db, { session, onAnswer });
  const get = gatherReads((from, ids) =>
    turns.add(() =>
      getMany(from, ids).catch((error) => {
        hasFailed = true;
        throw error;
      }),
    ),
  );
  const written = new Set<string>();
  const outcomes = await Promise.all(jobs.map((job) => attempt(job, get, written)));
  if (hasFailed) throw GIVEN_UP;

  const writes = outcomes.flatMap((outcome) => outcome.writes);
  for (const name of new Set(writes.map(({ into }) => into))) {
    const operations = writes.filter(({ into }) => into === name).map(({ operation }) => operation);
    await turns.add(() => db.collection<Stored>(name).bulkWrite(operations, { session }));
    onAnswer();
  }
  for (const [at, { limit }] of jobs.entries()) if (outcomes[at]?.writes.length) limit.check();
  return outcomes;
}

/** Nobody hears anything before the commit. After a conflict or any other fault before it, each job tries alone. */
async function commit(db: Db, jobs: Job[]): Promise<void> {
  let isFirstTry = true;
  try {
    const outcomes = await db.client.withSession((session) =>
      session.withTransaction(
        () => {
          if (!isFirstTry) return Promise.reject(GIVEN_UP);
          isFirstTry = false;
          return runGroup(db, session, jobs).catch(() => Promise.reject(GIVEN_UP));
        },
        { readConcern: { level: "snapshot" } },
      ),
    );
    for (const { answer } of outcomes) answer();
  } catch (error) {
    // Any other error is the commit's, which may have taken effect, so the work must not run again.
    for (const job of jobs) error === GIVEN_UP ? job.sendAway() : job.reject(error);
  }
}

export type Join = <R>(work: (tx: Operations) => Promise<R>, limit: TimeLimit) => Promise<R | typeof ALONE>;

export function createGroups(db: Db): Join {
  const queue: Job[] = [];
  let running = 0;

  async function drain(): Promise<void> {
    running++;
    while (queue.length > 0) {
      await setImmediate();
      const jobs = queue.splice(0, MAX_GROUP);
      if (jobs.length > 0) await commit(db, jobs);
    }
    running--;
  }

  return (work, limit) =>
    new Promise((resolve, reject) => {
      queue.push({
        limit,
        run: (operations) => work(operations).then((result) => () => resolve(result)),
        sendAway: () => resolve(ALONE),
        reject,
      });
      if (running < GROUPS_AT_ONCE) void drain();
    });
}
