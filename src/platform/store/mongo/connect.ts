import { MongoClient, MongoError, MongoServerError, MongoServerSelectionError } from "mongodb";
import { CommandError } from "../../command-line.ts";

const TIMEOUT_MS = 5000;
const DEFAULT_DATABASE = "pitstop";
/** Unauthorized, AuthenticationFailed, and Atlas's one code for what it refuses. */
const REFUSED_LOGIN = [13, 18, 8000];
/** Backups need its snapshot reads. */
const OLDEST = { version: "5.0", wireVersion: 13 };

const MAKE_REPLICA_SET = 'Start mongod with "--replSet rs0", and run "rs.initiate()" once in mongosh.';

export interface Connected {
  client: MongoClient;
  database: string;
  /** The URL without its credentials and options. */
  location: string;
}

function createClient(url: string): MongoClient {
  try {
    // With a second @, or one after a slash, the driver would take a piece of the password for the host.
    if (/\/\/[^?]*[@/][^?]*@/.test(url)) throw new Error("Ambiguous credentials");
    return new MongoClient(url, {
      appName: "pitstop",
      // A server that misses its heartbeat by this long is dropped, with the requests that wait on it.
      connectTimeoutMS: TIMEOUT_MS,
      heartbeatFrequencyMS: 2000,
      serverSelectionTimeoutMS: TIMEOUT_MS,
      // Whatever was acknowledged, or read, survives a change of primary.
      writeConcern: { w: "majority", journal: true },
      readConcern: { level: "majority" },
      readPreference: "primary",
      ignoreUndefined: true,
    });
  } catch {
    // The driver's message may quote the URL, password and all.
    throw new CommandError(
      "DB_URL is not a valid MongoDB URL. It looks like mongodb://user:password@host:27017/pitstop, " +
        "with any of : / ? # [ ] @ % in the password percent-encoded.",
    );
  }
}

function tooOld(location: string): string {
  return `MongoDB at ${location} is too old. Pitstop needs version ${OLDEST.version} or later.`;
}

function explain(error: unknown, location: string): string {
  // The driver turns the oldest servers away by itself.
  if (error instanceof MongoError && /maximum wire version/.test(error.message)) return tooOld(location);
  if (error instanceof MongoServerError && REFUSED_LOGIN.includes(Number(error.code))) {
    return `MongoDB at ${location} refused the login. Check the user, the password and authSource in DB_URL.`;
  }
  const servers = error instanceof MongoServerSelectionError ? error.reason?.servers : undefined;
  if (servers?.size === 0 || [...(servers?.values() ?? [])].some(({ type }) => type === "RSGhost")) {
    return `MongoDB at ${location} is not a replica set, or not the one that DB_URL names. ${MAKE_REPLICA_SET}`;
  }
  const cause =
    error instanceof MongoError || !(error instanceof Error && "code" in error) ? "" : ` (${error.code})`;
  return `Cannot reach a MongoDB primary at ${location}${cause}. Check DB_URL, and that the server is running.`;
}

export async function connect(url: string): Promise<Connected> {
  const client = createClient(url);
  const { srvHost, hosts, dbName } = client.options;
  const database = /^[^/]+\/\/[^/]+\/[^?]/.test(url) ? dbName : DEFAULT_DATABASE;
  const location = `${srvHost ? `mongodb+srv://${srvHost}` : `mongodb://${hosts.join(",")}`}/${database}`;
  try {
    await client.connect();
    const hello = await client.db(database).command({ hello: 1 });
    if (hello.maxWireVersion < OLDEST.wireVersion) throw new CommandError(tooOld(location));
    if (!hello.setName && hello.msg !== "isdbgrid") {
      throw new CommandError(
        `MongoDB at ${location} is not a replica set, which transactions need. ${MAKE_REPLICA_SET}`,
      );
    }
    // Unlike hello, this needs a login.
    await client.db(database).listCollections().next();
    return { client, database, location };
  } catch (error) {
    await client.close();
    throw error instanceof CommandError ? error : new CommandError(explain(error, location));
  }
}
