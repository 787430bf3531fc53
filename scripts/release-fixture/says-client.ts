import { setTimeout as sleep } from "node:timers/promises";
import { io } from "socket.io-client";

const WAIT_MS = 15_000;
const POLL_MS = 10;

export interface Round {
  round: number;
  sequence: string[];
  showMs: number;
}

export interface SaysClient {
  /** Throws unless the event is acknowledged with `ok`. */
  send<Reply>(event: string, input?: object): Promise<Reply>;
  /** The round with that number, of the game that began last. */
  round(number: number): Promise<Round>;
  close(): void;
}

export async function connectSays(url: string, token: string): Promise<SaysClient> {
  const socket = io(`${url}/socket-says`, {
    transports: ["websocket"],
    reconnection: false,
    forceNew: true,
    auth: { token },
  });
  let shown: Round | undefined;
  socket.on("round", (round: Round) => {
    shown = round;
  });
  await new Promise((resolve, reject) => socket.once("prompt:menu", resolve).once("connect_error", reject));
  return {
    async send(event, input = {}) {
      if (event !== "game:answer") shown = undefined;
      const reply = await socket.timeout(WAIT_MS).emitWithAck(event, input);
      if (!reply.ok) throw new Error(`${event} was refused: ${reply.error}`);
      return reply;
    },
    async round(number) {
      for (let waited = 0; waited < WAIT_MS; waited += POLL_MS) {
        if (shown?.round === number) return shown;
        await sleep(POLL_MS);
      }
      throw new Error(`Round ${number} was never shown.`);
    },
    close: () => socket.close(),
  };
}
