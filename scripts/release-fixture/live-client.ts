import { io } from "socket.io-client";
import type { Controls } from "#kernel/live-game.ts";
import { LIMITS } from "#play/live/limits.ts";
import { fromNumbers } from "#play/live/snapshot.ts";
import { createDeltaDecoder } from "#play/live/varints.ts";
import { until } from "./client.ts";
import type { Release } from "./release.ts";

const WAIT_MS = 15_000;
/** Past the countdown of a round or a race. */
const START_MS = 10_000;

/** Holds the controls for a moment in a room that has just opened. A bot plays the seat before and after. */
export async function steer(
  release: Release,
  url: string,
  token: string,
  roomId: string,
  controls: Controls,
): Promise<void> {
  const socket = io(url, { transports: ["websocket"], reconnection: false, forceNew: true, auth: { token } });
  const decode = createDeltaDecoder();
  let tick = 0;
  socket.on("live:snapshot", (bytes: Uint8Array) => {
    tick = fromNumbers(decode(bytes)).tick;
  });
  async function run(ms: number): Promise<void> {
    const before = tick;
    release.advance(ms);
    await until(() => tick > before, `The live room ${roomId} stands still.`);
  }
  try {
    const reply = await socket.timeout(WAIT_MS).emitWithAck("live:join", { roomId });
    if (!reply.ok) throw new Error(`live:join was refused: ${reply.error}`);
    await run(START_MS);
    socket.emit("live:input", [tick + 1, ...Array(LIMITS.ticksInMessage).fill(controls).flat()]);
    // An input is not acknowledged, but an empty request after it is refused, and changes nothing.
    await socket.timeout(WAIT_MS).emitWithAck("live:join", {});
    await run(500);
  } finally {
    socket.close();
  }
}
