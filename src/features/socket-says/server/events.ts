import { must } from "#kernel/must.ts";
import { addressOf, type Caller, createRateLimit, requireAccess } from "#platform/public/http.ts";
import { readStandings, requirePlayer, type Services } from "#platform/public/server.ts";
import {
  type Accounts,
  createAnswerer,
  deviceRoom,
  type Handlers,
  type Login,
  logIn,
  logOut,
  removePlayer,
  signUp,
  toConnectError,
  userRoom,
  type Visitor,
} from "#platform/public/sockets.ts";
import { type Requests, requests } from "../contract.ts";
import { boardOf, type StoredGame } from "./collections.ts";
import { type Narrator, type SaysSocket, startNarrator } from "./narrator.ts";
import { createDuel, giveAnswer, joinDuel, quitGame, startGame } from "./play.ts";
import { refusal } from "./refusals.ts";
import { CHANGED } from "./saving.ts";

export const NAMESPACE = "/socket-says";

const CONNECTIONS_PER_ADDRESS = { times: 1200, perSeconds: 60 };

/** One socket, and whom it is logged in as. */
interface Visit {
  socket: SaysSocket;
  visitor: Visitor;
  narrator?: Narrator;
}

function leave(visit: Visit): void {
  visit.narrator?.stop();
  [visit.socket.data.token, visit.narrator] = [undefined, undefined];
  for (const room of visit.socket.rooms) if (room !== visit.socket.id) visit.socket.leave(room);
}

function enter(services: Services, visit: Visit, token: string, caller: Caller): void {
  leave(visit);
  if (!visit.socket.connected) return;
  visit.socket.join([userRoom(caller.id), deviceRoom(caller.deviceId)]);
  [visit.socket.data.token, visit.narrator] = [token, startNarrator(services, visit.socket, caller)];
  services.log.info(
    { socket: visit.socket.id, userId: caller.id, username: caller.username },
    "Socket Says: logged in",
  );
}

function handlersFor(services: Accounts, visit: Visit): Handlers<Requests> {
  const { socket, visitor } = visit;

  async function signedIn<Signed extends Login>(login: Signed): Promise<Signed> {
    enter(services, visit, login.token, requireAccess(await services.authenticate(login.token), "user"));
    return login;
  }

  function begun({ id: gameId, set, goal, players }: StoredGame): { gameId: string } {
    services.log.info(
      { gameId, set, goal, userIds: players.map(({ userId }) => userId) },
      "Socket Says: game started",
    );
    return { gameId };
  }

  return {
    signup: async (form) => signedIn(await signUp(services, visitor, form)),
    login: async ({ username, email, ...form }) =>
      signedIn(await logIn(services, visitor, { ...form, name: username ?? email ?? "" })),
    async logout(_nothing, caller) {
      // Out of the device's room first, or the logout would close this socket too.
      leave(visit);
      await logOut(services, caller);
      setImmediate(() => socket.emit("prompt:login", {}));
      return {};
    },
    "game:start": async (choice, { id }) => begun(await startGame(services, id, choice)),
    "duel:create": async (choice, { id }) => ({ code: must((await createDuel(services, id, choice)).code) }),
    "duel:join": async ({ code }, { id }) => begun(await joinDuel(services, id, code)),
    "game:answer": (given, { id }) => giveAnswer(services, id, given),
    "game:quit": (_nothing, { id }) => quitGame(services, id).then(() => ({})),
    scores: ({ set }, { id }) => readStandings(services, boardOf(set), "all", id),
    async "admin:delete-player"({ username }, admin) {
      const player = await requirePlayer(services.store, username);
      if (player.id === admin.id) throw refusal("socket-says/own-account");
      await removePlayer(services, admin, player.id);
      return { username: player.username };
    },
  };
}

/** Anyone may connect. A socket logs in by event, or with `auth: { token }`; never by cookie. */
export function serveNamespace(services: Accounts): void {
  const { realtime, settings, log } = services;
  const namespace = realtime.namespace(NAMESPACE);
  const answer = createAnswerer(services, requests);
  const limit = createRateLimit(CONNECTIONS_PER_ADDRESS, settings);
  const visits = new Map<string, Visit>();

  realtime.onSignal(CHANGED, (userIds) => {
    for (const userId of userIds)
      for (const id of namespace.adapter.rooms.get(userRoom(userId)) ?? [])
        visits.get(id)?.narrator?.catchUp();
  });

  namespace.use(async (socket, next) => {
    try {
      const { token } = socket.handshake.auth;
      socket.data.address = addressOf(socket.request, settings);
      await limit(socket.data.address);
      socket.data.caller = typeof token === "string" ? await services.authenticate(token) : undefined;
      next();
    } catch (error) {
      next(toConnectError(error, log));
    }
  });

  namespace.on("connection", (socket: SaysSocket) => {
    const { address, caller } = socket.data;
    const visit = { socket, visitor: { address, userAgent: "Socket Says" } };
    visits.set(socket.id, visit);
    socket.on("disconnect", () => {
      leave(visit);
      visits.delete(socket.id);
    });
    answer(socket, handlersFor(services, visit));

    log.info({ socket: socket.id, address }, "Socket Says: connected");
    socket.emit("welcome", { message: "Connected to Socket Says." });
    if (caller && !caller.guest) enter(services, visit, socket.handshake.auth.token, caller);
    else socket.emit("prompt:login", {});
  });
}
