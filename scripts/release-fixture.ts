import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { gunzipSync, gzipSync } from "node:zlib";
import { Command } from "commander";
import { startReplicaSet } from "#tests/support/mongod.ts";
import { findMongod } from "./programs.mjs";
import { buildCommit, requireBuilt, resolveCommit } from "./release-fixture/checkout.ts";
import { FILES, type StoreKind } from "./release-fixture/format.ts";
import { dumpDatabase } from "./release-fixture/mongo-dump.ts";
import { START } from "./release-fixture/play/all.ts";
import { record } from "./release-fixture/record.ts";
import { openRelease, type Release } from "./release-fixture/release.ts";

const ROOT = fileURLToPath(new URL("..", import.meta.url));

const pack = (content: string | Buffer): Buffer => gzipSync(content, { level: 9 });

/** Gives the fixture's files by name, and the store's format. */
async function makeFiles(
  checkout: string,
  commit: string,
  work: string,
): Promise<{ files: Map<string, Buffer>; format: number }> {
  const files = new Map<string, Buffer>();

  async function recordOn(kind: StoreKind, store: NodeJS.ProcessEnv): Promise<Release> {
    console.log(`Playing on ${kind}`);
    const release = openRelease(checkout, work, START, store);
    files.set(FILES.recording[kind], pack(JSON.stringify(await record(release, commit))));
    release.command(["check"]);
    return release;
  }

  const onSqlite = await recordOn("sqlite", { DATA_DIR: work });
  onSqlite.command(["backup", FILES.backup]);
  const backup = readFileSync(join(work, FILES.backup));
  files.set(FILES.backup, backup);
  if (existsSync(join(work, "pitstop.sqlite-wal")))
    throw new Error("The release left its write-ahead log behind.");
  files.set(FILES.store.sqlite, pack(readFileSync(join(work, "pitstop.sqlite"))));

  const mongo = await startReplicaSet();
  try {
    const DB_URL = `${mongo.url}/pitstop`;
    await recordOn("mongodb", { DB_URL });
    files.set(FILES.store.mongodb, pack(await dumpDatabase(DB_URL)));
  } finally {
    await mongo.remove();
  }
  const [header = ""] = gunzipSync(backup).toString().split("\n", 1);
  return { files, format: JSON.parse(header).format.version };
}

async function makeFixture(name: string, { built }: { built?: string }): Promise<void> {
  if (!findMongod()) throw new Error("A fixture needs mongod on the PATH.");
  const commit = resolveCommit(ROOT, name);
  const work = mkdtempSync(join(tmpdir(), "pitstop-release-"));
  try {
    const checkout = built ? resolve(built) : join(work, "checkout");
    if (!built) buildCommit(ROOT, commit, checkout);
    requireBuilt(checkout, commit);
    const { files, format } = await makeFiles(checkout, commit, work);
    const folder = join("tests", "releases", `format-${format}`);
    mkdirSync(join(ROOT, folder), { recursive: true });
    for (const [file, bytes] of files) writeFileSync(join(ROOT, folder, file), bytes);
    console.log(`Wrote ${folder}`);
  } finally {
    rmSync(work, { recursive: true, force: true });
  }
}

await new Command("release-fixture")
  .description("record a commit's store, backup and replies in tests/releases")
  .argument("<commit>")
  .option("--built <folder>", "a checkout of that commit that is already installed and built")
  .action(makeFixture)
  .parseAsync();
