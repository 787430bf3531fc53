import { randomUUID } from "node:crypto";
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { gunzipSync } from "node:zlib";
import { MongoClient } from "mongodb";
import { expect } from "vitest";
import { createServer } from "#app/server.ts";
import { parseSettings } from "#platform/settings.ts";
import { createClient, recordedBody } from "../../scripts/release-fixture/client.ts";
import { FILES } from "../../scripts/release-fixture/format.ts";
import { loadDatabase } from "../../scripts/release-fixture/mongo-dump.ts";
import { pitstop } from "./process.ts";
import { newStorage } from "./storage.ts";
import { borrowWorkers } from "./workers.ts";

const FOLDER = fileURLToPath(new URL("../releases", import.meta.url));
const KIND = process.env.TEST_STORE ?? "sqlite";

export const RELEASES = readdirSync(FOLDER, { withFileTypes: true })
  .filter((entry) => entry.isDirectory())
  .map(({ name }) => name);

const unpack = (release, file) => gunzipSync(readFileSync(join(FOLDER, release, file)));
const recordingOf = (release, kind) => JSON.parse(unpack(release, FILES.recording[kind]));

/** The store exactly as the release left it, of the kind that this run tests. No code of today's has opened it. */
export async function oldStore(release) {
  const storage = newStorage("sqlite");
  const [stored, recording] = [unpack(release, FILES.store[KIND]), recordingOf(release, KIND)];
  if (KIND === "sqlite") {
    mkdirSync(storage.env.DATA_DIR);
    writeFileSync(join(storage.env.DATA_DIR, "pitstop.sqlite"), stored);
    return { storage, recording };
  }
  // A database that other tests have used would have today's indexes.
  const DB_URL = `${process.env.TEST_MONGODB}/release-${randomUUID()}`;
  await loadDatabase(DB_URL, stored.toString());
  async function remove() {
    const client = new MongoClient(DB_URL);
    await client
      .db()
      .dropDatabase()
      .finally(() => client.close());
    await storage.remove();
  }
  return { storage: { ...storage, env: { ...storage.env, DB_URL }, remove }, recording };
}

/** A new store, into which today's `pitstop restore` has read the release's backup. */
export async function restoredBackup(release) {
  const storage = newStorage();
  const { code, stderr } = await pitstop(storage, ["restore", join(FOLDER, release, FILES.backup)]);
  if (code !== 0) await storage.remove();
  expect(code, stderr).toBe(0);
  return { storage, recording: recordingOf(release, "sqlite") };
}

/** Today's server on one of those, at the recording's moment. `close` also removes the store. */
export async function serveRelease({ storage, recording }) {
  let time = recording.now;
  // No timer fires: a deadline is also checked when its record is read.
  const clock = { now: () => time, at: () => () => {} };
  const settings = parseSettings({
    ...storage.env,
    // The release ran without it, and a site tells where its zone came from.
    TIME_ZONE: "",
    FEATURES: recording.features,
    PUBLIC_URL: recording.publicUrl,
    LOG_LEVEL: "error",
  });
  const server = await createServer(settings, { clock, passwordCost: 4, workers: borrowWorkers() }).catch(
    async (error) => {
      await storage.remove();
      throw error;
    },
  );
  const url = await server.api.listen({ host: "127.0.0.1", port: 0 });
  /** A client with that account's old session token, or a visitor. */
  const as = (name) => createClient(url, name && recording.accounts[name].token);
  return {
    url,
    storage,
    recording,
    as,
    advance(ms) {
      time += ms;
    },
    /** Today's answer to a recorded request, in the recording's form. */
    async askAgain({ as: name, path }) {
      const reply = await as(name).ask("GET", path);
      return { status: reply.status, body: await recordedBody(reply) };
    },
    async close() {
      await server.close();
      await storage.remove();
    },
  };
}
