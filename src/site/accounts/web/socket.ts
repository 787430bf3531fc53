import { useEffect, useEffectEvent } from "react";
import { io, type Socket } from "socket.io-client";
import { queryClient } from "#platform/public/client.ts";
import type { InputOf, ReplyOf, SocketRequests } from "#platform/public/contract.ts";
import { pollWhereBlocked } from "#platform/public/shared.ts";
import { sessionQuery, useUser } from "./session.ts";

const RETRY_MS = 3000;
const TIME_LIMIT_MS = 8000;

const socket: Socket = io({ timeout: TIME_LIMIT_MS, autoConnect: false });
pollWhereBlocked(socket.io);
let connectedAs: string | undefined;

/** Socket.IO gives up when the server turns it away, which mostly means that the session wants renewing. */
function comeBack(): void {
  if (socket.active) return;
  setTimeout(async () => {
    const user = await queryClient.fetchQuery({ ...sessionQuery, staleTime: 0 }).catch(() => "unknown");
    if (user) socket.connect();
    else connectedAs = undefined;
  }, RETRY_MS);
}

socket.on("connect_error", comeBack);
socket.on("disconnect", (reason) => reason === "io server disconnect" && comeBack());

type ByEvent<News> = { [Event in keyof News]?: (payload: News[Event]) => void };
/** `connect` also comes after every lost connection. */
type Listeners<News> = ByEvent<News> & { connect?(): void };

/** Listens on the logged-in user's socket. `News` is a contract's list of events, each with its payload. */
export function useSocketEvents<News = object>(listeners: NoInfer<Listeners<News>>): void {
  const userId = useUser()?.id;
  const hear = useEffectEvent(<Event extends keyof News>(event: Event, payload: News[Event]) => {
    const byEvent: ByEvent<News> = listeners;
    byEvent[event]?.(payload);
  });
  const hearConnect = useEffectEvent(() => listeners.connect?.());
  useEffect(() => {
    if (!userId) return;
    if (userId !== connectedAs) socket.disconnect().connect();
    connectedAs = userId;
    const onEvent = (event: keyof News, payload: News[keyof News]): void => hear(event, payload);
    const onConnect = (): void => hearConnect();
    socket.on("connect", onConnect).onAny(onEvent);
    return () => void socket.off("connect", onConnect).offAny(onEvent);
  }, [userId]);
}

export function isSocketConnected(): boolean {
  return socket.connected;
}

/** Gives a function that sends one of a contract's requests. Without a connection, it gives nothing. */
export function socketAsker<Requests extends SocketRequests>(): <Event extends keyof Requests & string>(
  event: Event,
  input: InputOf<Requests[Event]>,
) => Promise<ReplyOf<Requests[Event]> | undefined> {
  return async (event: string, input) =>
    socket.connected ? socket.emitWithAck(event, input).catch(() => undefined) : undefined;
}
