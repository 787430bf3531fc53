import { setTimeout as sleep } from "node:timers/promises";
import { io, type Socket } from "socket.io-client";
import { allFeatures } from "#app/parts.ts";
import { arena } from "#features/chase/rules/arena/game.ts";
import type { State } from "#features/chase/rules/arena/state.ts";
import { UNIT } from "#features/chase/rules/classic/tuning.ts";
import type { LiveGame } from "#kernel/live-game.ts";
import { must } from "#kernel/must.ts";
import { range, sum } from "#kernel/numbers.ts";
import { seededRandom } from "#kernel/random.ts";
import { newId } from "#platform/ids.ts";
import { LiveSession } from "#play/live/session.ts";
import { fromNumbers } from "#play/live/snapshot.ts";
import { createDeltaDecoder } from "#play/live/varints.ts";
import type { PartyView, RoundView } from "#play/parties/contract.ts";
import { startReplicaSet } from "#tests/support/mongod.ts";
import { startValkey } from "#tests/support/valkey.ts";
import { findMongod, findValkey } from "../../scripts/programs.mjs";
import { request } from "../load.ts";
import { type Bench, type Measured, onBench, startPitstop } from "../processes.ts";
import { percentile, type Row } from "../report.ts";
import { LightPhone, randomControls, startDelayingProxy, startPlaying } from "./phones.ts";

const ROOMS = 10;
/** Two servers, MongoDB and the phones share the cores there. */
const RELAYED_ROOMS = 3;
const SEATS = 12;
/** The countdown, and time for the compiler. */
const WARM_UP_MS = 6000;
const SECONDS = 10;
const METRICS_TOKEN = "a-token-for-the-benchmark";
const SETTINGS = { METRICS_TOKEN, RATE_LIMIT_SCALE: "10" };
const TARGETS = { latenessMs: 8, kilobytes: 12 };

const random = seededRandom(1);
const GAMES = allFeatures.flatMap(({ formats = [] }) =>
  formats.flatMap(({ liveRooms }) => liveRooms?.game ?? []),
);

/** Gives a function that starts the party's round, and its guests' tokens. */
async function seatParty(
  url: string,
  size: number,
): Promise<{ tokens: string[]; start(game: LiveGame): Promise<string> }> {
  const host = await request<{ token: string }>(`${url}/auth/signup`, {
    body: { username: `host${newId().slice(-10)}`, password: "correct horse" },
  });
  const { id, code } = await request<PartyView>(`${url}/api/parties`, { body: {}, ...host });
  const tokens: string[] = [];
  for (const at of range(size))
    tokens.push(
      (
        await request<{ token: string }>(`${url}/api/parties/join?brief=true`, {
          body: { code, nickname: `Player ${at}` },
        })
      ).token,
    );
  return {
    tokens,
    start: async ({ id: format }) =>
      (await request<RoundView>(`${url}/api/parties/${id}/rounds`, { body: { format }, ...host })).id,
  };
}

async function openSocket({ own }: Bench, url: string, token: string): Promise<Socket> {
  const socket = io(url, { transports: ["websocket"], forceNew: true, reconnection: false, auth: { token } });
  await own(Promise.resolve({ stop: async () => socket.close() }));
  return socket;
}

async function joinLightly(
  bench: Bench,
  url: string,
  game: LiveGame,
  roomId: string,
  token: string,
): Promise<LightPhone> {
  const socket = await openSocket(bench, url, token);
  const phone = new LightPhone(game, random, (message) => socket.emit("live:input", message));
  const reply = await socket
    .on("live:snapshot", (bytes) => phone.hear(bytes))
    .emitWithAck("live:join", { roomId });
  if (!reply.ok) throw new Error(`live:join got ${JSON.stringify(reply)}`);
  return phone;
}

