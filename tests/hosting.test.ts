import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { copyFileSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { cars } from "#features/carcool/server/collections.ts";
import { bests, entries } from "#play/leaderboards/server/collections.ts";
import { users } from "#site/accounts/server/collections.ts";
import { ledgerRows } from "#site/wallet/server/wallet.ts";
import { busyMember } from "./support/belongings.ts";
import { testOnce } from "./support/once.ts";
import { launch, pitstop } from "./support/process.ts";
import { body, PASSWORD, startSite } from "./support/site.ts";
import { contentOf, editStore, mismatchesIn, withStore } from "./support/storage.ts";
import { oneLine, workplace } from "./support/workplace.ts";

test("check finds a damaged ledger, average and board entry, each alone", async () => {
  const site = await startSite();
  const { user, things } = await busyMember(site, "ann");
  const { store } = site.server.services;
  const [row] = await store.find(ledgerRows, { where: { userId: user.id } });
  const damage = [
    [ledgerRows, row.id, "amount", "The wallet of"],
    [cars, things.carcool.rating.carId, "score", "The averages of"],
    [entries, `chase/${things.chase.id}`, "score", "The board entry"],
    [bests, `solitaire-draw1/all//${user.id}`, "score", "The board row"],
  ];
  for (const [collection, id, field, words] of damage) {
    const right = (await store.get(collection, id))[field];
    await editStore(site.storage, collection, id, { [field]: right + 1 });
    expect(await mismatchesIn(site.storage)).toContainEqual(expect.stringContaining(words));
    if (collection === ledgerRows)
      expect(await pitstop(site.storage, ["check"])).toMatchObject({
        code: 1,
        stdout: expect.stringContaining(words),
      });
    await editStore(site.storage, collection, id, { [field]: right });
  }
  expect((await pitstop(site.storage, ["check"])).code).toBe(0);
});

// It takes minutes on MongoDB, and calls only use cases that are tested there.
testOnce("demo fills an empty store through the rules, and takes its players out again", async () => {
  const { storage, start } = workplace();
  expect(await pitstop(storage, ["demo"])).toMatchObject({
    code: 0,
    stdout: expect.not.stringContaining('"level"'),
    stderr: "",
  });
  expect((await pitstop(storage, ["check"])).code).toBe(0);
  expect(await pitstop(storage, ["demo"])).toMatchObject(oneLine("has accounts"));
  for (const args of [
    ["reset-link", "demo-otter"],
    ["role", "demo-otter", "admin"],
  ])
    expect(await pitstop(storage, ["user", ...args])).toMatchObject(oneLine("demo player"));

  const server = await start();
  const { token } = body(await server.send("POST", "/auth/signup", { username: "ann", password: PASSWORD }));
  for (const board of ["chase", "racer-respect", "solitaire-draw1"]) {
    const { top } = body(await server.send("GET", `/api/leaderboards/${board}`, undefined, token));
    expect(top[0].user).toMatchObject({ name: "Demo player" });
  }
  const visit = async (path) => body(await server.send("GET", path));
  const { party } = await visit("/api/parties/demo");
  const played = party.rounds.map(({ format }) => format);
  expect(played).toEqual(
    expect.arrayContaining(["quiz", "sketch", "punchline", "hive", "carcool-guess", "socket-says"]),
  );
  for (const { format, final, matchId, standings } of party.rounds) {
    expect([final, standings[0].scored], format).toEqual([true, true]);
    expect(await visit(`/api/matches/${matchId}`)).toMatchObject({ ended: true, failed: false });
  }
  expect((await pitstop(storage, ["demo", "--remove"])).code).toBe(0);
  expect(await visit("/api/parties/demo")).toEqual({ party: null });
  expect((await pitstop(storage, ["user", "list"])).stdout).toMatch(/:\nann +user +[\d-]+\n$/);
  expect(body(await server.send("GET", "/races/all")).total).toBe(0);
});

test("a deletion that SIGKILL cuts short is finished at the next start", async () => {
  const { storage, start } = workplace();
  const server = await start({ RATE_LIMIT_SCALE: "100" });
  const { token, user } = body(
    await server.send("POST", "/auth/signup", { username: "zaphod", password: PASSWORD }),
  );
  for (let count = 0; count < 300; count++) {
    const { id } = body(await server.send("POST", "/v1/game", { draw: 1 }, token));
    await server.send("POST", `/v1/game/${id}/give-up`, {}, token);
  }
  const traces = async () =>
    (await contentOf(storage)).filter((line) => line.includes(user.id) || /zaphod|solitaire/.test(line));

  await withStore(storage, async (store) => {
    server.send("DELETE", "/api/user/delete", { password: PASSWORD }, token).catch(() => {});
    while ((await store.get(users, user.id)).status === "active");
    await server.stop("SIGKILL");
  });
  expect(await traces()).not.toEqual([]);
  await start();
  await expect.poll(traces, { timeout: 110_000, interval: 1000 }).toEqual([]);
});

test("the user commands work while the server runs", async () => {
  const { storage, start } = workplace();
  const server = await start();
  const { token } = body(await server.send("POST", "/auth/signup", { username: "Ann", password: PASSWORD }));
  const run = (...args) =>
    pitstop(storage, ["user", ...args], { env: { PUBLIC_URL: "https://arcade.example.org" } });
  expect((await run("role", " ANN ", "Admin")).code).toBe(0);
  expect(body(await server.send("GET", "/api/admin/audit", undefined, token)).items).toMatchObject([
    { actorName: "the command line" },
  ]);
  expect(await run("role", "ann", "user")).toMatchObject(oneLine("admin"));
  expect(await run("reset-link", "nobody")).toMatchObject(oneLine(""));

  const [, resetToken] = (await run("reset-link", "ann")).stdout.match(
    /^https:\/\/arcade.example.org\/recover\?resetToken=(.+)$/m,
  );
  body(await server.send("POST", "/auth/recover", { resetToken, newPassword: "a new password" }));
});

testOnce("the first admin's link is printed at any log level", async () => {
  const child = launch(workplace().storage, ["serve"], { HOST: "127.0.0.1", PORT: "0", LOG_LEVEL: "silent" });
  const [line] = await once(child.stdout, "data");
  child.kill();
  await once(child, "exit");
  expect(String(line)).toContain("/setup?token=");
});

test("FEATURES serves some, and keeps the data of the others", async () => {
  const site = await startSite();
  const { things } = await busyMember(site, "ann");
  const { start } = workplace();
  const server = await start({ ...site.storage.env, FEATURES: " Chase, solitaire " });
  const status = async (path) => (await server.send("GET", path)).status;
  expect([
    await status(things.chase.path),
    await status("/races/all"),
    await status("/api/leaderboards/racer-respect"),
  ]).toEqual([200, 404, 404]);
  expect((await fetch(`${server.url}/racer`, { headers: { accept: "text/html" } })).status).toBe(404);
  await server.stop();
  expect(body(await (await site.logIn("ann")).get("/profile/cars")).total).toBe(1);
  expect(await pitstop(site.storage, ["serve"], { env: { FEATURES: "chess" } })).toMatchObject(
    oneLine("FEATURES must be"),
  );
});

test("metrics are served to their token alone, and only when there is one", async () => {
  expect((await (await startSite()).get("/metrics")).status).toBe(404);
  const site = await startSite({ METRICS_TOKEN: "sesame" });
  await site.get("/v1/user/somebody");
  expect((await (await site.staff("admin")).get("/metrics")).status).toBe(401);
  const { text } = await site.get("/metrics", { authorization: "Bearer sesame" });
  expect(text).toContain(
    'pitstop_request_seconds_count{method="GET",route="/v1/user/:username",status="404"} 1',
  );
  expect(text).not.toContain("somebody");
});

test("the start names the backups' folder, the time zone and who may sign up", async () => {
  const { storage, start } = workplace();
  const off = await start({ BACKUP_DIR: "Off", TIME_ZONE: "", TZ: "America/Los_Angeles" });
  expect(off.output()).toMatch(/Backups are off.*time zone is America\/Los_Angeles.*Anyone who/s);
  expect(readdirSync(storage.folder, { recursive: true }).join()).not.toMatch(/backups|Off/);
  await off.stop();

  writeFileSync(join(storage.folder, ".env"), "SIGNUP_CODE='#1club'");
  const usual = await start({ BACKUP_DIR: "", SIGNUP_CODE: "" });
  expect(usual.output()).toContain(`Backups go to ${join(storage.env.DATA_DIR, "backups")}`);
  expect(usual.output()).toContain("needs the site's code");
  body(await usual.send("POST", "/auth/guest", { signupCode: "#1club" }));
});

testOnce("a .env that would leave the site open stops the start", async () => {
  const { storage } = workplace();
  const env = { HOST: "127.0.0.1", PORT: "0" };
  writeFileSync(join(storage.folder, ".env.txt"), "SIGNUP=closed");
  expect(await pitstop(storage, ["serve"], { env })).toMatchObject(oneLine("Rename it"));
  writeFileSync(join(storage.folder, ".env"), "SIGNUP_CODE=#1club");
  expect(await pitstop(storage, ["serve"], { env })).toMatchObject(oneLine("SIGNUP_CODE.*in quotes"));
});

testOnce("Git and Docker ignore what the manual's examples write", () => {
  const written = [
    ".env",
    "data/backups/a",
    "backups/a",
    "restored/a",
    "arcade.backup",
    "arcade.backup.1a.part",
    "pitstop-arcade-0.1.0.tgz",
  ];
  const { folder } = workplace().storage;
  execFileSync("git", ["init", "--quiet", folder]);
  // These patterns mean the same to both programs, for files at the top.
  for (const file of [".gitignore", ".dockerignore"]) {
    copyFileSync(file, join(folder, ".gitignore"));
    const ignored = execFileSync("git", ["check-ignore", ...written, "package.json"], {
      cwd: folder,
      encoding: "utf8",
    });
    expect(ignored.trim().split("\n"), file).toEqual(written);
  }
});
