import { io, type Socket } from "socket.io-client";
import { range } from "#kernel/numbers.ts";
import { type Cost, costOf, request } from "./load.ts";
import type { Measured } from "./processes.ts";

const PILES = 13;

interface Seat {
  socket: Socket;
  matchID: string;
  credentials: string;
}

/** A match of one player, joined through the lobby, on a WebSocket of its own. */
async function sitDown(url: string): Promise<Seat> {
  const headers = { "content-type": "application/json" };
  const { matchID } = await request<{ matchID: string }>(`${url}/games/cards/create`, {
    body: { numPlayers: 1 },
    headers,
  });
  const joining = { body: { playerID: "0", playerName: "player" }, headers };
  const { playerCredentials } = await request<{ playerCredentials: string }>(
    `${url}/games/cards/${matchID}/join`,
    joining,
  );
  const socket = io(`${url}/cards`, { transports: ["websocket"], forceNew: true, reconnection: false });
  socket.emit("sync", matchID, "0", playerCredentials, 1);
  await new Promise((resolve) => socket.once("sync", resolve));
  return { socket, matchID, credentials: playerCredentials };
}

/** Speaks the protocol itself, so that the client's own reducer does not slow the load. */
async function play({ socket, matchID, credentials }: Seat, moves: number): Promise<void> {
  for (const version of range(moves)) {
    const payload = { type: "carry", args: [version % PILES], playerID: "0", credentials };
    socket.emit("update", { type: "MAKE_MOVE", payload }, version, matchID, "0");
    const next = await new Promise((resolve) =>
      socket.once("update", (_id, state) => resolve(state._stateID)),
    );
    if (next !== version + 1) throw new Error("boardgame.io refused a move.");
  }
}

export async function loadPeer(peer: Measured, players: number, moves: number): Promise<Cost> {
  const seats = await Promise.all(range(players).map(() => sitDown(peer.url)));
  const cost = await costOf([peer], players * moves, () =>
    Promise.all(seats.map((seat) => play(seat, moves))),
  );
  for (const { socket } of seats) socket.close();
  return cost;
}
