import { io } from "socket.io-client";
import { expect, onTestFinished } from "vitest";
import { body, PASSWORD } from "./site.ts";

/** A stock client. `hear` gives the first such event that it has not given yet, whenever that comes or came. */
export function saysClient(url, auth = {}, extraHeaders = {}) {
  const socket = io(`${url}/socket-says`, {
    transports: ["websocket"],
    reconnection: false,
    forceNew: true,
    auth,
    extraHeaders,
  });
  onTestFinished(() => socket.close());
  const heard = [];
  socket.onAny((name, payload) => heard.push({ name, payload }));
  async function hear(wanted, matches = () => true) {
    for (;;) {
      const event = heard.find(
        ({ name, payload, isTaken }) => name === wanted && !isTaken && matches(payload),
      );
      if (event) return Object.assign(event, { isTaken: true }).payload;
      await new Promise((resolve) =>
        socket.onAny(function wake() {
          socket.offAny(wake);
          resolve();
        }),
      );
    }
  }
  return {
    socket,
    hear,
    heard,
    names: () => heard.map(({ name }) => name),
    send: (event, input = {}) => socket.emitWithAck(event, input),
  };
}

export async function signedUp(url, username) {
  const client = saysClient(url);
  const login = await client.send("signup", { username, password: PASSWORD });
  expect(login.ok).toBe(true);
  await client.hear("prompt:menu");
  return { ...client, ...login };
}

/** Its `startRound` also lets the countdown pass. */
export async function holdParty(site, host, form = {}) {
  const party = body(await host.post("/api/parties", form));
  const path = `/api/parties/${party.id}`;
  async function startRound(format = "socket-says", options = {}) {
    const round = body(await host.post(`${path}/rounds`, { format, options }));
    site.clock.advance(Date.parse(round.startsAt) - site.clock.now());
    return round;
  }
  return { ...party, path, startRound };
}
