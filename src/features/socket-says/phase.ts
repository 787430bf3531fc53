// For the terminal and the page alike.
import type { Socket } from "socket.io-client";
import type { About, ServerEvents } from "./contract.ts";

/** The present phase of a game, which lasts until `endsAt` by this machine's clock. */
export type Phase = About & { endsAt: number } & (
    | { name: "waiting"; code: string }
    | { name: "countdown" }
    | { name: "show"; round: number; sequence: string[] }
    | { name: "answer"; round: number; answered: boolean }
  );

export function hearPhases(socket: Socket<ServerEvents>, enter: (phase: Phase) => void): void {
  const timed = <Data extends { leftMs: number }>(data: Data): Data & { endsAt: number } => ({
    ...data,
    endsAt: Date.now() + data.leftMs,
  });
  socket.on("duel:waiting", (data) => enter({ ...timed(data), name: "waiting" }));
  socket.on("countdown", (data) => enter({ ...timed(data), name: "countdown" }));
  socket.on("round", (data) => enter({ ...timed(data), name: "show" }));
  socket.on("clear", (data) => enter({ ...timed(data), name: "answer" }));
}
