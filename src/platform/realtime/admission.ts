import type { Authenticate } from "../http/access.ts";
import { sessionToken } from "../http/credentials.ts";
import { toRefusal } from "../http/errors.ts";
import { isForeignOrigin } from "../http/origin.ts";
import { createRateLimit } from "../http/rate-limit.ts";
import { httpRefusal } from "../http/refusal.ts";
import type { Services } from "../services.ts";
import { deviceRoom, type PlayerSocket, userRoom } from "./realtime.ts";

const CONNECTIONS_PER_ACCOUNT = { times: 120, perSeconds: 60 };

export function toConnectError(error: unknown, log: Services["log"]): Error {
  const { message, code } = toRefusal(error, log);
  return Object.assign(new Error(message), { data: { error: message, code } });
}

/**
 * Lets in the sockets that bring a session, as `auth: { token }`, a header or the cookie; and those that bring
 * `auth: { screen }`, which are logged in as nobody. `findScreen` gives the party that such a token shows, or throws.
 */
export function admitSockets(
  { realtime, settings, log }: Services,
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
    const caller = token && (await authenticate(token));
    if (!caller) throw httpRefusal("auth/not-logged-in");
    await limit(caller.id);
    socket.data = { token };
    await socket.join([userRoom(caller.id), deviceRoom(caller.deviceId)]);
  }

  realtime.channel.use((socket, next) => {
    admit(socket).then(
      () => next(),
      (error) => next(toConnectError(error, log)),
    );
  });
}
