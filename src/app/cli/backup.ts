import { Command } from "commander";
import { showProgress } from "#platform/command-line.ts";
import { createLog } from "#platform/log.ts";
import { loadSettings } from "#platform/settings.ts";
import { connectStore } from "#platform/store/open.ts";
import { backUp } from "#site/backup/backup.ts";
import { restore, verify } from "#site/backup/restore.ts";
import { listParts } from "../parts.ts";

async function writeTo(file: string): Promise<void> {
  // An exit removes the half-written file, which a signal's default would leave.
  for (const signal of ["SIGINT", "SIGTERM"]) process.once(signal, () => process.exit(130));
  const settings = loadSettings();
  const store = await connectStore(settings, createLog(settings), "fail");
  const progress = showProgress();
  try {
    const items = await backUp(store, file, (done) => progress.show(`Backing up record ${done}`)).finally(
      progress.clear,
    );
    console.log(`Backed up ${items} records from ${store.location} to ${file}`);
  } finally {
    await store.close();
  }
}

async function readFrom(file: string): Promise<void> {
  const settings = loadSettings();
  const { schema } = listParts(settings);
  const progress = showProgress();
  const backup = await verify(file, schema, (done) => progress.show(`Checking record ${done}`)).finally(
    progress.clear,
  );
  const log = createLog(settings);
  const store = await connectStore(settings, log, "create");
  try {
    await restore(
      store,
      schema,
      backup,
      (done) => progress.show(`Restoring record ${done} of ${backup.items}`),
      log,
    ).finally(progress.clear);
    console.log(`Restored ${backup.items} records, as of ${backup.header.date}, into ${store.location}`);
  } finally {
    await store.close();
  }
}

export function backupCommand(): Command {
  return new Command("backup")
    .description("write all data to one file, also while the server runs")
    .argument("<file>")
    .action(writeTo);
}

export function restoreCommand(): Command {
  return new Command("restore")
    .description("read a backup into an empty store of either kind")
    .argument("<file>")
    .action(readFrom);
}
