// Colyseus's own client, which is installed in this folder.
import { Client } from "@colyseus/sdk";

/** Calls `hear` with the name of each phase as it begins. The player leaves when the server stops. */
export async function joinRoom(url, hear) {
  const room = await new Client(url).joinOrCreate("quiz");
  room.reconnection.enabled = false;
  let acknowledge;
  room.onMessage("phase", ({ phase }) => hear(phase));
  room.onMessage("answered", () => acknowledge());
  return {
    send: (type, message) => room.send(type, message),
    answer: (value) =>
      new Promise((resolve) => {
        acknowledge = resolve;
        room.send("answer", value);
      }),
  };
}
