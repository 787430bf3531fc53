import { readdirSync } from "node:fs";
import { join } from "node:path";
import { MongoClient } from "mongodb";
import { afterAll, beforeAll, expect, test } from "vitest";
import { ratingOf } from "../support/carcool.ts";
import { ROOT } from "../support/checkout.ts";
import { DRAW } from "../support/deals.ts";
import { pitstop, serve } from "../support/process.ts";
import { asDriver, lobby, PIPIT, shopCar } from "../support/racer.ts";
import { clashes } from "../support/racer-clashes.ts";
import { signedUp } from "../support/says.ts";
import { atOnce, body, PASSWORD, statusCounts } from "../support/site.ts";
import { next, openSocket } from "../support/sockets.ts";
import { keepFirstTasks, mismatchesIn, newStorage } from "../support/storage.ts";

const ann = { username: "ann", password: PASSWORD };

// The tests share two processes, which start at the same moment on one empty database. Those that close the site come last.
const storage = newStorage();
let servers = [];
const either = (at) => servers[at % 2];
beforeAll(async () => {
  servers = await atOnce(2, () => serve(storage, { PLUGINS: join(ROOT, "examples/lowest") }));
  await keepFirstTasks(storage);
});
afterAll(async () => {
  for (const server of servers) await server.stop("SIGKILL");
  await storage.remove();
});

const signUp = async (username) => body(await either(0).send("POST", "/auth/signup", { ...ann, username }));
const logInAnn = async () => body(await either(0).send("POST", "/auth/login", ann));

test("eight equal sign-ups make one account, and nothing goes to the local disk", async () => {
  expect(statusCounts(await atOnce(8, (at) => either(at).send("POST", "/auth/signup", ann)))).toEqual({
    201: 1,
    409: 7,
  });
  expect(readdirSync(storage.folder)).toEqual([]);
});

test("the last use of an invitation goes to one of eight who try at both", async () => {
  const { token } = await logInAnn();
  await pitstop(storage, ["user", "role", "ann", "admin"]);
  const { code: invite } = body(await either(1).send("POST", "/api/admin/invites", { uses: 1 }, token));
  const join = (at) => either(at).send("POST", "/auth/signup", { ...ann, username: `pupil${at}`, invite });
  expect(statusCounts(await atOnce(8, join))).toEqual({ 201: 1, 403: 7 });
});

test("a move sent to both is played once, and the limit on games holds across both", async () => {
  const { token } = (await either(0).send("POST", "/auth/guest")).body;
  const deals = await atOnce(26, (at) => either(at).send("POST", "/v1/game", { draw: 1 }, token));
  expect(statusCounts(deals)).toEqual({ 201: 20, 409: 6 });

  const url = `/v1/game/${deals.find(({ status }) => status === 201).body.id}`;
  for (let version = 0; version < 5; version++) {
    const replies = await atOnce(20, (at) => either(at).send("PUT", url, { ...DRAW, version }, token));
    expect(replies.map(({ body }) => body.version)).toEqual(Array(20).fill(version + 1));
  }
  expect((await either(1).send("GET", url, undefined, token)).body.state.discard).toHaveLength(5);
});

test("an event, and then a logout, on one reach a socket on the other", async () => {
  const [one, other] = servers;
  const { token, deviceToken } = await signUp("eve");
  const socket = await openSocket(other.url, { auth: { token } });

  const heard = next(socket, "account:changed");
  await one.send("PUT", "/api/user/edit", { name: "Ann Lee" }, token);
  expect(await heard).toMatchObject({ name: "Ann Lee" });

  const closed = next(socket, "disconnect");
  await one.send("POST", "/auth/logout", {}, token);
  expect((await other.send("GET", "/api/user", undefined, token)).status).toBe(401);
  expect((await other.send("POST", "/auth/refresh", { deviceToken })).status).toBe(401);
  expect(await closed).toBe("io server disconnect");
});

