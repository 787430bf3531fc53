import { chmodSync, mkdirSync, readdirSync, renameSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test, vi } from "vitest";
import { DAY, HOUR, MINUTE } from "#platform/clock.ts";
import { testOnce } from "#tests/support/once.ts";
import { pitstop } from "#tests/support/process.ts";
import { body, PASSWORD, refused, startSite } from "#tests/support/site.ts";
import { contentOf, editStore, withStore } from "#tests/support/storage.ts";
import { workplace } from "#tests/support/workplace.ts";
import { backupState } from "./state.ts";

const SOON = { timeout: 60_000, interval: 10 };

/** Its clock stands at noon UTC on 11 March. */
async function scheduledSite(env = {}) {
  const folder = join(workplace("sqlite").storage.folder, "backups");
  const site = await startSite({ BACKUP_DIR: folder, LOG_LEVEL: "silent", ...env });
  await site.staff("admin");
  const state = () => site.server.services.store.get(backupState, "schedule");
  return {
    site,
    folder,
    state,
    /** The times in the names of the files, whole or not. */
    files: () =>
      readdirSync(folder)
        .map((name) => name.replace(/^pitstop-2026-(.*)-00Z-\w{6}\.backup$/, "$1"))
        .sort(),
    overview: async () => body(await (await site.logIn("admin")).get("/api/admin/overview")),
    async pass(ms) {
      site.clock.advance(ms);
      await site.server.sweep();
      await vi.waitUntil(async () => !(await state()).run, SOON);
    },
  };
}

/** Has the next backup stop at its end, until `release` is called. */
function holdSnapshot({ store }) {
  const { dump } = store;
  const held = { isWaiting: false, release: () => {} };
  vi.spyOn(store, "dump").mockImplementationOnce(async function* (collections) {
    yield* dump(collections);
    await new Promise((release) => Object.assign(held, { isWaiting: true, release }));
  });
  return held;
}

test("backups come at night in the site's zone, a missed one is made up, and only their own oldest go", async () => {
  const { site, folder, files, overview, pass } = await scheduledSite({
    BACKUP_KEEP: "2",
    TIME_ZONE: "Europe/Berlin",
  });
  const others = ["by-hand.backup", "pitstop-2020-01-01T03-00-00Z-other1.backup", "thesis.part"];
  for (const name of others) writeFileSync(join(folder, name), "mine");
  await pass(14 * HOUR - MINUTE);
  expect(files()).toEqual(others);
  await pass(MINUTE);
  await pass(HOUR);
  expect(files()).toEqual(["03-12T02-00", ...others]);
  await pass(23 * HOUR);

  const { close } = site.server;
  site.server.close = () => close().then(() => site.clock.advance(7 * DAY + HOUR));
  await site.restart();
  await pass(0);
  await pass(MINUTE);
  expect(files()).toEqual(["03-13T02-00", "03-20T03-00", ...others]);
  const newest = join(folder, readdirSync(folder).sort().at(-2));
  expect(statSync(newest).mode & 0o777).toBe(0o600);
  expect(await overview()).toMatchObject({
    attention: [],
    checklist: { backups: true },
    backups: {
      lastGood: { date: "2026-03-20T03:00:00.000Z", bytes: statSync(newest).size, isDownload: false },
      schedule: { kept: 2, next: "2026-03-21T02:00:00.000Z", isRunning: false },
    },
  });
});

test("a backup that fails or reads back damaged removes nothing, shows to the admin, and is tried again", async () => {
  const { site, folder, files, overview, pass } = await scheduledSite({ BACKUP_KEEP: "1" });
  await pass(15 * HOUR);

  const held = holdSnapshot(site.server.services);
  const damaged = pass(DAY);
  const findPart = () => readdirSync(folder).find((name) => name.endsWith(".part"));
  await vi.waitUntil(() => held.isWaiting && findPart(), SOON);
  // Play goes on meanwhile.
  body(await (await site.guest()).post("/v1/game", { draw: 1 }));
  writeFileSync(join(folder, findPart()), Buffer.alloc(1_000_000, "bad sector"));
  held.release();
  await damaged;
  expect(files()).toEqual(["03-12T03-00"]);
  expect(await overview()).toMatchObject({
    attention: [{ code: "backup/failed", text: expect.stringContaining("did not read back whole") }],
    backups: { lastGood: { date: "2026-03-12T03:00:00.000Z" } },
  });

  renameSync(folder, `${folder}-away`);
  writeFileSync(folder, "");
  await pass(MINUTE);
  await site.restart();
  expect((await overview()).attention).toMatchObject([
    { title: "The last 2 backups failed", text: expect.stringContaining("BACKUP_DIR") },
  ]);
  rmSync(folder);
  renameSync(`${folder}-away`, folder);
  await pass(2 * MINUTE);
  expect(files()).toEqual(["03-13T03-03"]);
  expect((await overview()).attention).toEqual([]);

  rmSync(folder, { recursive: true });
  mkdirSync(folder);
  expect((await overview()).attention).toMatchObject([{ code: "backup/missing" }]);
});

