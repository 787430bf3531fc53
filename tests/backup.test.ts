import { randomBytes } from "node:crypto";
import { once } from "node:events";
import {
  existsSync,
  lstatSync,
  readdirSync,
  readFileSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { gunzipSync, gzipSync } from "node:zlib";
import { expect, test, vi } from "vitest";
import { auditLog } from "#site/audit/log.ts";
import { busyMember } from "./support/belongings.ts";
import { becomeHost, gatherCrowd } from "./support/crowd.ts";
import { testForRelease, testOnce, testOnSqliteFirst } from "./support/once.ts";
import { launch, pitstop } from "./support/process.ts";
import { PASSWORD, startSite } from "./support/site.ts";
import { contentOf, withStore } from "./support/storage.ts";
import { oneLine, workplace } from "./support/workplace.ts";

const fine = { code: 0, stderr: "" };

async function backedUp() {
  const site = await startSite();
  await busyMember(site, "Zoë");
  const file = join(site.storage.folder, "site.backup");
  expect(await pitstop(site.storage, ["backup", file])).toMatchObject(fine);
  return { site, file };
}

testOnSqliteFirst("a backup taken under load restores to a store whose books add up", async () => {
  const { storage, start } = workplace();
  const server = await start({ RATE_LIMIT_SCALE: "1000" });
  const crowd = await gatherCrowd(() => server, await becomeHost(server), 6);
  const file = join(storage.folder, "site.backup");
  await crowd.playDuring(async () => {
    await vi.waitUntil(() => crowd.count("race") > 5 && crowd.count("rating") > 5, { timeout: 60_000 });
    const before = crowd.count("move");
    expect(await pitstop(storage, ["backup", file])).toMatchObject(fine);
    expect(crowd.count("move")).toBeGreaterThan(before);
    expect(await pitstop(storage, ["check"])).toMatchObject(fine);
  }, 100);
  expect(statSync(file).mode & 0o777).toBe(0o600);

  const copy = workplace();
  expect(await pitstop(copy.storage, ["restore", file])).toMatchObject(fine);
  expect(await pitstop(copy.storage, ["check"])).toMatchObject({
    ...fine,
    stdout: expect.stringContaining("add up"),
  });
  expect(
    (await (await copy.start()).send("POST", "/auth/login", { username: "host", password: PASSWORD })).status,
  ).toBe(200);
});

test("a site moves to SQLite, to this run's kind of store and back, with every document and picture equal", async () => {
  const { site, file } = await backedUp();
  const original = await contentOf(site.storage);
  expect(original.filter((line) => !line.startsWith("{")).length).toBeGreaterThan(4);
  for (const kind of process.env.TEST_STORE ? ["sqlite", undefined, "sqlite"] : ["sqlite", "sqlite"]) {
    const { storage, start } = workplace(kind);
    // A store that has only been started has starter content, and counts as empty.
    await (await start()).stop();
    expect(await pitstop(storage, ["restore", file])).toMatchObject(fine);
    expect(await contentOf(storage)).toEqual(original);
    expect(await pitstop(storage, ["backup", file])).toMatchObject(fine);
  }
});

testOnSqliteFirst("a cut, damaged or foreign file is refused, and leaves nothing", async () => {
  const { file } = await backedUp();
  const whole = readFileSync(file);
  const lines = gunzipSync(whole).toString().split("\n");
  const flipped = Buffer.from(whole);
  flipped[whole.length >> 1] ^= 4;
  const files = [
    [whole.subarray(0, whole.length >> 1), "damaged"],
    [whole.subarray(0, -3), "damaged"],
    [flipped, "damaged"],
    [gzipSync(lines.toSpliced(3, 1).join("\n")), "cut off or damaged"],
    [gzipSync(lines.join("\n").replace(/"version":\d+/, '"version":999')), "Upgrade Pitstop"],
    ["", "not a Pitstop backup"],
    ["a shopping list", "not a Pitstop backup"],
  ];
  const { storage } = workplace();
  for (const [bytes, words] of files) {
    writeFileSync(file, bytes);
    expect(await pitstop(storage, ["restore", file])).toMatchObject(oneLine(words));
  }
  expect(readdirSync(storage.folder)).toEqual([]);

  writeFileSync(file, gzipSync(lines.with(3, lines[2]).join("\n")));
  expect(await pitstop(storage, ["restore", file])).toMatchObject(oneLine("twice"));
  expect(await contentOf(storage)).toEqual([]);
});

testOnce("neither command overwrites anything, and a backup of no store fails", async () => {
  const { site, file } = await backedUp();
  expect(await pitstop(site.storage, ["restore", file])).toMatchObject(oneLine("has accounts"));
  const link = join(site.storage.folder, "link");
  symlinkSync(file, link);
  expect(await pitstop(site.storage, ["backup", link])).toMatchObject(fine);
  expect(lstatSync(link).isSymbolicLink()).toBe(true);
  expect(await pitstop(site.storage, ["backup", site.storage.folder])).toMatchObject(oneLine("not a backup"));
  writeFileSync(file, "my thesis");
  expect(await pitstop(site.storage, ["backup", file])).toMatchObject(oneLine("not a backup"));
  expect(readFileSync(file, "utf8")).toBe("my thesis");

  const { storage } = workplace("sqlite");
  for (const args of [["backup", "a"], ["check"], ["user", "list"], ["demo", "--remove"]])
    expect(await pitstop(storage, args)).toMatchObject(oneLine("no Pitstop"));
  expect(existsSync(storage.env.DATA_DIR)).toBe(false);
});

testForRelease(
  "backup and restore stream: twice as much data as their heap may hold goes through",
  async () => {
    const { storage } = workplace();
    await withStore(storage, async (store) => {
      for (let batch = 0; batch < 64; batch++) {
        await store.transaction("fill", async (tx) => {
          for (let at = 0; at < 100; at++)
            await tx.insert(auditLog, {
              id: `${batch}/${at}`,
              at,
              summary: randomBytes(100).toString("hex").repeat(150),
            });
        });
      }
    });
    const interrupted = launch(storage, ["backup", "cut.backup"]);
    const parts = () => readdirSync(storage.folder).filter((name) => name.startsWith("cut"));
    await vi.waitUntil(() => parts().length > 0, { timeout: 60_000, interval: 5 });
    interrupted.kill();
    await once(interrupted, "exit");
    expect(parts()).toEqual([]);

    const env = { NODE_OPTIONS: "--max-old-space-size=96" };
    const file = join(storage.folder, "site.backup");
    expect(await pitstop(storage, ["backup", file], { env })).toMatchObject(fine);
    expect(await pitstop(workplace().storage, ["restore", file], { env })).toMatchObject({
      ...fine,
      stdout: expect.stringContaining("6400 records"),
    });
  },
);
