import { readdirSync } from "node:fs";
import { expect, test } from "vitest";
import { DRAW } from "../support/deals.ts";
import { atOnce, PASSWORD, statusCounts } from "../support/site.ts";
import { next, openSocket } from "../support/sockets.ts";
import { workplace } from "../support/workplace.ts";

const ann = { username: "ann", password: PASSWORD };

/** Two processes that start at the same moment on one empty database. */
async function twins() {
  const { storage, start } = workplace();
  const servers = await Promise.all([start(), start()]);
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
