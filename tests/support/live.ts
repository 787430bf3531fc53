import { arena } from "#features/chase/rules/arena/game.ts";
import { fromNumbers } from "#play/live/snapshot.ts";
import { createDeltaDecoder } from "#play/live/varints.ts";
import { until } from "./parties.ts";
import { openSocket } from "./sockets.ts";

export const ARENA_ROUND = { format: arena.id };

/** A socket in a live room, with the snapshots that it has had. `reply` is the answer to its joining. */
export async function joinRoom(url, roomId, auth, options = {}) {
  const socket = await openSocket(url, { auth, ...options });
  const [decode, snapshots] = [createDeltaDecoder(), []];
  socket.on("live:snapshot", (bytes) => snapshots.push(fromNumbers(decode(bytes))));
  const join = () => socket.emitWithAck("live:join", { roomId });
  /** The latest if it is wanted, or else the next that is. */
  async function snapshot(isWanted = () => true) {
    const isThere = () => snapshots.length > 0 && isWanted(snapshots.at(-1));
    if (!isThere()) await until(socket, "live:snapshot", isThere);
    return snapshots.at(-1);
  }
  /** Resolves once the socket's own process has had the message. */
  async function send(message) {
    socket.emit("live:input", message);
    await socket.emitWithAck("live:join", {});
  }
  return { socket, snapshots, snapshot, send, reply: await join() };
}
