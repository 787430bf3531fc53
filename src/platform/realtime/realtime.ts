import type { Server as HttpServer } from "node:http";
import { type DefaultEventsMap, type Namespace, Server, type Socket } from "socket.io";
import type { Caller } from "../http/access.ts";
import type { Store } from "../store/store.ts";

const MAX_MESSAGE_BYTES = 16 * 1024;

interface SocketData {
  /** The session that the socket was opened with. */
  token: string;
  caller: Caller;
}

type Events = DefaultEventsMap;
export type Channel = Namespace<Events, Events, Events, SocketData>;
export type PlayerSocket = Socket<Events, Events, Events, SocketData>;

/** Reaches sockets in every process. Call it after the commit: an event is news of what is already saved. */
export interface Realtime {
  /** The main namespace, whose sockets are all logged in. */
  readonly channel: Channel;
  to(rooms: string | string[]): { emit(event: string, payload: object): void };
  /** A feature's own namespace, which admits whom it likes. Put a logged-in socket in its `deviceRoom`. */
  namespace(name: string): Namespace;
  /** Tells the listeners of a topic in every process, this one included, that these things have changed. */
  signal(topic: string, ids: string[]): void;
  onSignal(topic: string, hear: (ids: string[]) => void): void;
  /** Closes the sockets of logins that have ended. */
  endDevices(deviceIds: readonly string[]): void;
  /** Open connections to this process. */
  readonly connections: number;
  attach(server: HttpServer): void;
  /** Drops this process's connections in a way that makes the clients reconnect. */
  hangUp(): void;
  close(): Promise<void>;
}

export function userRoom(userId: string): string {
  return `user/${userId}`;
}

export function deviceRoom(deviceId: string): string {
  return `device/${deviceId}`;
}

export function createRealtime(store: Store): Realtime {
  const io = new Server<Events, Events, Events, SocketData>({
    adapter: store.socketAdapter?.(),
    serveClient: false,
    maxHttpBufferSize: MAX_MESSAGE_BYTES,
  });
  const channel = io.of("/");
  const namespaces: Namespace[] = [channel];
  return {
    channel,
    // To Socket.IO, no rooms means everyone.
    to: (rooms) => ({ emit: (event, payload) => rooms.length > 0 && channel.to(rooms).emit(event, payload) }),
    namespace(name) {
      namespaces.push(io.of(name));
      return io.of(name);
    },
    signal(topic, ids) {
      for (const hear of channel.listeners(topic)) hear(ids);
      if (store.socketAdapter) channel.serverSideEmit(topic, ids);
    },
    onSignal: (topic, hear) => void channel.on(topic, hear),
    endDevices(deviceIds) {
      if (deviceIds.length === 0) return;
      for (const namespace of namespaces) namespace.in(deviceIds.map(deviceRoom)).disconnectSockets(true);
    },
    get connections() {
      return io.engine.clientsCount;
    },
    attach: (server) => io.attach(server),
    hangUp() {
      io.engine.close();
    },
    async close() {
      for (const { adapter } of namespaces) await adapter.close();
    },
  };
}
