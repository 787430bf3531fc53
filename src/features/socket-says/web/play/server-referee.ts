import { io, type Socket } from "socket.io-client";
import { msg } from "#kernel/messages.ts";
import { refresh } from "#platform/public/client.ts";
import type { InputOf } from "#platform/public/contract.ts";
import { pollWhereBlocked } from "#platform/public/shared.ts";
import { t } from "#platform/public/ui.ts";
import type { Payload, Requests, ServerEvents } from "../../contract.ts";
import { hearPhases, type Phase } from "../../phase.ts";
import { keptGame } from "./kept-presses.ts";
import type { Referee, Tell } from "./referee.ts";

const CONNECT_LIMIT_MS = 4000;
const REPLY_LIMIT_MS = 3000;
const RETRY_MS = 1000;

type Reply = { ok: true } | { ok: false; code: string; error: string };
const UNANSWERED = {
  ok: false,
  code: "unreachable",
  error: msg("The server did not answer. Try again."),
} as const;

/** The server's own words come translated. */
function wordsOf({ code, error }: Reply & { ok: false }): string {
  return code === UNANSWERED.code ? t(error) : error;
}

/**
 * The game on the server, over the page's cookie. Given an `attempt`, it begins that game and follows no other.
 * The server retells the game after each reconnection, so nothing here depends on an acknowledgement.
 */
export function serverReferee(tell: Tell, attempt?: string): Referee {
  // A connection of its own, since a shared one would bring the cookies of the day that it was made.
  const socket: Socket = io("/socket-says", {
    forceNew: true,
    autoConnect: false,
    timeout: CONNECT_LIMIT_MS,
    reconnectionDelay: 250,
    reconnectionDelayMax: 1500,
    auth: { waits: true },
  });
  const news: Socket<ServerEvents> = socket;
  let phase: Phase | undefined;
  let held: { gameId: string; round: number; text: string } | undefined;
  let isClosed = false;
  let comingBack: number | undefined;

  /** Socket.IO gives up when it is turned away, which mostly means that the session wants renewing. */
  function comeBack(delayMs: number): void {
    if (isClosed) return;
    socket.disconnect();
    clearTimeout(comingBack);
    comingBack = window.setTimeout(async () => {
      await refresh("session");
      if (!isClosed) socket.connect();
    }, delayMs);
  }

  async function ask<Event extends keyof Requests>(
    event: Event,
    input: InputOf<Requests[Event]>,
  ): Promise<Reply> {
    const askedOn = socket.id;
    // A network that ignores WebSockets takes a whole try before the polling begins.
    const reply: Reply = await socket
      .timeout(REPLY_LIMIT_MS + (socket.connected ? 0 : CONNECT_LIMIT_MS))
      .emitWithAck(event, input)
      .catch(() => UNANSWERED);
    // A connection that died in silence would not be noticed until long after the answer is due.
    const isDead = reply === UNANSWERED && socket.connected && socket.id === askedOn;
    if (isDead) socket.disconnect().connect();
    else if (!reply.ok && reply.code === "auth/not-logged-in") comeBack(0);
    return reply;
  }

  async function request<Event extends keyof Requests>(
    event: Event,
    input: InputOf<Requests[Event]>,
  ): Promise<void> {
    const before = phase;
    tell(() => ({ notice: undefined }));
    const reply = await ask(event, input);
    if (!reply.ok && phase === before) tell(() => ({ notice: wordsOf(reply) }));
  }

  /** An answer is sent until the server shows that it has one. A second copy is refused, and does no harm. */
  async function deliver(): Promise<void> {
    if (!socket.connected || phase?.name !== "answer" || phase.answered) return;
    if (held?.gameId !== phase.gameId || held.round !== phase.round) return;
    const reply = await ask("game:answer", held);
    if (reply.ok || reply.code === "socket-says/already-answered") return;
    setTimeout(deliver, RETRY_MS);
  }

  function enter(next: Phase): void {
    if (attempt && next.gameId !== attempt) return;
    const isNewGame = next.gameId !== phase?.gameId;
    phase = next;
    tell(() => ({
      phase: next,
      result: undefined,
      notice: undefined,
      ...(isNewGame && { opponent: undefined }),
    }));
    deliver();
  }

  async function begin(gameId: string): Promise<void> {
    if (!socket.connected || phase) return;
    const reply = await ask("game:begin", { gameId });
    if (reply.ok) return;
    tell(() => ({ notice: wordsOf(reply) }));
    setTimeout(begin, 2 * RETRY_MS, gameId);
  }

  function hearMenu({ playing, lastGame, waiting }: Payload<"prompt:menu">): void {
    const followed = attempt ?? phase?.gameId ?? keptGame();
    const isOver = lastGame !== undefined && lastGame.gameId === followed;
    const hasLapsed = !playing && phase?.name === "waiting" && phase.endsAt <= Date.now() + RETRY_MS;
    if (!playing) phase = undefined;
    tell(({ result }) => ({
      line: "open",
      phase,
      waiting,
      ...(isOver && result?.gameId !== followed && { result: lastGame }),
      ...(hasLapsed && { notice: t("Nobody joined the duel in time.") }),
    }));
    if (attempt && !isOver) begin(attempt);
  }

  hearPhases(news, enter);
  news.on("opponent", (opponent) => tell(() => ({ opponent })));
  news.on("prompt:menu", hearMenu);
  news.on("prompt:login", () => comeBack(RETRY_MS));
  for (const event of ["disconnect", "connect_error"]) {
    socket.on(event, (reason) => {
      if (!isClosed) tell(() => ({ line: "lost" }));
      if (!socket.active && reason !== "io client disconnect") comeBack(RETRY_MS);
    });
  }
  pollWhereBlocked(socket.io);
  socket.connect();

  return {
    start: (choice) => request("game:start", choice),
    startDaily: () => request("daily:start", {}),
    answer(gameId, round, symbols) {
      held = { gameId, round, text: symbols.join(" ") };
      deliver();
    },
    quit: (gameId) => request("game:quit", { gameId }),
    duels: {
      create: (choice) => request("duel:create", choice),
      join: (code) => request("duel:join", { code }),
    },
    close() {
      isClosed = true;
      clearTimeout(comingBack);
      socket.disconnect();
    },
  };
}
