import { setTimeout as sleep } from "node:timers/promises";
import { io, type Socket } from "socket.io-client";
import { type Bench, startPitstop } from "./processes.ts";
import type { Row } from "./report.ts";
import { addMember, inBatches, logIn, withServices } from "./store.ts";

const SOCKETS = 10_000;
const PLAYING = 1000;
/** Long enough for three heartbeats, and for the sweep that looks up every session. */
const SECONDS = 75;

function open(url: string, token: string): Promise<Socket> {
  const socket = io(url, { transports: ["websocket"], forceNew: true, reconnection: false, auth: { token } });
  return new Promise((resolve, reject) =>
    socket.once("connect", () => resolve(socket)).once("connect_error", reject),
  );
}

export async function measureSockets({ own, newStore }: Bench): Promise<Row[]> {
  const env = newStore();
  const tokens: string[] = [];
  await withServices(env, ({ store }) =>
    inBatches(store, SOCKETS, async (tx, at) =>
      tokens.push(await logIn(tx, await addMember(tx, `player${at}`))),
    ),
  );
  const server = await own(startPitstop(env));
  const sockets: Socket[] = [];
  while (tokens.length > 0) {
    const url = server.url + (tokens.length <= PLAYING ? "/socket-says" : "");
    sockets.push(...(await Promise.all(tokens.splice(0, 100).map((token) => open(url, token)))));
  }

  const answers = { right: 0, refused: 0 };
  for (const socket of sockets.slice(-PLAYING)) {
    let text = "";
    socket.on("round", ({ sequence }) => {
      text = sequence.join(" ");
    });
    socket.on("clear", async ({ round }) => {
      const reply = await socket.emitWithAck("game:answer", { round, text }).catch(() => undefined);
      if (reply) answers[reply.correct ? "right" : "refused"]++;
    });
    await socket.emitWithAck("game:start", { set: "classic", goal: "endless" });
  }
  await sleep(SECONDS * 1000);

  const dropped = sockets.filter(({ connected }) => !connected).length;
  const megabytes = Math.round(await server.peakMemory());
  for (const socket of sockets) socket.close();
  if (answers.refused > 0 || answers.right < PLAYING * 10)
    throw new Error(`The games went wrong: ${JSON.stringify(answers)}`);
  return [
    {
      what: `${SOCKETS} logged-in sockets for ${SECONDS} s, ${PLAYING} of them playing Socket Says`,
      measured: `${dropped} dropped, ${answers.right} rounds played, ${megabytes} MB at the most`,
      target: { words: "none dropped, at most 404 MB", isMet: dropped === 0 && megabytes <= 404 },
    },
  ];
}
