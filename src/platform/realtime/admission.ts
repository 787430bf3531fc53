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

/** Lets in the sockets that bring a session, as `auth: { token }`, a header or the cookie. */
export function admitSockets({ realtime, settings, log }: Services, authenticate: Authenticate): void {
  const limit = createRateLimit(CONNECTIONS_PER_ACCOUNT, settings);

  async function admit(socket: PlayerSocket): Promise<void> {
    const { auth, headers } = socket.handshake;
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
