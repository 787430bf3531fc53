// What a store holds, and in which version.
import { z } from "zod";
import { CommandError } from "../command-line.ts";
import { COLLECTION_NAME, type CollectionShape, collection, type Reader, type Transaction } from "./store.ts";

const FIRST_FORMAT = 1;

/** Changes its own part's collections, or moves data from them to a part that is listed later. Once released, it is never edited or removed. */
export interface Migration {
  /**
   * Collections with the indexes that its queries need. No other index is sure to exist, so without these it reads by
   * id. Those that the part does not declare itself are dropped afterwards.
   */
  needs?: readonly CollectionShape[];
  /**
   * Converts one batch, and gives the place to go on from, or nothing when it is done. The place is saved with
   * the batch, so each batch is applied once, through a crash and with several processes starting together.
   */
  step(tx: Transaction, place: string | undefined): Promise<string | undefined>;
}

/** For a new collection or an optional field. It only raises the version, so that an older release keeps out. */
export const NOTHING_TO_CONVERT: Migration = { step: async () => undefined };

export interface StoredPart {
  /** Its version is stored under this name, so it never changes. */
  name: string;
  collections?: readonly CollectionShape[];
  /** Oldest first. The part's version is their number. */
  migrations?: readonly Migration[];
}

export type Schema = readonly StoredPart[];

export const format = z.object({
  /**
   * 1 plus the versions of all parts that the store has ever had, from the moment that an upgrade begins. It never
   * falls, so it keeps out the released programs, which compare it with their own.
   */
  version: z.int().min(FIRST_FORMAT),
  /** How many of its migrations each part has finished. One that is absent has finished none. */
  parts: z.record(z.string(), z.int().min(0)).optional(),
  underWay: z.object({ part: z.string(), place: z.string() }).optional(),
});
export type StoreFormat = z.output<typeof format>;

export const meta = collection<StoreFormat & { id: "format" }>("meta");
/** Holds a document from the first write of a restore to its last. */
export const restoring = collection<{ id: "restore" }>("restoring");

export function collectionsOf(schema: Schema): CollectionShape[] {
  return schema.flatMap(({ collections = [] }) => collections);
}

/** That of the store once every migration has been applied. A part that the program lacks keeps its version and its data. */
export function formatOf(schema: Schema, found?: StoreFormat): StoreFormat {
  const own = schema.flatMap(({ name, migrations = [] }): [string, number][] =>
    migrations.length > 0 ? [[name, migrations.length]] : [],
  );
  const absent = Object.entries(found?.parts ?? {}).filter(
    ([part]) => !schema.some(({ name }) => name === part),
  );
  const parts = [...absent, ...own];
  return {
    version: parts.reduce((total, [, version]) => total + version, FIRST_FORMAT),
    parts: Object.fromEntries(parts),
  };
}

/** Each part is compared by itself. `holder` begins the sentence: a store or a backup. */
export function requireReadable(found: StoreFormat, schema: Schema, holder: string): void {
  const known = formatOf(schema, found);
  // A newer program's upgrade raises the whole before it reaches any part.
  if (found.version > known.version)
    throw new CommandError(
      `${holder} has format ${found.version}, and this Pitstop reads up to format ${known.version}. Upgrade Pitstop.`,
    );
  const begun = { ...found.parts };
  if (found.underWay) begun[found.underWay.part] = (begun[found.underWay.part] ?? 0) + 1;
  for (const [name, version] of Object.entries(begun)) {
    if (version > (known.parts?.[name] ?? 0))
      throw new CommandError(`${holder} has a newer ${name} part than this Pitstop reads. Upgrade Pitstop.`);
  }
}

export async function requireNoRestore(reader: Reader, location: string): Promise<void> {
  if (await reader.get(restoring, "restore"))
    throw new CommandError(`A restore into ${location} has not finished. Wait for it, or run it again.`);
}

/** Refuses names that would make two parts share their data or their version, or keep data out of backups. */
export function checkNames(schema: Schema): void {
  const twice = schema.find(({ name }, at) => schema.findIndex((other) => other.name === name) < at);
  if (twice) throw new CommandError(`Two parts are named ${twice.name}. Rename one.`);
  // By lower case, as SQLite compares the names of tables.
  const owners = new Map([meta, restoring].map(({ name }) => [name, "the store"]));
  for (const part of schema) {
    for (const { name } of part.collections ?? []) {
      if (!COLLECTION_NAME.test(name))
        throw new CommandError(
          `The collection "${name}" of ${part.name} needs a name of up to 60 letters and digits, such as diceRolls.`,
        );
      const owner = owners.get(name.toLowerCase());
      if (owner)
        throw new CommandError(`Both ${owner} and ${part.name} have a collection named ${name}. Rename one.`);
      owners.set(name.toLowerCase(), part.name);
    }
  }
}
