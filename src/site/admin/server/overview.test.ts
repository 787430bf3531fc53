import { expect, test, vi } from "vitest";
import { range } from "#kernel/numbers.ts";
import { DAY, HOUR } from "#platform/clock.ts";
import { begin } from "#tests/support/chase.ts";
import { holdEvent } from "#tests/support/events.ts";
import { testOnce } from "#tests/support/once.ts";
import { body, PASSWORD, startSite } from "#tests/support/site.ts";

async function office(env = {}) {
  const site = await startSite(env);
  await site.staff("admin");
  const overview = async (headers = {}) =>
    body(await (await site.logIn("admin")).get("/api/admin/overview", headers));
  const played = async () => (await overview()).days.filter(({ games }) => games > 0);
  return { site, overview, played };
}

async function finishGame(player) {
  body(await player.put((await begin(player)).path, { inputs: [[1, 0, 0, 0]] }));
}

test("games and players are counted by the site's day, and a past day outlasts its players", async () => {
  const { site, overview, played } = await office({ TIME_ZONE: "Asia/Tokyo" });
  const [ann, bob, guest] = [await site.signUp("ann"), await site.signUp("bob"), await site.guest()];
  for (const player of [ann, ann, bob, guest]) await finishGame(player);
  expect(await played()).toEqual([{ day: "2026-03-11", players: 3, games: 4 }]);
  body(await guest.post("/auth/login", { username: "ann", password: PASSWORD, keepGuestGames: true }));

  site.clock.advance(4 * HOUR);
  await finishGame(ann);
  const both = [
    { day: "2026-03-11", players: 2, games: 4 },
    { day: "2026-03-12", players: 1, games: 1 },
  ];
  expect(await played()).toEqual(both);
  await site.server.sweep();
  body(await bob.delete("/api/user/delete", { password: PASSWORD }));
  expect(await played()).toEqual(both);

  site.clock.advance(29 * DAY);
  const { days, members, storage } = await overview();
  expect([days.length, days[0], members]).toEqual([30, both[1], 2]);
  expect(storage.bytes).toBeGreaterThan(0);
  expect(storage.disk.free).toBeLessThan(storage.disk.size);
});

test("a crowded day is counted whole, before and after it is added up", async () => {
  const { site, played } = await office();
  const { store } = site.server.services;
  const day = "2026-03-11";
  const counts = range(1001).map((at) => ({ id: `${day}/${at}`, day, userId: String(at), games: 1000 }));
  await store.transaction("test", (tx) => tx.insertMany({ name: "playerDays", indexes: [] }, counts));
  expect(await played()).toEqual([{ day, players: 1001, games: 1_001_000 }]);
  site.clock.advance(DAY);
  await site.server.sweep();
  expect(await played()).toEqual([{ day, players: 1001, games: 1_001_000 }]);
  expect(await site.dump()).not.toContain("playerDays");
});

testOnce("the checklist and the warnings follow the site's state", async () => {
  const { site, overview } = await office({ IN_CONTAINER: "true" });
  const usage = vi.spyOn(site.server.services.store, "usage");
  usage.mockResolvedValue({ bytes: 1e6, disk: { size: 1e10, free: 1e9 } });
  const codes = async (headers) => (await overview(headers)).attention.map(({ code }) => code);
  expect(Object.values((await overview()).checklist)).toEqual(Array(5).fill(false));
  expect(await codes()).toEqual(["http/no-public-url"]);

  await site.signUp("ann");
  usage.mockResolvedValueOnce({ bytes: 1e6, disk: { size: 1e10, free: 1e8 } });
  expect(await codes({ "x-forwarded-for": "192.0.2.1" })).toEqual([
    "backup/none",
    "store/little-room",
    "http/untrusted-proxy",
    "http/no-public-url",
  ]);

  const admin = await site.logIn("admin");
  await holdEvent(site, admin);
  body(await admin.post("/api/admin/backup", { password: PASSWORD }));
  expect((await overview()).checklist).toEqual({
    name: false,
    logo: false,
    people: true,
    event: true,
    backups: true,
  });
  expect(await codes()).not.toContain("backup/none");
  site.clock.advance(8 * DAY);
  expect(await codes()).toContain("backup/none");
});
