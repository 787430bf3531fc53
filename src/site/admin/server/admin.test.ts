import { networkInterfaces } from "node:os";
import { describe, expect, test } from "vitest";
import { DAY } from "#platform/clock.ts";
import { busyMember } from "#tests/support/belongings.ts";
import { playChase } from "#tests/support/chase.ts";
import { atOnce, body, PASSWORD, refused, startSite, statusCounts } from "#tests/support/site.ts";

async function office() {
  const site = await startSite();
  const admin = await site.staff("admin", "boss");
  const ann = await site.signUp("Ann", { email: "ann@example.org", name: "Änne Müller" });
  const log = async () =>
    body(await admin.get("/api/admin/audit?sort=asc")).items.map(({ summary }) => summary);
  return { site, admin, ann, log, annPath: `/api/admin/users/${ann.user.id}` };
}

describe("the users", () => {
  test("are listed by name whatever its case, by date or by role, and are searched as typed", async () => {
    const { site, admin } = await office();
    site.clock.advance(1000);
    await site.signUp("abe");
    const names = async (query) =>
      body(await admin.get(`/api/admin/users?${query}`)).items.map((user) => user.username);
    expect(await names("")).toEqual(["abe", "Ann", "boss"]);
    expect(await names("size=1&page=2")).toEqual(["Ann"]);
    expect(await names("by=date&sort=desc&size=1")).toEqual(["abe"]);
    expect(await names("by=role&size=1")).toEqual(["boss"]);
    for (const q of [" MULLER  änne ", "ANN@example"])
      expect(await names(`q=${encodeURIComponent(q)}`)).toEqual(["Ann"]);
    expect(await names("q=.*%25")).toEqual([]);
  });

  test("get a role, money and a name at once, and each change is logged", async () => {
    const { admin, ann, annPath, log } = await office();
    const edit = { role: "moderator", money: 50, username: "Anna" };
    expect(body(await admin.put(annPath, edit))).toMatchObject(edit);
    expect((await ann.get("/maps/all")).status).toBe(200);
    expect(body(await ann.get("/profile/ledger")).items.map(({ amount }) => amount)).toEqual([-1950, 2000]);
    expect(await log()).toHaveLength(3);

    expect((await admin.put(annPath, { username: "BOSS", money: 1 })).status).toBe(409);
    expect((await admin.put(annPath, { money: -1 })).status).toBe(400);
    expect(body(await admin.get(annPath))).toMatchObject(edit);
    expect(await log()).toHaveLength(3);
  });

  test("keep one admin, even when two demote each other at once", async () => {
    const { site, admin } = await office();
    const path = ({ user }) => `/api/admin/users/${user.id}`;
    expect((await admin.put(path(admin), { role: "user" })).status).toBe(409);
    expect((await admin.delete(path(admin))).status).toBe(409);
    const other = await site.staff("admin");
    const replies = await Promise.all([
      admin.put(path(other), { role: "user" }),
      other.put(path(admin), { role: "user" }),
    ]);
    expect(statusCounts(replies)[200]).toBe(1);
  });

  test("send a browser from the API's paths to the pages", async () => {
    const { admin, annPath } = await office();
    const { headers } = await admin.get(`${annPath}?a=1`, { accept: "text/html" });
    expect(headers.location).toBe(`${annPath.slice(4)}?a=1`);
  });
});

test("a reset link works once, within three days, and ends the other logins", async () => {
  const { site, admin, ann, annPath } = await office();
  const make = async (by = admin) => body(await by.post(`${annPath}/reset-link`));
  const use = ({ resetToken }) => site.post("/auth/recover", { resetToken, newPassword: "a new password" });
  const [replaced, link] = [await make(), await make()];
  expect(link.url).toBe(`http://localhost/recover?resetToken=${link.resetToken}`);
  expect(await site.dump()).not.toContain(link.resetToken);
  expect(await use(replaced)).toMatchObject(refused(401, "auth/dead-reset-link"));
  expect(statusCounts(await atOnce(3, () => use(link)))).toEqual({ 200: 1, 401: 2 });
  expect((await ann.get("/api/user")).status).toBe(401);
  expect((await site.post("/auth/login", { username: "ann", password: PASSWORD })).status).toBe(401);

  const late = await make();
  site.clock.advance(3 * DAY);
  expect(await use(late)).toMatchObject(refused(401, "auth/dead-reset-link"));
});

