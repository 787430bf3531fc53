import {
  chmodSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  statSync,
  utimesSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { DatabaseSync } from "@photostructure/sqlite";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { newStorage } from "#tests/support/storage.ts";
import { recordingLog } from "#tests/support/stores.ts";
import { DAY } from "../../clock.ts";
import { parseSettings } from "../../settings.ts";
import { NOTHING_TO_CONVERT } from "../format.ts";
import { openStore } from "../open.ts";
import { collection } from "../store.ts";

const notes = collection("notes");

async function stop(store) {
  store.finishErasureAtClose();
  await store.close();
}

function dataFolder() {
  const storage = newStorage();
  onTestFinished(storage.remove);
  const folder = storage.env.DATA_DIR;
  mkdirSync(folder, { mode: 0o755 });
  const file = join(folder, "pitstop.sqlite");
  return {
    folder,
    file,
    open: (...migrations) =>
      openStore(
        parseSettings(storage.env),
        [{ name: "notes", collections: [notes], migrations }],
        recordingLog(),
      ),
    modes: () =>
      Object.fromEntries(
        readdirSync(folder, { recursive: true }).map((name) => [
          name,
          statSync(join(folder, name)).mode & 0o777,
        ]),
      ),
    holds: (text) =>
      [file, `${file}-wal`].some((each) => existsSync(each) && readFileSync(each).includes(text)),
    /** As a release without `secure_delete` did. */
    leaveInFreePages(text) {
      const db = new DatabaseSync(file);
      db.exec(
        `PRAGMA secure_delete = OFF; INSERT INTO _blobs VALUES ('old', '${text.repeat(9000)}'); DELETE FROM _blobs`,
      );
      db.close();
    },
  };
}

describe.skipIf(process.env.TEST_STORE)("SQLite's files", () => {
  test("only their owner reads them, in a folder that was there and after a release that let anyone", async () => {
    const { folder, open, modes } = dataFolder();
    const first = await open();
    const own = { "pitstop.sqlite": 0o600, "pitstop.sqlite-wal": 0o600, "pitstop.sqlite-shm": 0o600 };
    expect(modes()).toEqual(own);
    for (const name of Object.keys(own)) chmodSync(join(folder, name), 0o644);
    const second = await open(NOTHING_TO_CONVERT);
    expect(modes()).toEqual({ ...own, backups: 0o700, "backups/pitstop.format-1.sqlite": 0o600 });
    for (const store of [first, second]) await store.close();
  });

  test("an older release's copy moves to the backups, and each goes when it is 30 days old", async () => {
    const { folder, open, modes } = dataFolder();
    for (const [name, days] of Object.entries({
      "pitstop.format-1.sqlite": 31,
      "pitstop.format-2.sqlite": 29,
      "mine.sqlite": 99,
    })) {
      writeFileSync(join(folder, name), "copy", { mode: 0o644 });
      utimesSync(join(folder, name), new Date(), new Date(Date.now() - days * DAY));
    }
    vi.useFakeTimers({ toFake: ["Date", "setInterval", "clearInterval"] });
    onTestFinished(() => void vi.useRealTimers());
    const store = await open();
    const copies = () => Object.entries(modes()).filter(([name]) => name.includes("format"));
    expect(copies()).toEqual([["backups/pitstop.format-2.sqlite", 0o600]]);
    vi.advanceTimersByTime(DAY);
    expect(copies()).toEqual([]);
    expect(readdirSync(folder)).toContain("mine.sqlite");
    await store.close();
  });

  test("what an older release left in free pages goes at the first stop after the upgrade", async () => {
    const { open, holds, leaveInFreePages } = dataFolder();
    await stop(await open());
    leaveInFreePages("Zelphine");
    await stop(await open());
    expect(holds("Zelphine")).toBe(true);
    await stop(await open(NOTHING_TO_CONVERT));
    expect(holds("Zelphine")).toBe(false);
  });

  test("a command's erasure is out of the log at its end, and the server's stop finishes it", async () => {
    const { open, holds, leaveInFreePages } = dataFolder();
    const [command, server] = [await open(), await open()];
    await server.transaction("note", (tx) => tx.putMany(notes, [{ id: "kept" }, { id: "Quillfeather" }]));
    leaveInFreePages("Zelphine");
    await command.noteErasure();
    await command.transaction("note", (tx) => tx.delete(notes, { id: "Quillfeather" }));
    await command.close();
    expect(["Quillfeather", "Zelphine"].map(holds)).toEqual([false, true]);
    await stop(server);
    expect(["Zelphine", "kept"].map(holds)).toEqual([false, true]);
  });
});
