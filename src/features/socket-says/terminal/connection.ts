import { io, type Socket } from "socket.io-client";
import type { InputOf, ReplyOf } from "#platform/public/contract.ts";
import { currentLanguage, pollWhereBlocked, t } from "#platform/public/shared.ts";
import type { GameOver, Payload, Requests, ServerEvents } from "../contract.ts";
import { hearPhases, type Phase } from "../phase.ts";
import { recallDevice, rememberDevice } from "./memory.ts";
import { plain } from "./screen.ts";

export const TIME_LIMIT_MS = 8000;

/** Where a player waits between games that someone else starts. */
export interface Lobby {
  /** Its line in the menus, and what stands below that for someone who is not logged in. */
  label: string;
  description: string;
  /** These two give what the menu should say next. */
  join(context?: { signal: AbortSignal }): Promise<string>;
  /** Shows it until a game begins, or the player is no longer in it. */
  watch(): Promise<string>;
  isIn(): boolean;
}

/** It may listen to the connection's socket, which is not connected yet. */
export type OpenLobby = (link: Omit<Connection, "lobby">) => Lobby;

/** What the server has said so far. */
export interface Connection {
  origin: string;
  socket: Socket;
  menu?: Payload<"prompt:menu">;
  phase?: Phase;
  /** The host has stopped the clock of a room's game. */
  isPaused?: boolean;
  lobby: Lobby;
  opponent?: Payload<"opponent">;
  /** Of the game just ended, until it has been shown. */
  result?: GameOver;
  /** Whether the server has yet to say what the player is in the middle of. */
  isAwaitingState: boolean;
  token?: string;
  deviceToken?: string;
  /** Aborted when the player is logged out, or a game of theirs begins. */
  interruption: AbortController;
  request<Event extends keyof Requests>(
    event: Event,
    input?: InputOf<Requests[Event]>,
  ): Promise<ReplyOf<Requests[Event]>>;
}

/** A new session for a remembered device. A server that is away leaves the token for another time. */
async function renew(link: Connection): Promise<void> {
  if (!link.deviceToken) return;
  const request = {
    method: "POST",
    body: JSON.stringify({ deviceToken: link.deviceToken }),
    signal: AbortSignal.timeout(TIME_LIMIT_MS),
  };
  const response = await fetch(`${link.origin}/auth/refresh`, request).catch(() => undefined);
  if (response?.ok) link.token = (await response.json().catch(() => ({}))).token;
  if (response?.status !== 401) return;
  link.deviceToken = undefined;
  rememberDevice(link.origin, undefined);
}

export function interrupt(link: Connection): void {
  link.interruption.abort();
  link.interruption = new AbortController();
}

function listen(link: Connection, socket: Socket<ServerEvents>): void {
  function enter(phase: Phase): void {
    if (link.phase?.gameId !== phase.gameId) link.opponent = undefined;
    [link.phase, link.isAwaitingState, link.result, link.isPaused] = [phase, false, undefined, false];
    interrupt(link);
  }
  hearPhases(socket, enter);
  socket.on("opponent", (data) => {
    link.opponent = data;
  });
  socket.on("prompt:menu", (menu) => {
    [link.menu, link.isAwaitingState] = [menu, menu.playing];
    if (menu.playing) return;
    // This covers a game that ended while the connection was down, as well as the usual end.
    if (link.phase && link.phase.gameId === menu.lastGame?.gameId) link.result = menu.lastGame;
    link.phase = undefined;
  });
  socket.on("paused", () => {
    link.isPaused = true;
  });
  socket.on("prompt:login", () => {
    if (link.menu) interrupt(link);
    [link.menu, link.phase, link.token, link.isAwaitingState] = [undefined, undefined, undefined, false];
  });
  // The server hangs up on a login that was ended elsewhere.
  socket.on("disconnect", (reason) => reason === "io server disconnect" && socket.connect());
}

/** Resolves once the server has greeted. After that, a lost connection comes back by itself. */
export function connect(origin: string, openLobby: OpenLobby): Promise<Connection> {
  const socket: Socket = io(`${origin}/socket-says`, {
    autoConnect: false,
    extraHeaders: { "accept-language": currentLanguage() },
    timeout: TIME_LIMIT_MS,
    reconnectionDelay: 250,
    reconnectionDelayMax: 1500,
    auth: (send) => void renew(link).then(() => send({ token: link.token })),
  });
  const line: Omit<Connection, "lobby"> = {
    origin,
    socket,
    isAwaitingState: true,
    deviceToken: recallDevice(origin),
    interruption: new AbortController(),
    async request(event: string, input = {}) {
      const reply = await socket
        .timeout(TIME_LIMIT_MS)
        .emitWithAck(event, input)
        .catch(() => ({ ok: false, error: t("The server did not answer. Try again."), code: "unreachable" }));
      if (reply.code === "auth/not-logged-in") socket.disconnect().connect();
      return reply.ok ? reply : { ...reply, error: plain(reply.error) };
    },
  };
  const link: Connection = Object.assign(line, { lobby: openLobby(line) });
  listen(link, socket);
  pollWhereBlocked(socket.io);
  socket.connect();
  let failures = 0;
  return new Promise((resolve, reject) => {
    socket.once("welcome", () => resolve(link));
    socket.on("connect_error", (error) => {
      // After a WebSocket that went unanswered, polling has yet to be tried.
      if (error.message !== "timeout" || ++failures > 1) reject(error);
      // Socket.IO gives up when it is turned away, as it is while the database is down.
      if (!socket.active) setTimeout(() => socket.connect(), 1000);
    });
  });
}
