import type { Socket } from "socket.io";
import { type Authenticate, requireAccess } from "../http/access.ts";
import { sessionToken } from "../http/credentials.ts";
import { toRefusal } from "../http/errors.ts";
import { isForeignOrigin } from "../http/origin.ts";
import { createRateLimit } from "../http/rate-limit.ts";
import { httpRefusal } from "../http/refusal.ts";
import { readerOf } from "../languages/catalogues.ts";
import type { Services } from "../services.ts";
import { deviceRoom, type PlayerSocket, userRoom } from "./realtime.ts";

const CONNECTIONS_PER_ACCOUNT = { times: 120, perSeconds: 60 };

export function toConnectError(
  error: unknown,
  log: Services["log"],
  { handshake }: Pick<Socket, "handshake">,
): Error {
  const data = toRefusal(error, log).toReply(readerOf(handshake));
  return Object.assign(new Error(data.error), { data });
}

/**
 * Lets in the sockets that bring a session, as `auth: { token }`, a header or the cookie; and those that bring
 * `auth: { screen }`, which are logged in as nobody. `findScreen` gives the id of what such a token shows, or throws.
 */
export function admitSockets(
  { realtime, settings, privacy, log }: Services,
  authenticate: Authenticate,
  findScreen: (token: string) => Promise<string>,
): void {
  const limit = createRateLimit(CONNECTIONS_PER_ACCOUNT, settings);

  async function admit(socket: PlayerSocket): Promise<void> {
    const { auth, headers } = socket.handshake;
    if (auth.screen !== undefined) {
      const screenOf = await findScreen(typeof auth.screen === "string" ? auth.screen : "");
      await limit(screenOf);
      socket.data = { screenOf };
      return;
    }
    const given = typeof auth.token === "string" ? auth.token : undefined;
    if (!given && isForeignOrigin(headers, settings)) throw httpRefusal("http/foreign-origin");
    const token = given ?? sessionToken(headers);
    const wasPrivate = privacy.isPrivate;
    const caller = requireAccess(token ? await authenticate(token) : undefined, "session");
    await limit(caller.id);
    if (privacy.isPrivate && !wasPrivate) return admit(socket);
    socket.data = { token };
    await socket.join([userRoom(caller.id), deviceRoom(caller.deviceId)]);
  }

  /** A guest who still has a scope is only hung up on, and so comes back by themselves, in none of the rooms that they had joined. */
  async function admitAgain(socket: PlayerSocket, token: string): Promise<void> {
    const caller = await authenticate(token);
    if (!caller || caller.scope?.isEmpty) socket.disconnect(true);
    else if (caller.guest) socket.conn.close();
  }

  privacy.onBecomingPrivate(() => {
    for (const socket of realtime.sockets())
      if (socket.data.token) admitAgain(socket, socket.data.token).catch(() => socket.conn.close());
  });

  realtime.channel.use((socket, next) => {
    admit(socket).then(
      () => next(),
      (error) => next(toConnectError(error, log, socket)),
    );
  });
}
