import { setImmediate } from "node:timers/promises";
import type { DefaultEventsMap, Socket } from "socket.io";
import { must } from "#kernel/must.ts";
import type { Caller } from "#platform/public/http.ts";
import type { Services } from "#platform/public/server.ts";
import { SECOND } from "#platform/public/shared.ts";
import type { GameOver, ServerEvents } from "../contract.ts";
import { answerMs, clearedAt, dueAt, hasAnswered, INSTRUCTIONS, roundOf, showMs } from "../rules/game.ts";
import { twistOf } from "../rules/quick.ts";
import { SET_NAMES } from "../rules/symbols.ts";
import { awaitsPlayer, type StoredGame } from "./collections.ts";
import { beginAttempt, quitGame } from "./play.ts";
import {
  findRoomMatch,
  isPlaying,
  quitRoom,
  type RoomMatch,
  readRoomMatch,
  tellOfRoom,
  toRoomGameOver,
} from "./room.ts";
import { isOverdue, latestGame, settleGame } from "./saving.ts";
import { seatOf } from "./seating.ts";
import { aboutGame, toGameOver, toGameView } from "./views.ts";

export type SaysSocket = Socket<DefaultEventsMap, ServerEvents>;

export interface Narrator {
  catchUp(): void;
  /** The id of the room's game that the socket is in, once all that there is to tell has been told. */
  roomId(): Promise<string | undefined>;
  /** For a socket that waits to be asked. */
  enterRoom(id: string): void;
  /** The player gives up the room's game, as soon as that takes it. */
  quitRoom(): void;
  stop(): void;
}

/**
 * Tells one socket what has happened to its player's game, by comparing the stored game with what it has already
 * said. So a new round, a reconnection, a restart and a change made by another process are all one case.
 */