test("failed logins count across both", async () => {
  await signUp("fay");
  const replies = await atOnce(16, (at) =>
    either(at).send("POST", "/auth/login", { username: "fay", password: "wrong" }),
  );
  expect(statusCounts(replies)).toEqual({ 401: 10, 429: 6 });
});

let drivers = 0;

/** A new driver, as seen through each process. */
async function driverOnBoth(name) {
  const login = await signUp(`${name}-${++drivers}`);
  return servers.map(({ send }) => {
    const by = (method) => (path, form) => send(method, path, form, login.token);
    return asDriver({ ...login, get: by("GET"), post: by("POST"), put: by("PUT") });
  });
}

test("both stock the shop once, thirty purchases buy one car, ten starts pay once, and the other hears", async () => {
  const [anns, [, bob]] = [await driverOnBoth("ann"), await driverOnBoth("bob")];
  expect(body(await bob.get("/shop/cars/all")).total).toBe(20);
  const { id } = await shopCar(bob, PIPIT);
  expect(statusCounts(await atOnce(30, (at) => anns[at % 2].post(`/shop/cars/${id}/buy`)))).toEqual({
    200: 1,
    409: 29,
  });
  body(await bob.buy());

  const socket = await openSocket(servers[1].url, { auth: { token: bob.token } });
  const race = await lobby([anns[0], bob]);
  const started = new Promise((resolve) =>
    socket.on("race:changed", (news) => news.status === "finished" && resolve(news)),
  );
  expect(statusCounts(await atOnce(10, (at) => anns[at % 2].act(race, "start")))).toEqual({ 200: 1, 409: 9 });
  expect((await started).ranking).toHaveLength(2);
  expect((await anns[0].profile()).money + (await bob.profile()).money).toBe(800 + 800 + 600 + 420);
});

test("requests that cross between the two leave a legal state", async () => {
  for (const [at, clash] of [...Object.values(clashes), ...Object.values(clashes)].entries()) {
    const [[ann], [bob, bobElsewhere]] = await Promise.all(
      ["ann", "bob"].map((name) => driverOnBoth(name + at)),
    );
    for (const driver of [ann, bob]) body(await driver.buy());
    await clash({ ann, bob, bobElsewhere });
  }
});

test("a job that is due pays once, though both find it", async () => {
  const anns = await driverOnBoth("ann");
  body(await anns[0].put("/jobs/wash"));
  const client = await MongoClient.connect(storage.env.DB_URL);
  await client
    .db()
    .collection("drivers")
    .updateOne({ _id: anns[0].user.id }, { $set: { busyUntil: 1 } });
  await client.close();
  await atOnce(12, (at) => anns[at % 2].profile());
  expect((await anns[1].ledger()).map(({ amount }) => amount).sort()).toEqual([2000, 90]);
});

test("a reward that is claimed of both pays once, one job is begun, and the books add up", async () => {
  const [anns, [, bob]] = [await driverOnBoth("ann"), await driverOnBoth("bob")];
  for (const driver of [anns[0], bob]) body(await driver.buy());
  body(await anns[1].act(await lobby([anns[0], bob]), "start"));
  const { challenges } = body(await anns[1].get("/api/challenges"));
  const { id, reward } = challenges.find(({ key }) => key === "racer");
  const { money } = await anns[0].profile();
  const claims = await atOnce(8, (at) =>
    anns[at % 2].post(`/api/challenges/${encodeURIComponent(id)}/claim`),
  );
  expect(statusCounts(claims)).toEqual({ 200: 1, 409: 7 });
  expect((await anns[1].profile()).money).toBe(money + reward);

  expect(statusCounts(await atOnce(8, (at) => anns[at % 2].put("/jobs/wash")))).toEqual({ 200: 1, 409: 7 });
  expect(await mismatchesIn(storage)).toEqual([]);
});

