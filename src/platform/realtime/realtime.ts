import type { Server as HttpServer, IncomingMessage, ServerResponse } from "node:http";
import { type DefaultEventsMap, type Namespace, Server, type Socket } from "socket.io";
import type { Clock } from "../clock.ts";
import type { Log } from "../log.ts";
import { type Store, type Transaction, VOLATILE_EVENT } from "../store/store.ts";
import { answerOversized, limitedParser, MAX_RECEIVED_BYTES } from "./oversized.ts";
import { createPresence, type Presence, USER_ROOMS } from "./presence.ts";
import type { RedisRelay } from "./redis.ts";

interface SocketData {
  /** The session that the socket is logged in with. */
  token?: string;
  /** In its place, the id of what it shows as a big screen. */
  screenOf?: string;
}

type Events = DefaultEventsMap;
export type Channel = Namespace<Events, Events, Events, SocketData>;
export type PlayerSocket = Socket<Events, Events, Events, SocketData>;

/** `News` is a contract's list of events, each with its payload. */
export interface Audience<News> {
  emit<Event extends keyof News & string>(event: Event, payload: News[Event]): void;
}

/** Reaches sockets in every process. Whatever is sent belongs to a transaction, and leaves once that has committed. */
export interface Realtime {
  /** The main namespace, whose sockets are all logged in, but for big screens. */
  readonly channel: Channel;
  readonly presence: Presence;
  to<News>(tx: Transaction, rooms: string | string[]): Audience<News>;
  /** A feature's own namespace, which admits whom it likes. Give a logged-in socket its `data.token` and `deviceRoom`. */
  namespace(name: string): Namespace;
  /** Tells the listeners of a topic in every process, this one included, that these things have changed. */
  signal(tx: Transaction, topic: string, ids: string[]): void;
  onSignal(topic: string, hear: (ids: string[]) => void): void;
  /** Carries what is shown and never saved, such as a live race, to the other processes. It may be lost. */
  volatile<Message>(topic: string, hear: (message: Message) => void): (message: Message) => void;
  /** From now on, what is volatile goes through Redis whenever that answers. */
  useRedis(url: string, log: Log): Promise<void>;
  /** Closes the sockets of logins that have ended. */
  endDevices(tx: Transaction, deviceIds: readonly string[]): void;
  /** This process's sockets, in every namespace. */
  sockets(): PlayerSocket[];
  /** Open connections to this process. */
  readonly connections: number;
  /** `headers` gives those that each of its HTTP replies is to have. */
  attach(server: HttpServer, headers: () => Record<string, string>): void;
  /** Drops this process's connections in a way that makes the clients reconnect. */
  hangUp(): void;
  close(): Promise<void>;
}

export function userRoom(userId: string): string {
  return USER_ROOMS + userId;
}

export function deviceRoom(deviceId: string): string {
  return `device/${deviceId}`;
}

export function createRealtime(store: Store, clock: Clock): Realtime {
  const io = new Server<Events, Events, Events, SocketData>({
    adapter: store.socketAdapter?.(),
    serveClient: false,
    maxHttpBufferSize: MAX_RECEIVED_BYTES,
    parser: limitedParser,
  });
  const channel = io.of("/").on("connection", answerOversized);
  const namespaces: Namespace[] = [channel];
  const presence = createPresence(clock);
  presence.watch(channel);
  let redis: RedisRelay | undefined;
  function hearVolatile(topic: string, message: unknown): void {
    for (const hear of channel.listeners(topic)) hear(message);
  }
  channel.on<string>(VOLATILE_EVENT, hearVolatile);
  return {
    channel,
    presence,
    // To Socket.IO, no rooms means everyone.
    to: (tx, rooms) => ({
      emit: (event: string, payload) =>
        tx.afterCommit(() => rooms.length > 0 && channel.to(rooms).emit(event, payload)),
    }),
    namespace(name) {
      namespaces.push(io.of(name).on("connection", answerOversized));
      presence.watch(io.of(name));
      return io.of(name);
    },
    signal: (tx, topic, ids) =>
      tx.afterCommit(() => {
        for (const hear of channel.listeners(topic)) hear(ids);
        if (store.socketAdapter) channel.serverSideEmit(topic, ids);
      }),
    onSignal: (topic, hear) => void channel.on(topic, hear),
    volatile(topic, hear) {
      channel.on(topic, hear);
      return (message) => {
        if (!redis?.send(topic, message) && store.socketAdapter)
          channel.serverSideEmit(VOLATILE_EVENT, topic, message);
      };
    },
    async useRedis(url, log) {
      redis = (await import("./redis.ts")).openRedisRelay(url, log, hearVolatile);
    },
    endDevices(tx, deviceIds) {
      if (deviceIds.length === 0) return;
      tx.afterCommit(() => {
        for (const namespace of namespaces) namespace.in(deviceIds.map(deviceRoom)).disconnectSockets(true);
      });
    },
    sockets: () => namespaces.flatMap(({ sockets }) => [...sockets.values()]),
    get connections() {
      return io.engine.clientsCount;
    },
    attach(server, headers) {
      io.attach(server).engine.use(
        (_request: IncomingMessage, response: ServerResponse, next: () => void) => {
          for (const [name, value] of Object.entries(headers())) response.setHeader(name, value);
          next();
        },
      );
    },
    hangUp() {
      io.engine.close();
    },
    async close() {
      redis?.close();
      for (const { adapter } of namespaces) await adapter.close();
    },
  };
}
