import { expect, test, vi } from "vitest";
import { allFeatures } from "#app/parts.ts";
import { drivers } from "#features/racer/server/collections.ts";
import { games as saysGames } from "#features/socket-says/server/collections.ts";
import { startGame } from "#features/socket-says/server/play.ts";
import { games } from "#features/solitaire/server/collections.ts";
import { range } from "#kernel/numbers.ts";
import { DAY } from "#platform/clock.ts";
import { BATCH } from "#platform/store/batches.ts";
import { users } from "#site/accounts/server/collections.ts";
import { saysClient } from "./support/says.ts";
import { body, PASSWORD, startSite } from "./support/site.ts";
import { next, openSocket } from "./support/sockets.ts";

const change = (site, work) => site.server.services.store.transaction("test", work);

test("a bad record stops no sweep: of jobs, of games, or of deleted accounts", async () => {
  const broken = new Set();
  const part = {
    name: "brittle",
    position: 9,
    deleteAccount: async (_services, id) => broken.has(id) && Promise.reject(new Error("bad")),
  };
  const site = await startSite({ LOG_LEVEL: "silent" }, { features: [...allFeatures, part] });
  const { services } = site.server;
  const [members, guests, played] = [[], [], []];
  for (const name of ["ann", "bob"]) {
    const member = await site.signUp(name);
    body(await member.put(`/jobs/${body(await member.get("/jobs/all")).items[0].id}`));
    played.push((await startGame(services, member.user.id, { set: "classic", goal: 8 })).id);
    members.push(member.user.id);
    guests.push((await site.guest()).user.id);
    site.clock.advance(1);
  }
  guests.sort();
  broken.add(guests[0]);
  await change(site, async (tx) => {
    await tx.update(drivers, { id: members[0] }, { set: { job: { money: -1e9 } } });
    await tx.update(saysGames, { id: played[0] }, { set: { players: null } });
    for (const id of guests) await tx.update(users, { id }, { set: { status: "leaving" } });
  });
  site.clock.advance(DAY);
  await site.server.sweep();

  const each = (collection, ids, read) =>
    Promise.all(ids.map(async (id) => read(await services.store.get(collection, id))));
  expect(await each(drivers, members, ({ job }) => !job)).toEqual([false, true]);
  expect(await each(saysGames, played, ({ isOver }) => isOver)).toEqual([false, true]);
  expect(await each(users, guests, (user) => !user)).toEqual([false, true]);
});

test("the sweep closes the sockets of expired sessions in every namespace, and no others", async () => {
  const site = await startSite();
  const url = await site.listen();
  const connect = async ({ token }) => {
    const says = saysClient(url, { token });
    await says.hear("prompt:menu");
    return [await openSocket(url, { auth: { token } }), says.socket];
  };
  const expiring = await connect(await site.signUp("ann"));
  site.clock.advance(DAY);
  const staying = await connect(await site.signUp("bob"));
  const closed = expiring.map((socket) => next(socket, "disconnect"));
  await site.server.sweep();
  expect(await Promise.all(closed)).toEqual(["io server disconnect", "io server disconnect"]);
  expect(await staying[1].emitWithAck("scores", { set: "classic" })).toMatchObject({ ok: true });
  expect(staying[0].connected).toBe(true);
});

test("a guest's many games move to the account in transactions of a bounded size", async () => {
  const site = await startSite();
  const { store } = site.server.services;
  const [ann, guest] = [await site.signUp("ann"), await site.guest()];
  const game = await store.get(games, body(await guest.post("/v1/game", { draw: 1 })).id);
  await change(site, async (tx) => {
    for (const at of range(2 * BATCH)) await tx.insert(games, { ...game, id: `copy${at}` });
  });
  const [transaction, moved] = [store.transaction, []];
  vi.spyOn(store, "transaction").mockImplementation(async (key, work) => {
    const result = await transaction(key, work);
    moved.push(await store.count(games, { userId: ann.user.id }, 1000));
    return result;
  });
  body(await guest.post("/auth/login", { username: "ann", password: PASSWORD, keepGuestGames: true }));
  expect([...new Set(moved)]).toEqual([0, BATCH, 2 * BATCH, 2 * BATCH + 1]);
});
