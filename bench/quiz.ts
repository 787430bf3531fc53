import { EventEmitter, once } from "node:events";
import PQueue from "p-queue";
import { io, type Socket } from "socket.io-client";
import { must } from "#kernel/must.ts";
import { range } from "#kernel/numbers.ts";
import { newId } from "#platform/ids.ts";
import type { MatchView } from "#play/matches/contract.ts";
import type { PartyView, RoundView } from "#play/parties/contract.ts";
import { request, until } from "./load.ts";
import { pageHeaders } from "./page-headers.ts";
import { type Bench, type Measured, startPeer, startPitstop } from "./processes.ts";
import { medianBy, percentile, type Row } from "./report.ts";

const PLAYERS = { large: 1000, small: 20 };
const ANSWERING_MS = 2000;
/** The first warms both servers up, so its CPU time does not count. Its waits do. */
const QUESTIONS = 4;
const JOINS_AT_ONCE = 50;
const PATIENCE_MS = 60_000;

const QUESTION = {
  type: "choice",
  text: "Which planet has the most moons that have been given a name?",
  choices: ["Mars", "Jupiter", "Saturn", "Neptune"],
  correct: [2],
  seconds: 60,
};

interface Player {
  answer(value: number[]): Promise<unknown>;
}

/** A room that waits for its host to begin the next question. */
interface Room {
  server: Measured;
  players: Player[];
  begin(phase: "read" | "ask"): Promise<unknown>;
  /** Resolves when every player has heard of the next such phase. */
  allHear(phase: string): Promise<unknown>;
}

function countHearers(players: number): Pick<Room, "allHear"> & { hear(phase: string): void } {
  const [counts, events] = [new Map<string, number>(), new EventEmitter()];
  return {
    hear(phase) {
      const count = (counts.get(phase) ?? 0) + 1;
      counts.set(phase, count);
      if (count % players === 0) events.emit(phase);
    },
    allHear: (phase) => once(events, phase, { signal: AbortSignal.timeout(PATIENCE_MS) }),
  };
}

function inTurns<Result>(count: number, work: (at: number) => Promise<Result>): Promise<Result[]> {
  return new PQueue({ concurrency: JOINS_AT_ONCE }).addAll(range(count).map((at) => () => work(at)));
}

async function ask(socket: Socket, event: string, input: object): Promise<void> {
  const reply = await socket.timeout(PATIENCE_MS).emitWithAck(event, input);
  if (!reply.ok) throw new Error(`${event} got ${JSON.stringify(reply)}`);
}

/** A host, a big screen and the players' phones, which send what the pages send. */
async function openQuiz(
  { own }: Bench,
  server: Measured,
  size: number,
): Promise<Room & { joinMs: number; bytesEach(): number }> {
  const { url } = server;
  const host = await request<{ token: string }>(`${url}/auth/signup`, {
    body: { username: `host${newId()}`.slice(0, 16), password: "correct horse" },
  });
  const asHost = <Reply>(path: string, body: object): Promise<Reply> =>
    request(url + path, { body, ...host });
  // The slide waits for the host, while the phones open the match.
  const questions = [{ type: "slide", text: "Welcome" }, ...range(QUESTIONS).map(() => QUESTION)];
  const quiz = await asHost<{ id: string }>("/api/quizzes", { title: "Moons", questions });
  const { id: partyId, code, screenUrl } = await asHost<PartyView>("/api/parties", {});

  async function watchParty(auth: object): Promise<Socket> {
    const socket = io(url, { transports: ["websocket"], forceNew: true, reconnection: false, auth });
    await own(Promise.resolve({ stop: async () => socket.close() }));
    await ask(socket, "party:watch", { partyId, brief: true });
    return socket;
  }
  const overseers = [await watchParty(host), await watchParty({ screen: screenUrl.split("/").at(-1) })];

  const from = performance.now();
  const phones = await inTurns(size, async (at) => {
    const { cookie, ...headers } = pageHeaders(url, { token: "" });
    const { token } = await request<{ token: string }>(`${url}/api/parties/join?brief=true`, {
      body: { code, nickname: `Player ${at}` },
      headers,
    });
    await request(`${url}/api/user`, { token });
    await request(`${url}/api/parties/${partyId}?brief=true`, { token });
    return { token, socket: await watchParty({ token }) };
  });
  const joinMs = performance.now() - from;

  const { matchId } = await asHost<RoundView>(`/api/parties/${partyId}/rounds`, {
    format: "quiz",
    options: { quizId: quiz.id },
  });
  const { hear, allHear } = countHearers(size);
  let [step, bytes] = [0, 0];
  for (const socket of overseers) await ask(socket, "match:watch", { matchId });
  const players = await inTurns(size, async (at): Promise<Player> => {
    const { token, socket } = must(phones[at]);
    await request(`${url}/api/parties/${partyId}/rounds/current/attempt`, { body: {}, token });
    for (const kind of ["matches", "contests"]) await request(`${url}/api/${kind}/${matchId}`, { token });
    await ask(socket, "match:watch", { matchId });
    let heard = 0;
    socket.on("match:changed", (match: MatchView) => {
      if (match.step > heard) hear(match.phase);
      [heard, step] = [match.step, match.step];
    });
    socket.io.engine.on("data", (data) => {
      bytes += Buffer.byteLength(String(data));
    });
    return { answer: (value) => ask(socket, "match:act", { matchId, step, action: "answer", value }) };
  });
  return {
    server,
    players,
    joinMs,
    allHear,
    begin: () => asHost(`/api/matches/${matchId}/next`, { step }),
    bytesEach: () => bytes / size,
  };
}

