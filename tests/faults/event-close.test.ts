import { setTimeout as sleep } from "node:timers/promises";
import { expect, onTestFinished, test, vi } from "vitest";
import { games } from "#features/solitaire/server/collections.ts";
import { range } from "#kernel/numbers.ts";
import { seededRandom } from "#kernel/random.ts";
import { movesUpTo } from "../support/events.ts";
import { serve } from "../support/process.ts";
import { atOnce, body, startSite } from "../support/site.ts";
import { mismatchesIn } from "../support/storage.ts";

const KILLS = Number(process.env.KILLS ?? 2);
const PLAYERS = 12;
const HOUR = 3_600_000;

test(`${KILLS} events that close under a kill, beside a second process, pay and award once`, {
  timeout: 90_000 * KILLS,
}, async () => {
  // The accounts come from a server in this process, whose passwords are quick to hash. It then stays out of it.
  const site = await startSite();
  site.clock.advance(Date.now() - site.clock.now() - HOUR);
  const [admin, players] = [
    await site.staff("admin"),
    await atOnce(PLAYERS, (at) => site.signUp(`player${at}`)),
  ];
  async function start() {
    const server = await serve(site.storage);
    onTestFinished(() => server.stop("SIGKILL"));
    return server;
  }
  const [survivor, random] = [await start(), seededRandom(Number(process.env.SEED ?? 1))];
  const read = async (path, token) => body(await survivor.send("GET", path, undefined, token));

  for (const _kill of range(KILLS)) {
    const victim = await start();
    const form = {
      title: "Cup",
      format: "solitaire",
      closesAt: new Date(Date.now() + HOUR),
      prizes: [100, 10],
    };
    const path = `/api/events/${body(await victim.send("POST", "/api/events", form, admin.token)).id}`;
    const serverOf = (at) => [victim, survivor][at % 2];
    const started = await atOnce(PLAYERS, (at) =>
      serverOf(at).send("POST", `${path}/attempts`, {}, players[at].token),
    );
    const { state } = await site.server.services.store.get(games, body(started[0]).gameId);
    const moves = movesUpTo(state, 1);
    await atOnce(PLAYERS, async (at) => {
      for (const move of moves)
        body(await serverOf(at).send("PUT", `/v1/game/${body(started[at]).gameId}`, move, players[at].token));
    });

    const closing = victim.send("POST", `${path}/close`, {}, admin.token).catch(() => {});
    await vi.waitUntil(async () => (await read(path)).status === "closed", { timeout: 60_000, interval: 1 });
    await sleep(random(60));
    await victim.stop("SIGKILL");
    await closing;
    await vi.waitUntil(async () => (await read(path)).final, { timeout: 80_000, interval: 100 });

    for (const { place, user } of (await read(`${path}/standings?size=100`)).items) {
      const { token } = players.find((player) => player.user.id === user.id);
      const isThis = (id) => path.endsWith(id);
      const paid = (await read("/api/wallet/ledger", token)).items.filter(({ reference }) =>
        isThis(reference),
      );
      expect(paid.map(({ amount }) => amount)).toEqual(form.prizes.slice(place - 1, place));
      const trophies = (await read(`/api/players/${user.username}/trophies`)).items.filter(({ eventId }) =>
        isThis(eventId),
      );
      expect(trophies.map((trophy) => trophy.place)).toEqual(place <= 3 ? [place] : []);
    }
    expect((await read(path)).players).toBe(PLAYERS);
  }
  expect(await mismatchesIn(site.storage)).toEqual([]);
});