export function startNarrator(services: Services, socket: SaysSocket, caller: Caller): Narrator {
  const { store, clock, log } = services;
  const said = new Set<string>();
  /** The game that the socket knows to be in progress, and the last that it knows to be over. */
  let following: string | undefined;
  let finished: string | undefined;
  /** A page asks for its attempt by name, so that none begins in a tab that nobody is looking at. */
  const waits = socket.handshake.auth.waits === true;
  let waiting: string | undefined;
  let room: { id: string; isQuitting?: true; told?: string } | undefined;
  let hasGreeted = false;
  let isStopped = false;
  let cancelTimer = (): void => {};
  let work = Promise.resolve();

  function isNews(what: string): boolean {
    return !said.has(what) && Boolean(said.add(what));
  }

  function sendMenu(playing: boolean, lastGame?: GameOver): void {
    const user = { id: caller.id, username: caller.username, role: caller.role, guest: caller.guest };
    socket.emit("prompt:menu", {
      sets: SET_NAMES,
      instructions: INSTRUCTIONS.join(" "),
      user,
      playing,
      lastGame,
      waiting,
    });
  }

  async function offerMenu(game: StoredGame | undefined): Promise<void> {
    sendMenu(game?.isOver === false, game?.isOver ? await toGameOver(store, game, caller.id) : undefined);
  }

  async function tellOfOpponent(game: StoredGame, now: number): Promise<void> {
    const seat = 1 - seatOf(game, caller.id);
    const rival = game.players[seat];
    if (!rival || (game.isOver && rival.failure !== "quit")) return;
    const state = game.isOver
      ? "left"
      : now < game.shownAt
        ? "joined"
        : hasAnswered(game, rival)
          ? "answered"
          : "thinking";
    if (!isNews(`${state} ${game.sequence.length}`)) return;
    socket.emit("opponent", {
      username: must((await toGameView(store, game)).players[seat]).username,
      state,
    });
  }

  /** Gives the time at which there will be more to tell. */
  function tellOfPhase(game: StoredGame, now: number): number {
    const { code, shownAt, sequence, mode } = game;
    const round = roundOf(game);
    const twist = twistOf(round, mode);
    const until = code
      ? must(game.deadline)
      : ([shownAt, clearedAt(game)].find((time) => now < time) ?? dueAt(game));
    const about = { ...aboutGame(game), leftMs: until - now };
    const answered = hasAnswered(game, must(game.players[seatOf(game, caller.id)]));
    // A page is told again once its player has answered, which may have been in another tab.
    if (!isNews(`until ${until} ${round} ${waits && answered}`)) return until;
    if (code) socket.emit("duel:waiting", { ...about, code });
    else if (until === shownAt) socket.emit("countdown", about);
    else if (until === clearedAt(game))
      socket.emit("round", {
        ...about,
        round,
        twist,
        sequence,
        showMs: showMs(round, mode),
        answerMs: answerMs(round, mode),
      });
    else socket.emit("clear", { ...about, round, twist, answered });
    return until;
  }

  async function readRoom(latest: StoredGame | undefined): Promise<RoomMatch | undefined> {
    if (!room) {
      const isInAttempt = latest?.contestId && !latest.isOver && !awaitsPlayer(latest);
      return waits || isInAttempt ? undefined : findRoomMatch(services, caller.id);
    }
    const match = await readRoomMatch(services, room.id, caller.id);
    return (match && room.isQuitting && (await quitRoom(services, caller, match))) || match;
  }

  /** A room cannot wait, so an ordinary game ends for it, with its score. */
  async function narrateRoom(match: RoomMatch, latest: StoredGame | undefined): Promise<number | undefined> {
    if (latest && !latest.contestId && !latest.isOver)
      await quitGame(services, caller.id, { gameId: latest.id });
    if (isStopped) return undefined;
    if (!hasGreeted) sendMenu(true);
    room ??= { id: match.id };
    [hasGreeted, following] = [true, match.id];
    if (latest && !awaitsPlayer(latest)) finished = latest.id;
    const news = `${match.step} ${match.endsAt} ${waits && match.done}`;
    if (room.told !== news) tellOfRoom(socket, match);
    room.told = news;
    return match.endsAt === null ? undefined : Date.parse(match.endsAt);
  }

  /** Their part in it is over, or they have lost their seat. */
  async function leaveRoom(match: RoomMatch | undefined, latest: StoredGame | undefined): Promise<void> {
    const over = match && (await toRoomGameOver(services, match, caller.id));
    if (isStopped) return;
    if (over && room) socket.emit("game:over", over);
    sendMenu(false, over);
    [room, following, hasGreeted] = [undefined, undefined, true];
    if (latest?.isOver) finished = latest.id;
  }

  async function narrate(): Promise<number | undefined> {
    const latest = await latestGame(store, caller.id);
    const match = await readRoom(latest);
    if (match && isPlaying(match)) return narrateRoom(match, latest);
    if (room || (match && !hasGreeted && latest?.isOver !== false)) await leaveRoom(match, latest);
    const due = latest && awaitsPlayer(latest) ? latest.id : undefined;
    const wasWaiting = waiting;
    waiting = waits ? due : undefined;
    const found = waiting ? undefined : due ? await beginAttempt(services, caller.id, due) : latest;
    const game = found && isOverdue(found, clock.now()) ? await settleGame(services, found.id) : found;
    if (isStopped) return undefined;
    if (!hasGreeted || waiting !== wasWaiting) {
      await offerMenu(game);
      [hasGreeted, finished] = [true, game?.isOver ? game.id : undefined];
    }
    if (game?.id !== following) said.clear();
    if (game && !game.isOver) {
      following = game.id;
      const now = clock.now();
      const until = tellOfPhase(game, now);
      await tellOfOpponent(game, now);
      return until;
    }
    if (game && game.id !== finished) {
      await tellOfOpponent(game, clock.now());
      socket.emit("game:over", await toGameOver(store, game, caller.id));
      await offerMenu(game);
    } else if (following) await offerMenu(undefined);
    [following, finished] = [undefined, game?.id];
    return undefined;
  }

  function catchUp(): void {
    work = work.then(async () => {
      // The acknowledgement of whatever made the change goes first.
      await setImmediate();
      if (isStopped) return;
      const next = await narrate().catch((err) => {
        log.warn({ err }, "Socket Says: a game could not be read, and will be tried again");
        return clock.now() + SECOND;
      });
      cancelTimer();
      if (next !== undefined && !isStopped) cancelTimer = clock.at(next, catchUp);
    });
  }

  catchUp();
  return {
    catchUp,
    roomId: () => work.then(() => room?.id),
    enterRoom(id) {
      room ??= { id };
      catchUp();
    },
    quitRoom() {
      if (room) room.isQuitting = true;
      catchUp();
    },
    stop() {
      isStopped = true;
      cancelTimer();
    },
  };
}
