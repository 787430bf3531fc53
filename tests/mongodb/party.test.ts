import { expect, test, vi } from "vitest";
import { DRAW } from "../support/deals.ts";
import { testForRelease } from "../support/once.ts";
import { until } from "../support/parties.ts";
import { atOnce, body, PASSWORD, statusCounts } from "../support/site.ts";
import { openSocket } from "../support/sockets.ts";
import { mismatchesIn } from "../support/storage.ts";
import { workplace } from "../support/workplace.ts";

test("a party spread over two processes is one room, and outlives the process of its host", async () => {
  const { storage, start } = workplace();
  const [one, other] = await Promise.all([start(), start()]);
  const either = (at) => [one, other][at % 2];
  const host = body(await one.send("POST", "/auth/signup", { username: "host", password: PASSWORD })).token;
  const { id, code, screenUrl } = body(await one.send("POST", "/api/parties", {}, host));
  const path = `/api/parties/${id}`;
  const screen = await openSocket(other.url, {
    auth: { screen: screenUrl.split("/").at(-1) },
    transports: ["polling"],
  });
  await screen.emitWithAck("party:watch", {});

  const full = until(
    screen,
    "party:changed",
    ({ players }) => players.length === 6 && players.every((each) => each.connected),
  );
  const joins = await atOnce(12, (at) =>
    either(at).send("POST", "/api/parties/join", { code, nickname: `P${at >> 1}` }),
  );
  expect(statusCounts(joins)).toEqual({ 200: 6, 409: 6 });
  await full;
  const players = joins.filter(({ status }) => status === 200).map(body);

  const phone = await openSocket(one.url, { auth: { token: players[0].token } });
  await phone.emitWithAck("party:watch", { partyId: id });
  const moving = setInterval(() => phone.emit("party:position", { position: [7] }), 160);
  expect((await until(screen, "party:positions", () => true)).players).toEqual([[players[0].userId, [7]]]);
  clearInterval(moving);
  phone.close();

  const rounds = await atOnce(2, (at) =>
    either(at).send("POST", `${path}/rounds`, { format: "solitaire" }, host),
  );
  expect(statusCounts(rounds)).toEqual({ 201: 1, 409: 1 });
  const attempt = (server, { token }) => server.send("POST", `${path}/rounds/current/attempt`, {}, token);
  await vi.waitUntil(async () => (await attempt(one, players[0])).status < 300, {
    timeout: 30_000,
    interval: 200,
  });
  const moved = until(screen, "party:live", (live) =>
    live.players.every(({ progress }) => progress?.moves === 1),
  );
  const games = await atOnce(6, async (at) => {
    const game = `/v1/game/${body(await attempt(either(at), players[at])).gameId}`;
    body(await either(at).send("PUT", game, DRAW, players[at].token));
    return game;
  });
  await moved;

  await one.stop("SIGKILL");
  const scored = until(screen, "party:changed", ({ rounds }) => rounds[0].final);
  await atOnce(6, async (at) =>
    body(await other.send("POST", `${games[at]}/give-up`, {}, players[at].token)),
  );
  // Nobody has scored.
  expect((await scored).rounds[0].standings).toMatchObject(Array(6).fill({ place: null, points: 0 }));
  expect(await mismatchesIn(storage)).toEqual([]);
});

testForRelease(
  "five parties of 60 join and start at once on two processes, and a sixth holds no more than 1,000",
  async () => {
    const { start } = workplace();
    const servers = await Promise.all([start(), start()]);
    const post = (at, path, form, token = undefined) => servers[at % 2].send("POST", path, form, token);
    const host = body(await post(0, "/auth/signup", { username: "host", password: PASSWORD })).token;
    const parties = [];
    for (let count = 0; count < 6; count++) parties.push(body(await post(0, "/api/parties", {}, host)));
    const join = (at, { code }) => post(at, "/api/parties/join?brief=true", { code, nickname: `P${at}` });

    const joins = await atOnce(300, (at) => join(at, parties[at % 5]));
    expect(statusCounts(joins)).toEqual({ 200: 300 });
    const rounds = await atOnce(5, async (at) =>
      body(await post(at, `/api/parties/${parties[at].id}/rounds`, { format: "solitaire" }, host)),
    );
    // This fills the countdown.
    expect(statusCounts(await atOnce(104, (at) => join(at, parties[5])))).toEqual({ 200: 104 });
    for (let from = 104; from < 904; from += 100)
      expect(statusCounts(await atOnce(100, (at) => join(from + at, parties[5])))).toEqual({ 200: 100 });
    expect(statusCounts(await atOnce(100, (at) => join(904 + at, parties[5])))).toEqual({ 200: 96, 409: 4 });
    await vi.waitUntil(() => rounds.every(({ startsAt }) => Date.now() > Date.parse(startsAt)), 10_000);
    const starts = await atOnce(300, (at) =>
      post(at, `/api/parties/${parties[at % 5].id}/rounds/current/attempt`, {}, body(joins[at]).token),
    );
    expect(statusCounts(starts)).toEqual({ 201: 300 });
  },
  120_000,
);
