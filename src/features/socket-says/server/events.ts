import type { Socket } from "socket.io";
import { must } from "#kernel/must.ts";
import {
  addressOf,
  type Caller,
  createRateLimit,
  isForeignOrigin,
  requireAccess,
  sessionToken,
} from "#platform/public/http.ts";
import type { Services } from "#platform/public/server.ts";
import {
  createAnswerer,
  deviceRoom,
  type Handlers,
  toConnectError,
  userRoom,
} from "#platform/public/sockets.ts";
import { onMatchChange, readStandings, socketSeat } from "#play/public/server.ts";
import {
  type Accounts,
  type Login,
  logIn,
  logOut,
  removePlayer,
  requirePlayer,
  signUp,
  type Visitor,
} from "#site/public/server.ts";
import { type Requests, requests } from "../contract.ts";
import { roomGame } from "../rules/match.ts";
import { boardOf, kindOf, type StoredGame } from "./collections.ts";
import type { SaysSocket } from "./narrator.ts";
import { beginAttempt, createDuel, giveAnswer, joinDuel, quitGame, startDaily, startGame } from "./play.ts";
import { refusal } from "./refusals.ts";
import { answerInRoom, isPlaying, readRoomMatch } from "./room.ts";
import { CHANGED } from "./saving.ts";
import { catchUp, enter, keepOutside, leave, mayEnter, type Visit } from "./visit.ts";

export const NAMESPACE = "/socket-says";

const CONNECTIONS_PER_ADDRESS = { times: 1200, perSeconds: 60 };

function handlersFor(services: Accounts, visit: Visit): Handlers<Requests> {
  const { socket, visitor } = visit;

  async function enterWith(token: string): Promise<void> {
    enter(services, visit, token, requireAccess(await services.authenticate(token), "session"));
  }

  /** A guest's login ends when they get an account, which would close this socket before its reply. */
  async function signIn<Signed extends Login>(
    caller: Caller | undefined,
    act: (as: Visitor) => Promise<Signed>,
  ): Promise<Signed> {
    const guest = caller?.guest ? caller : undefined;
    if (guest) socket.leave(deviceRoom(guest.deviceId));
    const login = await act({ ...visitor, guestId: guest?.id }).catch((error) => {
      if (guest && socket.connected) socket.join(deviceRoom(guest.deviceId));
      throw error;
    });
    await enterWith(login.token);
    return login;
  }

  function begun({ id: gameId, set, goal, players }: StoredGame): { gameId: string } {
    services.log.info(
      { gameId, set, goal, userIds: players.map(({ userId }) => userId) },
      "Socket Says: game started",
    );
    return { gameId };
  }

  async function meantRoom(gameId?: string): Promise<string | undefined> {
    const roomId = await visit.narrator?.roomId();
    return roomId === (gameId ?? roomId) ? roomId : undefined;
  }

  async function requireFree(userId: string): Promise<string> {
    if (await meantRoom()) throw refusal("socket-says/already-playing");
    return userId;
  }

  visit.seat = socketSeat(services, { socket, visitor, outsider: () => visit.outsider, logIn: enterWith });
  return {
    ...visit.seat.handlers,
    signup: (form, caller) => signIn(caller, (as) => signUp(services, as, form)),
    login: ({ username, email, ...form }, caller) =>
      signIn(caller, (as) => logIn(services, as, { ...form, name: username ?? email ?? "" })),
    async logout(_nothing, caller) {
      // Out of the device's room first, or the logout would close this socket too.
      leave(visit);
      await logOut(services, caller);
      setImmediate(() => socket.emit("prompt:login", {}));
      return {};
    },
    "game:start": async (choice, { id }) => begun(await startGame(services, await requireFree(id), choice)),
    "daily:start": async (_nothing, { id }) => begun(await startDaily(services, await requireFree(id))),
    "duel:create": async (choice, { id }) => ({
      code: must((await createDuel(services, await requireFree(id), choice)).code),
    }),
    "duel:join": async ({ code }, { id }) => begun(await joinDuel(services, await requireFree(id), code)),
    async "game:begin"({ gameId }, { id }) {
      const match = await readRoomMatch(services, gameId, id);
      if (!match) await beginAttempt(services, await requireFree(id), gameId);
      else if (isPlaying(match)) visit.narrator?.enterRoom(gameId);
      return {};
    },
    async "game:answer"(given, caller) {
      const roomId = await meantRoom(given.gameId);
      const match = roomId && (await readRoomMatch(services, roomId, caller.id));
      if (!match) return giveAnswer(services, caller.id, given);
      return answerInRoom(services, caller, match, given).finally(visit.narrator?.catchUp);
    },
    async "game:quit"({ gameId }, { id }) {
      if (await meantRoom(gameId)) visit.narrator?.quitRoom();
      else await quitGame(services, id, { gameId });
      return {};
    },
    scores: (kind, { id }) => readStandings(services, boardOf(kindOf(kind)), "all", id),
    async "admin:delete-player"({ username }, admin) {
      const player = await requirePlayer(services.store, username);
      if (player.id === admin.id) throw refusal("socket-says/own-account");
      await removePlayer(services, admin, player.id);
      return { username: player.username };
    },
  };
}

/** Another site's page is nobody, whatever cookies its browser sends along. */
function tokenOf({ auth, headers }: Socket["handshake"], { settings }: Services): string | undefined {
  if (typeof auth.token === "string") return auth.token;
  return isForeignOrigin(headers, settings) ? undefined : sessionToken(headers);
}

/** Anyone may connect. A socket logs in by event, with `auth: { token }`, or by the cookie of the site's own page. */
export function serveNamespace(services: Accounts): void {
  const { realtime, settings, log } = services;
  const namespace = realtime.namespace(NAMESPACE);
  const answer = createAnswerer(services, requests);
  const limit = createRateLimit(CONNECTIONS_PER_ADDRESS, settings);
  const visits = new Map<string, Visit>();

  function tellPlayers(userIds: string[]): void {
    for (const userId of userIds)
      for (const id of namespace.adapter.rooms.get(userRoom(userId)) ?? []) {
        const visit = visits.get(id);
        if (visit)
          catchUp(services, visit).catch((err) =>
            log.warn({ err }, "Socket Says: a guest could not be let in"),
          );
      }
  }
  realtime.onSignal(CHANGED, tellPlayers);
  onMatchChange(services, { game: roomGame.id, isWanted: () => visits.size > 0 }, tellPlayers);

  namespace.use(async (socket, next) => {
    try {
      const token = tokenOf(socket.handshake, services);
      socket.data.address = addressOf(socket.request, settings);
      await limit(socket.data.address);
      const caller = token ? await services.authenticate(token) : undefined;
      socket.data.arrival = caller && { token, caller, isAdmitted: await mayEnter(services.store, caller) };
      next();
    } catch (error) {
      next(toConnectError(error, log, socket));
    }
  });

  namespace.on("connection", (socket: SaysSocket) => {
    const { address, arrival } = socket.data;
    const visit: Visit = { socket, visitor: { address, userAgent: "Socket Says" } };
    visits.set(socket.id, visit);
    socket.on("disconnect", () => {
      leave(visit);
      visits.delete(socket.id);
    });
    answer(socket, handlersFor(services, visit));

    log.info({ socket: socket.id, address }, "Socket Says: connected");
    socket.emit("welcome", { message: "Connected to Socket Says." });
    if (arrival?.isAdmitted) return enter(services, visit, arrival.token, arrival.caller);
    if (arrival) keepOutside(visit, arrival.token, arrival.caller);
    socket.emit("prompt:login", {});
  });
}
