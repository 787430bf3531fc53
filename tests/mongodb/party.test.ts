import { expect, test, vi } from "vitest";
import { DRAW } from "../support/deals.ts";
import { until } from "../support/parties.ts";
import { pitstop } from "../support/process.ts";
import { atOnce, body, PASSWORD, statusCounts } from "../support/site.ts";
import { openSocket } from "../support/sockets.ts";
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
  expect((await scored).players.map(({ points }) => points)).toEqual(Array(6).fill(100));
  expect(await pitstop(storage, ["check"])).toMatchObject({ code: 0 });
});
