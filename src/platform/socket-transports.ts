import type { Manager } from "socket.io-client";

const [WEBSOCKET_FIRST, POLLING_FIRST] = [
  ["websocket", "polling"],
  ["polling", "websocket"],
];

/**
 * Call it before connecting. A WebSocket comes first, since it needs no sticky routing between several processes.
 * A network may refuse one, or leave it unanswered: the client then polls.
 */
export function pollWhereBlocked(manager: Manager): void {
  const { opts } = manager;
  [opts.transports, opts.tryAllTransports] = [WEBSOCKET_FIRST, true];
  manager.on("error", ({ message }) => {
    const wasUnanswered = message === "timeout" && opts.transports === WEBSOCKET_FIRST;
    opts.transports = wasUnanswered ? POLLING_FIRST : WEBSOCKET_FIRST;
  });
}
