import { useEffect, useEffectEvent } from "react";
import { io, type Socket } from "socket.io-client";
import { queryClient } from "../../ui/api.ts";
import { sessionQuery, useUser } from "./session.ts";

const RETRY_MS = 3000;

/** The WebSocket transport alone, so that several processes need no sticky routing. */
export const socket: Socket = io({ transports: ["websocket"], autoConnect: false });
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

/** Listens on the logged-in user's socket. `connect` also comes after every lost connection. */
export function useSocketEvent<Payload = undefined>(event: string, handle: (payload: Payload) => void): void {
  const userId = useUser()?.id;
  const listener = useEffectEvent(handle);
  useEffect(() => {
    if (!userId) return;
    if (userId !== connectedAs) socket.disconnect().connect();
    connectedAs = userId;
    const hear = (payload: Payload): void => listener(payload);
    socket.on(event, hear);
    return () => void socket.off(event, hear);
  }, [event, userId]);
}