/** How many ticks so far were late by up to each bound, in seconds. */
async function readLateness({ url }: Measured): Promise<Map<number, number>> {
  const text = await (
    await fetch(`${url}/metrics`, { headers: { authorization: `Bearer ${METRICS_TOKEN}` } })
  ).text();
  const buckets = text.matchAll(/^pitstop_live_tick_lateness_seconds_bucket\{le="(.+)"\} (\d+)/gm);
  return new Map(
    [...buckets].map(([, bound, count]) => [bound === "+Inf" ? Infinity : Number(bound), Number(count)]),
  );
}

interface Load {
  /** The bound under which 99 ticks in 100 came. */
  latenessMs: number;
  ticks: number;
  /** Of one core, for all the servers together. */
  cpuShare: number;
  kilobytes: number;
  answerTimes: number[];
}

/** `runner` runs every room, and `gateway` has every socket. */
async function loadRooms(bench: Bench, game: LiveGame, runner: Measured, gateway = runner): Promise<Load> {
  const parties = await Promise.all(
    range(gateway === runner ? ROOMS : RELAYED_ROOMS).map(() => seatParty(runner.url, SEATS)),
  );
  const counter = await bench.own(startDelayingProxy(gateway.url, 0, 0, random));
  const phones: LightPhone[] = [];
  for (const { tokens, start } of parties) {
    const roomId = await start(game);
    const urlOf = (at: number): string => (phones.length + at === 0 ? counter.url : gateway.url);
    phones.push(
      ...(await Promise.all(tokens.map((token, at) => joinLightly(bench, urlOf(at), game, roomId, token)))),
    );
  }
  await bench.own(Promise.resolve(startPlaying(phones)));
  await sleep(WARM_UP_MS);
  const cpu = async (): Promise<number> =>
    sum(await Promise.all([...new Set([runner, gateway])].map((server) => server.cpu())));
  const [before, cpuBefore, bytesBefore, from] = [
    await readLateness(runner),
    await cpu(),
    counter.bytesDown,
    performance.now(),
  ];
  for (const phone of phones) phone.answerTimes = [];
  await sleep(SECONDS * 1000);
  const [ms, bytes, cpuUsed] = [
    performance.now() - from,
    counter.bytesDown - bytesBefore,
    (await cpu()) - cpuBefore,
  ];
  const lost = phones.filter(({ latest }) => !latest?.driver).length;
  if (lost > 0) console.log(`Bots had taken over from ${lost} phones, so the machine could not keep up.`);
  const counts = [...(await readLateness(runner))].map(([bound, count]) => ({
    bound,
    count: count - (before.get(bound) ?? 0),
  }));
  const ticks = must(counts.at(-1)).count;
  return {
    latenessMs: 1000 * must(counts.find(({ count }) => count >= 0.99 * ticks)).bound,
    ticks,
    cpuShare: cpuUsed / 1000 / ms,
    kilobytes: bytes / ms,
    answerTimes: phones.flatMap(({ answerTimes }) => answerTimes),
  };
}

function bytesRow(what: string, kilobytes: number): Row {
  const target = { words: `under ${TARGETS.kilobytes} KB`, isMet: kilobytes < TARGETS.kilobytes };
  return { what, measured: `${kilobytes.toFixed(1)} KB a second`, target };
}