test("a run whose process went silent counts as failed, and the next clears up after it", async () => {
  const { site, folder, files, state, overview, pass } = await scheduledSite();
  const schedule = await state();
  writeFileSync(join(folder, `pitstop-2026-03-11T12-00-00Z-${schedule.tag}.backup.0a1b.part`), "half");
  const { store } = site.server.services;
  for (const beat of [1, 2, 3]) {
    await store.transaction("test", (tx) => tx.put(backupState, { ...schedule, run: { id: "twin", beat } }));
    site.clock.advance(MINUTE);
    await site.server.sweep();
  }
  expect(await overview()).toMatchObject({ attention: [], backups: { schedule: { isRunning: true } } });
  await pass(MINUTE);
  expect((await overview()).attention).toMatchObject([{ text: expect.stringContaining("in the middle") }]);
  await pass(MINUTE);
  expect(files()).toEqual(["03-11T12-05"]);
});

test("of two processes one makes the backup that is due, and it restores", async () => {
  const { storage, start } = workplace();
  const env = { BACKUP_DIR: join(storage.folder, "backups"), BACKUP_CRON: "0 3 1 1 *" };
  const servers = await Promise.all([start(env), start(env)]);
  body(await servers[0].send("POST", "/auth/signup", { username: "ann", password: PASSWORD }));
  const made = () => servers.flatMap((server) => server.output().match(/"Backed up"/g) ?? []);
  await editStore(storage, backupState, "schedule", { since: Date.now() - 400 * DAY });
  await vi.waitUntil(() => made().length > 0, SOON);
  await withStore(storage, (store) =>
    vi.waitUntil(async () => !(await store.get(backupState, "schedule")).run, SOON),
  );
  expect(await Promise.all(servers.map((server) => server.stop()))).toEqual([0, 0]);
  expect(made()).toHaveLength(1);
  const [file, ...more] = readdirSync(env.BACKUP_DIR);
  expect(more).toEqual([]);

  const copy = workplace().storage;
  expect(await pitstop(copy, ["restore", join(env.BACKUP_DIR, file)])).toMatchObject({ code: 0 });
  expect(await contentOf(copy)).toEqual(
    (await contentOf(storage)).filter((line) => !line.includes("backupState")),
  );
});

test("an admin who gives their password again downloads a backup, with the schedule off", async () => {
  const site = await startSite();
  const admin = await site.staff("admin");
  const download = (password) => admin.post("/api/admin/backup", { password });
  expect(await download("wrong")).toMatchObject(refused(403, "auth/wrong-password"));
  expect((await download()).status).toBe(400);

  const held = holdSnapshot(site.server.services);
  const first = download(PASSWORD);
  await vi.waitUntil(() => held.isWaiting, SOON);
  expect(await download(PASSWORD)).toMatchObject(refused(409, "backup/under-way"));
  held.release();
  const { status, headers, bytes } = await first;
  expect(status).toBe(200);
  expect(headers["content-disposition"]).toBe('attachment; filename="pitstop-2026-03-11T12-00-00Z.backup"');
  expect(body(await admin.get("/api/admin/audit")).items).toMatchObject([
    { actorName: "admin", action: "admin/backup-downloaded" },
  ]);
  expect(body(await admin.get("/api/admin/overview")).backups).toEqual({
    lastGood: { date: "2026-03-11T12:00:00.000Z", bytes: bytes.length, isDownload: true },
  });

  const { storage } = workplace("sqlite");
  writeFileSync(join(storage.folder, "taken.backup"), bytes);
  expect(await pitstop(storage, ["restore", "taken.backup"])).toMatchObject({ code: 0 });
  expect((await pitstop(storage, ["user", "list"])).stdout).toContain("admin");
});

testOnce("a server that is stopped in a backup leaves no file, and makes it at its next start", async () => {
  const { site, files, overview, pass } = await scheduledSite();
  const held = holdSnapshot(site.server.services);
  site.clock.advance(15 * HOUR);
  await site.server.sweep();
  await vi.waitUntil(() => held.isWaiting, SOON);
  const part = site.server.parts.find(({ name }) => name === "backups");
  const stopped = part.stop();
  held.release();
  await stopped;
  expect(files()).toEqual([]);
  await site.restart();
  await pass(0);
  expect(files()).toEqual(["03-12T03-00"]);
  expect((await overview()).attention).toEqual([]);
});

test("with no setting, a site that runs only from noon to evening is backed up in its data folder, for its owner alone", async () => {
  const site = await startSite({ BACKUP_DIR: "" });
  const folder = join(site.storage.env.DATA_DIR, "backups");
  chmodSync(folder, 0o755);
  for (const count of [1, 2]) {
    site.clock.advance(6 * HOUR);
    await site.server.sweep();
    const { close } = site.server;
    site.server.close = () => close().then(() => site.clock.advance(18 * HOUR));
    await site.restart();
    await vi.waitUntil(
      async () => !(await site.server.services.store.get(backupState, "schedule")).run,
      SOON,
    );
    expect(readdirSync(folder).map((name) => statSync(join(folder, name)).mode & 0o777)).toEqual(
      Array(count).fill(0o600),
    );
  }
  expect(statSync(folder).mode & 0o777).toBe(0o700);
});
