import { io } from "socket.io-client";
import { onTestFinished } from "vitest";

export function next(socket, event) {
  return new Promise((resolve) => socket.once(event, resolve));
}

/** A stock client, connected. It rejects with the server's `{ error, code }`. */
export function openSocket(url, options = {}) {
  const socket = io(url, { transports: ["websocket"], reconnection: false, forceNew: true, ...options });
  onTestFinished(() => socket.close());
  return new Promise((resolve, reject) => {
    socket
      .once("connect", () => resolve(socket))
      .once("connect_error", (error) => reject(error.data ?? error));
  });
}