test("a reset link made at localhost has the address that others use", async () => {
  // The setting alone decides; nothing listens.
  const site = await startSite({ HOST: "0.0.0.0" });
  const admin = await site.staff("admin");
  const ann = await site.signUp("ann");
  const { url } = body(
    await admin.post(`/api/admin/users/${ann.user.id}/reset-link`, {}, { host: "localhost:8080" }),
  );
  const lan = Object.values(networkInterfaces())
    .flat()
    .find(({ family, internal }) => family === "IPv4" && !internal);
  expect(new URL(url).host).toBe(`${lan?.address ?? "localhost"}:8080`);
});

test("a struck entry gives way to the next best, and a cleared board is empty", async () => {
  const { site, admin, ann, log } = await office();
  const scores = [
    (await playChase(site, ann, "easy", 20)).result.score,
    (await playChase(site, ann, "easy", 40)).result.score,
  ];
  const top = async (period = "all") => body(await site.get(`/api/leaderboards/chase?period=${period}`)).top;
  const [best] = await top();
  const moderator = await site.staff("moderator");
  body(await moderator.delete(`/api/leaderboards/chase/entries/${best.id}`));
  expect(await top("day")).toMatchObject([{ score: Math.min(...scores) }]);
  expect((await moderator.delete(`/api/leaderboards/chase/entries/${best.id}`)).status).toBe(404);
  body(await admin.delete("/api/leaderboards/chase"));
  expect([await top(), await top("week")]).toEqual([[], []]);
  expect(body(await ann.get("/chase/games")).total).toBeGreaterThan(1);
  expect((await log()).sort()).toEqual([
    "Cleared the board Monster Chase: All",
    `Struck the score of ${best.score} by Ann from Monster Chase: All`,
  ]);
});

test("the audit log forgets a deleted member, as the one who acted and as the one acted on", async () => {
  const { site, admin, ann, annPath } = await office();
  const steps = [
    () => admin.put(annPath, { role: "admin", password: PASSWORD }),
    () => admin.put(annPath, { username: "Anna" }),
    () => admin.put(annPath, { money: 5 }),
    () => admin.post(`${annPath}/reset-link`),
    () => ann.put(`/api/admin/users/${admin.user.id}`, { money: 7 }),
    () => ann.delete("/api/user/delete", { password: PASSWORD }),
  ];
  for (const step of steps) {
    site.clock.advance(1);
    body(await step());
  }
  const { items } = body(await admin.get("/api/admin/audit?sort=asc"));
  expect(items.map(({ actorName, summary }) => `${actorName}: ${summary}`)).toEqual([
    "boss: Changed the role of deleted player #1 from user to admin",
    "boss: Renamed deleted player #1",
    "boss: Changed the money of deleted player #1 from 2000 to 5",
    "boss: Made a reset link for deleted player #1",
    "deleted player #1: Changed the money of boss from 2000 to 7",
  ]);
  expect(await site.dump()).not.toContain(ann.user.id);
});

test("of a deleted account, the store keeps a nameless audit entry alone", async () => {
  const { site, admin } = await office();
  const before = new Set((await site.dump()).split("\n").filter((line) => line.startsWith('"')));
  const { user } = await busyMember(site, "Zaphod", { email: "zaphod@example.org" });
  body(await admin.delete(`/api/admin/users/${user.id}`));
  const lines = (await site.dump()).split("\n");
  expect(lines.filter((line) => line.includes(user.id) || /zaphod/i.test(line))).toEqual([]);
  expect(lines.filter((line) => line.startsWith('"') && !before.has(line))).toEqual([]);
  const left = new Set(lines.map((line) => JSON.parse(line).collection));
  expect(
    [...left].filter(
      (name) =>
        !/^(users|devices|sessions|auditLog|deletedPlayerNumbers|meta|accountLocks|attempts)$/.test(name),
    ),
  ).toEqual([]);
});
