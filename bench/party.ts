import { setTimeout as sleep } from "node:timers/promises";
import { io, type Socket } from "socket.io-client";
import { must } from "#kernel/must.ts";
import { range } from "#kernel/numbers.ts";
import { newId } from "#platform/ids.ts";
import type { Live, PartyView, RoundView } from "#play/parties/contract.ts";
import { startReplicaSet } from "#tests/support/mongod.ts";
import { findMongod } from "../scripts/programs.mjs";
import { playScript, request, until } from "./load.ts";
import { type Bench, startPitstop } from "./processes.ts";
import { percentile, type Row } from "./report.ts";

const PLAYERS = 100;
/** One a second: the whole stock, a card at a time. */
const MOVES = 24;
const LAST_MOVE_WITHIN_MS = 5000;
const TARGET_MS = 250;

async function watch(
  url: string,
  auth: object,
  partyId: string,
): Promise<{ socket: Socket; stop(): Promise<Socket> }> {
  const socket = io(url, { transports: ["websocket"], forceNew: true, reconnection: false, auth });
  const reply = await socket.timeout(10_000).emitWithAck("party:watch", { partyId, brief: true });
  if (!reply.ok) throw new Error(`Watching got ${JSON.stringify(reply)}`);
  return { socket, stop: async () => socket.close() };
}

/**
 * Seats a party and opens a round. What it gives plays that round, and gives for every move the milliseconds from
 * sending it until the screen's socket has heard of it.
 */
export async function openRound(
  { own }: Bench,
  url: string,
  moves = MOVES,
): Promise<() => Promise<number[]>> {
  const host = await request<{ token: string }>(`${url}/auth/signup`, {
    body: { username: `host${newId()}`.slice(0, 16), password: "correct horse" },
  });
  const { id, code, screenUrl } = await request<PartyView>(`${url}/api/parties`, {
    body: {},
    token: host.token,
  });
  const screen = await own(watch(url, { screen: screenUrl.split("/").at(-1) }, id));
  const players = new Map<string, { token: string; unseen: number[]; shown: number }>();
  for (const at of range(PLAYERS)) {
    const { token, userId } = await request<{ token: string; userId: string }>(`${url}/api/parties/join`, {
      body: { code, nickname: `Player ${at}` },
    });
    await own(watch(url, { token }, id));
    players.set(userId, { token, unseen: [], shown: 0 });
  }

  const times: number[] = [];
  screen.socket.on("party:live", (live: Live) => {
    const now = performance.now();
    for (const { userId, progress } of live.players) {
      const player = must(players.get(userId));
      for (; player.shown < (progress?.moves ?? 0); player.shown++)
        times.push(now - must(player.unseen.shift()));
    }
  });

  const rounds = `${url}/api/parties/${id}/rounds`;
  const { startsAt } = await request<RoundView>(rounds, {
    body: { format: "solitaire", options: { draw: 1 } },
    token: host.token,
  });
  await sleep(Date.parse(startsAt) - Date.now() + 10);
  const seated = await Promise.all(
    [...players.values()].map(async ({ token, unseen }) => {
      const { gameId } = await request<{ gameId: string }>(`${rounds}/current/attempt`, { body: {}, token });
      return { token, unseen, path: `/v1/game/${gameId}` };
    }),
  );

  const bodies = range(moves).map((version) =>
    JSON.stringify({ cards: [], src: "draw", dst: "discard", version }),
  );
  return async () => {
    const start = performance.now() + 200;
    await Promise.all(
      seated.map(({ token, path, unseen }, at) =>
        playScript(url, { token, path, bodies }, async (version) => {
          await until(start + 1000 * (version + at / PLAYERS));
          unseen.push(performance.now());
        }),
      ),
    );
    const deadline = performance.now() + LAST_MOVE_WITHIN_MS;
    while (times.length < PLAYERS * moves) {
      if (performance.now() > deadline)
        throw new Error(`Only ${times.length} of ${PLAYERS * moves} moves reached the screen.`);
      await sleep(50);
    }
    return times;
  };
}

async function measureOn(bench: Bench, what: string, env: NodeJS.ProcessEnv): Promise<Row> {
  const { url } = await bench.own(startPitstop(env));
  const times = await (await openRound(bench, url))();
  const p99 = percentile(times, 0.99);
  return {
    what,
    measured: `median of ${percentile(times, 0.5).toFixed(0)} ms, p99 of ${p99.toFixed(0)} ms, over ${times.length} moves`,
    target: { words: `p99 at most ${TARGET_MS} ms`, isMet: p99 <= TARGET_MS },
  };
}

export async function measureParty(bench: Bench): Promise<Row[]> {
  const what = `From a move to a party's screen, with ${PLAYERS} players moving once a second`;
  const sqlite = await measureOn(bench, `${what}, on SQLite`, bench.newStore());
  if (!findMongod())
    return [sqlite, { what: `${what}, on MongoDB`, measured: "nothing, since there is no mongod on PATH" }];
  const { url } = await bench.own(startReplicaSet().then((set) => ({ ...set, stop: set.remove })));
  return [sqlite, await measureOn(bench, `${what}, on MongoDB`, { DB_URL: url })];
}
