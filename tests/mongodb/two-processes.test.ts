import { readdirSync } from "node:fs";
import { MongoClient } from "mongodb";
import { expect, test } from "vitest";
import { ratingOf } from "../support/carcool.ts";
import { DRAW } from "../support/deals.ts";
import { pitstop } from "../support/process.ts";
import { asDriver, lobby, PIPIT, shopCar } from "../support/racer.ts";
import { clashes } from "../support/racer-clashes.ts";
import { signedUp } from "../support/says.ts";
import { atOnce, body, PASSWORD, statusCounts } from "../support/site.ts";
import { next, openSocket } from "../support/sockets.ts";
import { keepFirstTasks } from "../support/storage.ts";
import { workplace } from "../support/workplace.ts";

const ann = { username: "ann", password: PASSWORD };

/** Two processes that start at the same moment on one empty database. */
async function twins(env) {
  const { storage, start } = workplace();
  const servers = await Promise.all([start(env), start(env)]);
  return { storage, servers, either: (at) => servers[at % 2] };
}

test("eight equal sign-ups make one account, and nothing goes to the local disk", async () => {
  const { storage, either } = await twins();
  expect(statusCounts(await atOnce(8, (at) => either(at).send("POST", "/auth/signup", ann)))).toEqual({
    201: 1,
    409: 7,
  });
  expect(readdirSync(storage.folder)).toEqual([]);
});

test("the last use of an invitation goes to one of eight who try at both", async () => {
  const { storage, either } = await twins();
  const { token } = body(await either(0).send("POST", "/auth/signup", ann));
  await pitstop(storage, ["user", "role", "ann", "admin"]);
  const { code: invite } = body(await either(1).send("POST", "/api/admin/invites", { uses: 1 }, token));
  const join = (at) => either(at).send("POST", "/auth/signup", { ...ann, username: `pupil${at}`, invite });
  expect(statusCounts(await atOnce(8, join))).toEqual({ 201: 1, 403: 7 });
});

test("a move sent to both is played once, and the limit on games holds across both", async () => {
  const { either } = await twins();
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
  const [one, other] = (await twins()).servers;
  const { token, deviceToken } = (await one.send("POST", "/auth/signup", ann)).body;
  const socket = await openSocket(other.url, { auth: { token } });

  const heard = next(socket, "account:changed");
  await one.send("PUT", "/api/user/edit", { name: "Ann Lee" }, token);
  expect(await heard).toMatchObject({ name: "Ann Lee" });

  const closed = next(socket, "disconnect");
  await one.send("POST", "/auth/logout", {}, token);
  expect((await other.send("GET", "/api/user", undefined, token)).status).toBe(401);
  expect((await other.send("POST", "/auth/refresh", { deviceToken })).status).toBe(401);
  expect(await closed).toBe("io server disconnect");
  expect([await one.stop(), await other.stop()]).toEqual([0, 0]);
});

test("failed logins count across both", async () => {
  const { either } = await twins();
  await either(0).send("POST", "/auth/signup", ann);
  const replies = await atOnce(16, (at) =>
    either(at).send("POST", "/auth/login", { ...ann, password: "wrong" }),
  );
  expect(statusCounts(replies)).toEqual({ 401: 10, 429: 6 });
});

/** A new driver, as seen through each process. */
async function driverOnBoth(servers, username) {
  const login = (await servers[0].send("POST", "/auth/signup", { username, password: PASSWORD })).body;
  return servers.map(({ send }) => {
    const by = (method) => (path, form) => send(method, path, form, login.token);
    return asDriver({ ...login, get: by("GET"), post: by("POST"), put: by("PUT") });
  });
}

test("both stock the shop once, thirty purchases buy one car, ten starts pay once, and the other hears", async () => {
  const { servers } = await twins();
  const [anns, [, bob]] = [await driverOnBoth(servers, "ann"), await driverOnBoth(servers, "bob")];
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
  const { servers } = await twins({ RATE_LIMIT_SCALE: "100" });
  for (const [at, clash] of [...Object.values(clashes), ...Object.values(clashes)].entries()) {
    const [[ann], [bob, bobElsewhere]] = await Promise.all(
      ["ann", "bob"].map((name) => driverOnBoth(servers, name + at)),
    );
    for (const driver of [ann, bob]) body(await driver.buy());
    await clash({ ann, bob, bobElsewhere });
  }
});

test("a job that is due pays once, though both find it", async () => {
  const { servers, storage } = await twins();
  const anns = await driverOnBoth(servers, "ann");
  body(await anns[0].put("/jobs/wash"));
  const client = await MongoClient.connect(storage.env.DB_URL);
  await client
    .db()
    .collection("drivers")
    .updateMany({}, { $set: { busyUntil: 1 } });
  await client.close();
  await atOnce(12, (at) => anns[at % 2].profile());
  expect((await anns[1].ledger()).map(({ amount }) => amount).sort()).toEqual([2000, 90]);
});

test("a reward that is claimed of both pays once, one job is begun, and the books add up", async () => {
  const { servers, storage } = await twins();
  await keepFirstTasks(storage);
  const [anns, [, bob]] = [await driverOnBoth(servers, "ann"), await driverOnBoth(servers, "bob")];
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
  expect(await pitstop(storage, ["check"])).toMatchObject({ code: 0 });
});

test("first ratings of one car, sent to both at once, make one car", async () => {
  const { servers } = await twins();
  const members = await atOnce(6, (at) => driverOnBoth(servers, `member${at}`));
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
  const { servers } = await twins();
  const [ann, bob] = await Promise.all(["ann", "bob"].map((name, at) => signedUp(servers[at].url, name)));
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
  const { either } = await twins();
  const { token } = (await either(0).send("POST", "/auth/signup", ann)).body;
  const replies = await atOnce(8, (at) =>
    either(at).send("POST", "/v1/game", { draw: 3, deal: "daily" }, token),
  );
  expect(new Set(replies.map((reply) => JSON.stringify(body(reply).state))).size).toBe(1);
  expect(replies.filter(({ body }) => body.ranked)).toHaveLength(1);
});

test("a site made private on one shuts out a guest, and their socket, on the other", async () => {
  const { storage, servers } = await twins();
  const [one, other] = servers;
  const { token } = (await one.send("POST", "/auth/signup", ann)).body;
  await pitstop(storage, ["user", "role", "ann", "admin"]);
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