/** Two real sessions in a full arena, each behind a proxy. An error is how far a snapshot lies from what was first shown for its tick. */
async function measureDelays(bench: Bench): Promise<Row[]> {
  const server = await bench.own(startPitstop({ ...bench.newStore(), ...SETTINGS }));
  const { tokens, start } = await seatParty(server.url, 40);
  const roomId = await start(arena);
  async function playBehind(roundTripMs: number, at: number): Promise<Row[]> {
    const proxy = await bench.own(startDelayingProxy(server.url, roundTripMs, 30, random));
    const socket = await openSocket(bench, proxy.url, must(tokens[at]));
    const [guesses, decode] = [new Map<number, { x: number; y: number }>(), createDeltaDecoder()];
    const errors: number[] = [];
    const watched: typeof arena = {
      ...arena,
      predict(state: State, seat, controls) {
        arena.predict(state, seat, controls);
        if (!guesses.has(++state.tick)) guesses.set(state.tick, { ...must(state.players[seat]) });
      },
    };
    let session: LiveSession | undefined;
    socket.on("live:snapshot", (bytes) => {
      const snapshot = fromNumbers(decode(bytes));
      const [guess, [x = 0, y = 0]] = [guesses.get(snapshot.tick), snapshot.player];
      if (guess) errors.push(Math.hypot(guess.x - x, guess.y - y) / UNIT);
      session?.receive(snapshot);
    });
    const { room, driver } = await socket.emitWithAck("live:join", { roomId });
    session = new LiveSession(watched, roomId, room.setup, room.seats, room.seat);
    session.connect({ driver, roundTripMs, send: (message) => socket.emit("live:input", message) });
    let [framedAt, controls] = [performance.now(), randomControls(arena, random)];
    const frames = setInterval(() => {
      if (random(20) === 0) controls = randomControls(arena, random);
      const before = framedAt;
      framedAt = performance.now();
      session?.frame(framedAt - before, () => controls);
    }, 16);
    await sleep(WARM_UP_MS - 2000);
    const bytesBefore = proxy.bytesDown;
    await sleep(SECONDS * 1000);
    clearInterval(frames);
    const [p50, p95, p99] = [0.5, 0.95, 0.99].map((share) => percentile(errors, share).toFixed(1));
    return [
      {
        what: `Corrections at ${roundTripMs} ms with 30 of jitter`,
        measured: `median ${p50}, p95 ${p95} and p99 ${p99} pixels`,
        against: "a figure is 16 wide",
      },
      ...(at === 0
        ? [
            bytesRow(
              "What a phone receives in an arena of 40",
              (proxy.bytesDown - bytesBefore) / SECONDS / 1000,
            ),
          ]
        : []),
    ];
  }
  return (await Promise.all([100, 250].map(playBehind))).flat();
}

export async function measureLive(): Promise<Row[]> {
  const rows: Row[] = [];
  for (const game of GAMES) {
    const { latenessMs, ticks, cpuShare, kilobytes } = await onBench(async (bench) =>
      loadRooms(bench, game, await bench.own(startPitstop({ ...bench.newStore(), ...SETTINGS }))),
    );
    rows.push(
      {
        what: `${ROOMS} rooms of ${SEATS} in ${game.id}: a tick's lateness`,
        measured: `p99 under ${latenessMs} ms, of ${ticks} ticks, with ${Math.round(100 * cpuShare)}% of a core`,
        target: { words: `under ${TARGETS.latenessMs} ms`, isMet: latenessMs <= TARGETS.latenessMs },
      },
      bytesRow("What one of their phones receives", kilobytes),
    );
  }
  return [...rows, ...(await onBench(measureDelays))];
}

/** The worst case of several processes: every player's socket is at one that does not run their room. */
export async function measureLiveRelay({ own }: Bench): Promise<Row[]> {
  if (!findMongod() || !findValkey())
    return [
      {
        what: "Live rooms across processes",
        measured: "nothing, since it needs mongod and valkey-server on PATH",
      },
    ];
  const { url } = await own(startReplicaSet().then((set) => ({ ...set, stop: set.remove })));
  const valkey = await own(startValkey());
  const rows: Row[] = [];
  for (const [way, env] of Object.entries({ Redis: { REDIS_URL: valkey.url }, MongoDB: {} })) {
    const { cpuShare, answerTimes } = await onBench(async (bench) => {
      const start = (): Promise<Measured> =>
        bench.own(startPitstop({ ...SETTINGS, ...env, DB_URL: `${url}/${way}` }));
      return loadRooms(bench, arena, await start(), await start());
    });
    const [p50, p99] = [0.5, 0.99].map((share) => Math.round(percentile(answerTimes, share)));
    rows.push({
      what: `${RELAYED_ROOMS} rooms of ${SEATS} across two processes, through ${way}`,
      measured: `an input is in a snapshot after ${p50} ms, p99 ${p99} ms; both use ${Math.round(100 * cpuShare)}% of a core`,
    });
  }
  return rows;
}