test("first ratings of one car, sent to both at once, make one car", async () => {
  const members = await atOnce(6, (at) => driverOnBoth(`member${at}`));
  for (const model of ["One", "Two", "Three"]) {
    const replies = await atOnce(12, (at) =>
      members[at >> 1][at % 2].post("/api/newrating", ratingOf("Acme", model, at >> 1)),
    );
    expect(statusCounts(replies)).toEqual({ 201: 6, 409: 6 });
  }
  const { items } = body(await members[0][0].get("/api/cars"));
  expect(items.map(({ ratingCount, average }) => [ratingCount, average.totalScore])).toEqual(
    Array(3).fill([6, 25]),
  );
});

test("a duel runs between players on the two", async () => {
  const [ann, bob] = await Promise.all(["gus", "hal"].map((name, at) => signedUp(servers[at].url, name)));
  const { code } = await ann.send("duel:create", { set: "classic" });
  await bob.send("duel:join", { code });
  const [round, same] = await Promise.all([ann, bob].map((player) => player.hear("round")));
  expect(same.sequence).toEqual(round.sequence);
  await Promise.all([ann, bob].map((player) => player.hear("clear")));
  await ann.send("game:answer", { round: 1, text: round.sequence[0] });
  await bob.hear("opponent", ({ state }) => state === "answered");
  await bob.send("game:answer", { round: 1, text: "r r" });
  expect([(await ann.hear("game:over")).outcome, (await bob.hear("game:over")).outcome]).toEqual([
    "won",
    "lost",
  ]);
});

test("both agree on the daily deal, when it is first asked of both at once", async () => {
  const { token } = await signUp("dee");
  const replies = await atOnce(8, (at) =>
    either(at).send("POST", "/v1/game", { draw: 3, deal: "daily" }, token),
  );
  expect(new Set(replies.map((reply) => JSON.stringify(body(reply).state))).size).toBe(1);
  expect(replies.filter(({ body }) => body.ranked)).toHaveLength(1);
});

test("a plug-in's match is played on both, and its files have one address", async () => {
  const { token } = await signUp("pat");
  const { id, code } = body(await either(0).send("POST", "/api/parties", {}, token));
  const players = await atOnce(3, async (at) =>
    body(await either(at).send("POST", "/api/parties/join", { code, nickname: `Player ${at}` })),
  );
  const { matchId } = body(
    await either(1).send("POST", `/api/parties/${id}/rounds`, { format: "lowest" }, token),
  );
  const path = `/api/matches/${matchId}`;
  for (const [at, value] of [1, 1, 4].entries())
    body(
      await either(at).send("POST", `${path}/actions`, { step: 0, action: "pick", value }, players[at].token),
    );
  const [one, other] = await atOnce(2, async (at) => ({
    view: body(await either(at).send("GET", path, undefined, token)).view,
    url: body(await either(at).send("GET", "/api/formats")).items.at(-1).plugin.url,
  }));
  expect(one.view).toEqual({ picked: null, winner: players[2].userId, number: 4 });
  expect(other).toEqual(one);
});

test("a site made private on one shuts out a guest, and their socket, on the other", async () => {
  const [one, other] = servers;
  const { token } = await logInAnn();
  const guest = (await other.send("POST", "/auth/guest")).body.token;
  const closed = next(await openSocket(other.url, { auth: { token: guest } }), "disconnect");

  body(await one.send("PUT", "/api/admin/site", { name: "Room 12", private: true }, token));
  expect(await closed).toBe("io server disconnect");
  expect((await other.send("GET", "/api/site")).body.name).toBe("Room 12");
  for (const [caller, status] of [
    [undefined, 401],
    [guest, 401],
    [token, 200],
  ])
    expect((await other.send("GET", "/api/leaderboards", undefined, caller)).status).toBe(status);
});

test("both stop in good order", async () => {
  expect(await atOnce(2, (at) => either(at).stop())).toEqual([0, 0]);
});