interface PeerPlayer extends Player {
  send(type: string, message: object): void;
}

async function openPeerRoom({ own }: Bench, size: number): Promise<Room> {
  const server = await own(startPeer("colyseus"));
  const client: { joinRoom(url: string, hear: (phase: string) => void): Promise<PeerPlayer> } = await import(
    new URL("colyseus/players.mjs", import.meta.url).href
  );
  const { hear, allHear } = countHearers(size);
  const join = (): Promise<PeerPlayer> => client.joinRoom(server.url, hear);
  const host = await join();
  const players = [host, ...(await inTurns(size - 1, join))];
  return { server, players, allHear, begin: async (phase) => host.send(phase, QUESTION) };
}

interface Played {
  answerMs: number[];
  /** From sending the last answer. */
  revealMs: number;
  /** For each player. */
  cpuMicroseconds: number;
}

async function playQuestion(
  { server, players, begin, allHear }: Room,
  withinMs = ANSWERING_MS,
): Promise<Played> {
  const cpuBefore = await server.cpu();
  for (const phase of ["read", "ask"] as const) await Promise.all([allHear(phase), begin(phase)]);
  const start = performance.now();
  let lastSent = start;
  const answers = players.map(async (player, at) => {
    await until(start + (withinMs * at) / players.length);
    const sent = performance.now();
    lastSent = sent;
    await player.answer([at % QUESTION.choices.length]);
    return performance.now() - sent;
  });
  const revealed = allHear("reveal").then(() => performance.now() - lastSent);
  const [revealMs, answerMs] = await Promise.all([revealed, Promise.all(answers)]);
  return { answerMs, revealMs, cpuMicroseconds: ((await server.cpu()) - cpuBefore) / players.length };
}

function atMost(what: string, value: number, most: number, unit: string, digits = 0): Row {
  return {
    what,
    measured: `${value.toFixed(digits)} ${unit}`,
    target: { words: `at most ${most} ${unit}`, isMet: value <= most },
  };
}

/** The servers take turns, so that a slow spell of the machine hits both. */
export async function measureQuiz(bench: Bench): Promise<Row[]> {
  const server = await bench.own(startPitstop(bench.newStore()));
  const room = await openQuiz(bench, server, PLAYERS.large);
  const peerRoom = await openPeerRoom(bench, PLAYERS.large);
  const rounds: { ours: Played; peer: Played }[] = [];
  const bytesBefore = room.bytesEach();
  while (rounds.length < QUESTIONS)
    rounds.push({ ours: await playQuestion(room), peer: await playQuestion(peerRoom) });
  const bytes = (room.bytesEach() - bytesBefore) / QUESTIONS;
  const megabytes = await server.peakMemory();

  const small = await openQuiz(bench, server, PLAYERS.small);
  for (const _ of range(QUESTIONS)) await playQuestion(small, 0);
  const smallBytes = small.bytesEach() / QUESTIONS;

  const timesPeer = ({ ours, peer }: (typeof rounds)[number]): number =>
    ours.cpuMicroseconds / peer.cpuMicroseconds;
  const middle = medianBy(rounds.slice(1), timesPeer);
  const [answerMs, revealMs] = [
    rounds.flatMap(({ ours }) => ours.answerMs),
    rounds.map(({ ours }) => ours.revealMs),
  ];
  return [
    atMost(`${PLAYERS.large} players join a party from one address`, room.joinMs / 1000, 20, "s", 1),
    atMost(
      `An answer's p99, when all answer within ${ANSWERING_MS / 1000} s`,
      percentile(answerMs, 0.99),
      100,
      "ms",
    ),
    atMost(
      "From the last answer to the reveal on the last phone, at worst",
      Math.max(...revealMs),
      300,
      "ms",
    ),
    atMost("The server's peak memory", megabytes, 400, "MB"),
    {
      what: "What a phone receives for a question",
      measured: `${Math.round(bytes)} bytes`,
      against: `${Math.round(smallBytes)} bytes in a room of ${PLAYERS.small}`,
      target: { words: "at most 1.2 times, for longer numbers", isMet: bytes <= 1.2 * smallBytes },
    },
    {
      what: "The server's CPU for a player's question, against a Colyseus room that saves nothing",
      measured: `${Math.round(middle.ours.cpuMicroseconds)} µs: ${timesPeer(middle).toFixed(2)} times`,
      against: `${Math.round(middle.peer.cpuMicroseconds)} µs`,
      target: { words: "at most 1.5 times", isMet: timesPeer(middle) <= 1.5 },
    },
  ];
}
