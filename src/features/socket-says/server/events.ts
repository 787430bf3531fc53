import { type ZodType, z } from "zod";
import { logInBody, signUpBody } from "#platform/accounts/contract.ts";
import type { Accounts, Visitor } from "#platform/accounts/server/context.ts";
import { removePlayer } from "#platform/accounts/server/leaving.ts";
import { logIn } from "#platform/accounts/server/log-in.ts";
import { authenticate, type Login, logOut } from "#platform/accounts/server/sessions.ts";
import { signUp } from "#platform/accounts/server/sign-up.ts";
import { requirePlayer } from "#platform/accounts/server/users.ts";
import { type Access, type Caller, requireAccess } from "#platform/http/access.ts";
import { addressOf } from "#platform/http/address.ts";
import { createRateLimit } from "#platform/http/rate-limit.ts";
import { parseInput } from "#platform/http/validation.ts";
import { readStandings } from "#platform/leaderboards/server/standings.ts";
import { toConnectError } from "#platform/realtime/admission.ts";
import { type Answer, createAnswerer } from "#platform/realtime/events.ts";
import { deviceRoom, userRoom } from "#platform/realtime/realtime.ts";
import type { Services } from "#platform/services.ts";
import { answerInput, joinInput, noInput, playerInput, scoresInput, startInput } from "../contract.ts";
import { boardOf, type StoredGame } from "./collections.ts";
import { type Narrator, type SaysSocket, startNarrator } from "./narrator.ts";
import { createDuel, giveAnswer, joinDuel, quitGame, startGame } from "./play.ts";
import { refusal } from "./refusals.ts";
import { CHANGED } from "./saving.ts";

const CONNECTIONS_PER_ADDRESS = { times: 1200, perSeconds: 60 };

/** One socket, and whom it is logged in as. */
interface Visit {
  socket: SaysSocket;
  visitor: Visitor;
  token?: string;
  narrator?: Narrator;
}

function leave(visit: Visit): void {
  visit.narrator?.stop();
  [visit.token, visit.narrator] = [undefined, undefined];
  for (const room of visit.socket.rooms) if (room !== visit.socket.id) visit.socket.leave(room);
}

function enter(services: Services, visit: Visit, token: string, caller: Caller): void {
  leave(visit);
  if (!visit.socket.connected) return;
  visit.socket.join([userRoom(caller.id), deviceRoom(caller.deviceId)]);
  [visit.token, visit.narrator] = [token, startNarrator(services, visit.socket, caller)];
  services.log.info(
    { socket: visit.socket.id, userId: caller.id, username: caller.username },
    "Socket Says: logged in",
  );
}

/** Looked up for every event, since a session can end and a role can change. */
async function callerOf(services: Services, { token }: Visit, access: Access = "user"): Promise<Caller> {
  return requireAccess(token ? await authenticate(services, token) : undefined, access);
}

function accountEvents(services: Accounts, answer: Answer, visit: Visit): void {
  const { socket, visitor } = visit;

  async function signedIn(login: Login): Promise<Login> {
    enter(services, visit, login.token, requireAccess(await authenticate(services, login.token), "user"));
    return login;
  }

  answer(socket, "signup", signUpBody, async (form) => signedIn(await signUp(services, visitor, form)));
  answer(socket, "login", logInBody, async ({ username, email, ...form }) =>
    signedIn(await logIn(services, visitor, { ...form, name: username ?? email ?? "" })),
  );

  answer(socket, "logout", noInput, async () => {
    const caller = visit.token ? await authenticate(services, visit.token) : undefined;
    // Out of the device's room first, or the logout would close this socket too.
    leave(visit);
    await logOut(services, caller);
    setImmediate(() => socket.emit("prompt:login", {}));
    return {};
  });

  answer(socket, "admin:delete-player", playerInput, async ({ username }) => {
    const admin = await callerOf(services, visit, "admin");
    const player = await requirePlayer(services.store, username);
    if (player.id === admin.id) throw refusal("socket-says/own-account");
    await removePlayer(services, admin, player.id);
    return { username: player.username };
  });
}

function gameEvents(services: Services, answer: Answer, visit: Visit): void {
  const on = <Input>(
    event: string,
    schema: ZodType<Input>,
    handle: (userId: string, input: Input) => Promise<object>,
  ): void =>
    answer(visit.socket, event, z.unknown(), async (input) =>
      handle((await callerOf(services, visit)).id, parseInput(schema, input)),
    );

  function begun({ id: gameId, set, goal, players }: StoredGame): { gameId: string } {
    services.log.info(
      { gameId, set, goal, userIds: players.map(({ userId }) => userId) },
      "Socket Says: game started",
    );
    return { gameId };
  }

  on("game:start", startInput, async (userId, choice) => begun(await startGame(services, userId, choice)));
  on("duel:create", startInput, async (userId, choice) => ({
    code: (await createDuel(services, userId, choice)).code,
  }));
  on("duel:join", joinInput, async (userId, { code }) => begun(await joinDuel(services, userId, code)));
  on("game:answer", answerInput, (userId, given) => giveAnswer(services, userId, given));
  on("game:quit", noInput, (userId) => quitGame(services, userId).then(() => ({})));
  on("scores", scoresInput, (userId, { set }) => readStandings(services, boardOf(set), "all", userId));
}

/** Anyone may connect. A socket logs in by event, or with `auth: { token }`; never by cookie. */
export function serveNamespace(services: Accounts): void {
  const { realtime, settings, log } = services;
  const namespace = realtime.namespace("/socket-says");
  const answer = createAnswerer(services);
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
      socket.data.caller = typeof token === "string" ? await authenticate(services, token) : undefined;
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
    accountEvents(services, answer, visit);
    gameEvents(services, answer, visit);

    log.info({ socket: socket.id, address }, "Socket Says: connected");
    socket.emit("welcome", { message: "Connected to Socket Says." });
    if (caller && !caller.guest) enter(services, visit, socket.handshake.auth.token, caller);
    else socket.emit("prompt:login", {});
  });
}
