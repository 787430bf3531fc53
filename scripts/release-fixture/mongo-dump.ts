import { BSON, MongoClient } from "mongodb";
import type { DumpedCollection } from "./format.ts";

const MAY_BE_EMPTY = [
  // The mark of an unfinished restore, and socket events on their way.
  "restoring",
  "_events",
  // Only an upgrade writes these.
  "challengesUnvaried",
  "activityBacklog",
  // These need a table of over 1,000 players.
  "rankIndexes",
  "rankCheckpoints",
  "rankChanges",
  // This needs the server to listen on the local network.
  "networkOpenings",
];

/** Every collection as MongoDB holds it, with each number's BSON type. Throws if the scenes left one empty. */
export async function dumpDatabase(url: string): Promise<string> {
  const client = new MongoClient(url);
  try {
    const dump: DumpedCollection[] = [];
    for (const collection of await client.db().collections()) {
      const documents = await collection.find({}, { promoteValues: false }).toArray();
      dump.push({ name: collection.collectionName, indexes: await collection.indexes(), documents });
    }
    const unused = dump.filter(
      ({ name, documents }) => documents.length === 0 && !MAY_BE_EMPTY.includes(name),
    );
    if (unused.length > 0)
      throw new Error(`No scene writes to ${unused.map(({ name }) => name).join(", ")}.`);
    return BSON.EJSON.stringify(dump, { relaxed: false });
  } finally {
    await client.close();
  }
}

export async function loadDatabase(url: string, text: string): Promise<void> {
  const dump: DumpedCollection[] = BSON.EJSON.parse(text, { relaxed: false });
  const client = new MongoClient(url);
  try {
    await Promise.all(
      dump.map(async ({ name, indexes, documents }) => {
        await client.db().command({ createIndexes: name, indexes });
        if (documents.length > 0) await client.db().collection(name).insertMany(documents);
      }),
    );
  } finally {
    await client.close();
  }
}
