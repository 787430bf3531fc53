import { setTimeout as sleep } from "node:timers/promises";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { DRAW, TURN_OVER } from "../support/deals.ts";
import { freePort, startMongod, startReplicaSet } from "../support/mongod.ts";
import { testForRelease } from "../support/once.ts";
import { pitstop } from "../support/process.ts";
import { atOnce, refused } from "../support/site.ts";
import { next, openSocket } from "../support/sockets.ts";
import { oneLine, workplace } from "../support/workplace.ts";

const REST_MS = 25;
const PATIENCE = { timeout: 90_000, interval: 100 };
vi.setConfig({ testTimeout: 240_000 });

async function twoServersOn(size) {
  const set = await startReplicaSet(size);
  onTestFinished(set.remove);
  const { start } = workplace("sqlite");
  const env = { DB_URL: `${set.url}/?replicaSet=rs0`, RATE_LIMIT_SCALE: "100" };
  return { set, servers: await Promise.all([start(env), start(env)]) };
}

/**
 * Six players who go round their draw piles until told to stop, sending a move again when it gets a 503.
 * Half of them send no version, so that only the store stands between a retry inside the server and a double move.
 */
async function startPlayers(servers) {
  const tally = { acknowledged: 0, unavailable: 0 };
  let isStopping = false;
  const players = await atOnce(6, async (at) => {
    const server = servers[at % 2];
    const { token } = (await server.send("POST", "/auth/guest")).body;
    const url = `/v1/game/${(await server.send("POST", "/v1/game", { draw: 1 }, token)).body.id}`;
    const send = (method, path, body = undefined) => server.send(method, url + path, body, token);

    async function play() {
      let version = 0;
      let isInDoubt = false;
      while ((!isStopping || isInDoubt) && version < 4000) {
        const move = version % 25 === 24 ? TURN_OVER : DRAW;
        const reply = await send("PUT", "", at < 3 || isInDoubt ? { ...move, version } : move);
        isInDoubt = reply.status === 503;
        tally[isInDoubt ? "unavailable" : "acknowledged"]++;
        if (!isInDoubt) expect(reply).toMatchObject({ status: 200, body: { version: ++version } });
        await sleep(REST_MS);
      }
      const { body } = await send("GET", "/history?sort=desc&size=1");
      expect(body).toMatchObject({ total: version + 1, items: [{ version }] });
      expect(body.items[0].state.discard).toHaveLength(version % 25);
    }
    return { play };
  });
  const playing = Promise.all(players.map(({ play }) => play()));

  return {
    tally,
    async moreMoves() {
      const goal = tally.acknowledged + 60;
      await Promise.race([playing, vi.waitUntil(() => tally.acknowledged >= goal, PATIENCE)]);
    },
    /** Checks that each game holds exactly the moves that were acknowledged. */
    stopAndCheck() {
      isStopping = true;
      return playing;
    },
  };
}

testForRelease(
  "while mongod is dead or frozen requests get a 503, and then the site is back with every move and its sockets",
  async () => {
    const { set, servers } = await twoServersOn(1);
    const [mongod] = set.nodes;
    const { token } = (await servers[0].send("POST", "/auth/guest")).body;
    const socket = await openSocket(servers[1].url, { auth: { token } });
    const players = await startPlayers(servers);

    for (const [fail, mend] of [
      [mongod.kill, mongod.start],
      [() => mongod.signal("SIGSTOP"), () => mongod.signal("SIGCONT")],
    ]) {
      await players.moreMoves();
      await fail();
      const replies = await Promise.all([
        servers[0].send("GET", "/healthz"),
        servers[1].send("POST", "/auth/guest"),
      ]);
      expect(replies).toMatchObject(Array(2).fill(refused(503, "store/unavailable")));
      await mend();
    }
    await players.moreMoves();
    await players.stopAndCheck();
    expect(players.tally.unavailable).toBeGreaterThan(0);

    const names = [];
    socket.on("account:changed", ({ name }) => names.push(name));
    const rename = (name) => servers[0].send("PUT", "/api/user/edit", { name }, token);
    await vi.waitUntil(async () => (await rename("early")) && names.length > 0, PATIENCE);
    for (const name of ["once", "last"]) {
      await rename(name);
      await vi.waitUntil(() => names.includes(name), PATIENCE);
      await servers[1].send("GET", "/healthz");
    }
    expect(names.filter((name) => name !== "early")).toEqual(["once", "last"]);

    const closed = next(socket, "disconnect");
    await servers[0].send("POST", "/auth/logout", {}, token);
    await vi.waitUntil(() => socket.disconnected, { timeout: 20_000 });
    expect(await closed).toBe("io server disconnect");
  },
);

testForRelease("on three nodes, a primary that steps down, or dies, loses and doubles nothing", async () => {
  const { set, servers } = await twoServersOn(3);
  const players = await startPlayers(servers);
  await players.moreMoves();
  const first = await set.primary();
  await first.command({ replSetStepDown: 20 });
  await players.moreMoves();
  const second = await set.primary();
  expect(second).not.toBe(first);
  await second.kill();
  await players.moreMoves();
  await players.stopAndCheck();
});

describe("the start stops with one line that shows no password", () => {
  async function expectRefusal(DB_URL, pattern) {
    const result = await pitstop(workplace("sqlite").storage, ["serve"], { env: { DB_URL, PORT: "0" } });
    expect(result).toMatchObject(oneLine(pattern));
    expect(result.stdout + result.stderr).not.toMatch(/hunter|4711/);
  }

  test.each([
    ["postgres://ann:hunter2@127.0.0.1/db", "DB_URL must be a mongodb"],
    ["mongodb://ann:hunter2:x@127.0.0.1/db", "percent-encoded"],
    ["mongodb://ann:hunter2@127.0.0.1:port/db", "not a valid MongoDB URL"],
    ["mongodb://ann:4711/hunter2@127.0.0.1/db", "percent-encoded"],
    ["mongodb://ann:x@hunter2@127.0.0.1/db", "percent-encoded"],
  ])("for the URL %s", expectRefusal);

  test("for a server that cannot be reached", async () => {
    const host = `127.0.0.1:${await freePort()}`;
    await expectRefusal(
      `mongodb://ann:hunter2@${host}`,
      `Cannot reach a MongoDB primary at mongodb://${host}/pitstop`,
    );
  });

  test("for a wrong login", () =>
    expectRefusal(process.env.TEST_MONGODB.replace("//", "//ann:hunter2@"), "refused the login"));

  test.each([
    ["a standalone server", [], ""],
    ["a standalone server named as a set", [], "?replicaSet=rs0"],
    ["a set that was never initiated", ["--replSet", "rs0"], ""],
  ])("for %s", async (_, flags, options) => {
    const mongod = await startMongod(flags);
    onTestFinished(mongod.remove);
    await expectRefusal(`mongodb://${mongod.host}/${options}`, "not a replica set.*--replSet rs0");
  });
});
