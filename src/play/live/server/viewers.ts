// The sockets of this process that play in a room or watch it, whichever process runs the room.

import { type Caller, Refusal } from "#platform/public/http.ts";
import { readerOf, type Services } from "#platform/public/server.ts";
import { SECOND } from "#platform/public/shared.ts";
import type { PlayerSocket } from "#platform/public/sockets.ts";
import { createKeyedQueue, logSetback } from "#platform/public/store.ts";
import type { LiveNews, RoomView } from "../contract.ts";
import { LIMITS } from "../limits.ts";
import { type InputMessage, isInputMessage } from "../room.ts";
import { createDeltaEncoder } from "../varints.ts";
import { CHANGED, loadRoom, type RoomKind, refusal } from "./collections.ts";
import { relayOf, WATCHER } from "./relay.ts";
import { runnerOf } from "./runner.ts";
import { type Asker, toRoomView, viewFor } from "./views.ts";

/** Inputs for rooms of other processes wait this long for each other, and go as one message. */
const BATCH_MS = 8;
/** So often, the names are read again, and each viewer's right to be there. */
const REFRESH_MS = 3 * SECOND;
/** A socket with this many packets unsent misses snapshots until it has caught up. */
const MOST_UNSENT = 10;

interface Viewer extends Asker {
  socket: PlayerSocket;
  kind: RoomKind | undefined;
  view: RoomView;
  driver: number;
  encode(numbers: number[]): Uint8Array;
  /** Of the current second. */
  second: { at: number; messages: number; wasRefused: boolean };
}

function tell<Event extends keyof LiveNews>({ socket }: Viewer, event: Event, news: LiveNews[Event]): void {
  socket.emit<string>(event, news);
}

function tellRefusal(viewer: Viewer, why: Refusal): void {
  tell(viewer, "live:refused", why.toReply(readerOf(viewer.socket.handshake)));
}

function seatOf({ view }: Viewer): number {
  return view.seat ?? WATCHER;
}

function isGoingOn({ view }: Viewer): boolean {
  return view.status === "open" || view.status === "paused";
}

export class Viewers {
  private readonly byRoom = new Map<string, Set<Viewer>>();
  private readonly bySocket = new Map<PlayerSocket, Viewer>();
  private readonly inTurn = createKeyedQueue();
  private readonly relay;
  private readonly runner;
  private batch: [string, number, number, InputMessage][] = [];
  private lastDriver = 0;
  private refreshedAt = 0;
  private announcedAt = 0;

  constructor(
    private readonly services: Services,
    private readonly kinds: ReadonlyMap<string, RoomKind>,
  ) {
    this.relay = relayOf(services);
    this.runner = runnerOf(services);
    this.relay.snapshots.hear = ({ roomId, bySeat, refusals }) => {
      const [snapshots, codes] = [new Map(bySeat), new Map(refusals)];
      for (const viewer of this.byRoom.get(roomId) ?? []) {
        const [numbers, code] = [snapshots.get(seatOf(viewer)), codes.get(viewer.driver)];
        const unsent: unknown[] = Reflect.get(viewer.socket.conn, "writeBuffer");
        if (numbers && unsent.length < MOST_UNSENT) tell(viewer, "live:snapshot", viewer.encode(numbers));
        if (code) this.refuseInput(viewer, refusal(code));
      }
      // Here too, since a slow store holds up the refresh.
      if (performance.now() - this.announcedAt < REFRESH_MS) return;
      this.announcedAt = performance.now();
      for (const id of this.byRoom.keys()) if (!this.runner.runs(id)) this.announce(id);
    };
    services.realtime.onSignal(CHANGED, (ids) => {
      for (const id of ids)
        if (this.byRoom.has(id))
          this.refresh(id).catch((err) =>
            logSetback(services.log, err, "A live room's viewers were not told"),
          );
    });
  }

  private announce(roomId: string, newcomer?: number): void {
    const viewers = [...(this.byRoom.get(roomId) ?? [])];
    const interest = {
      roomId,
      process: this.relay.process,
      seats: [...new Set(viewers.map(seatOf))],
      newcomer,
    };
    if (this.runner.runs(roomId)) this.relay.interest.hear?.(interest);
    else if (viewers.some(isGoingOn)) this.relay.interest.sendToOthers(interest);
  }

  private requireRoomFor({ view, caller, screen }: Viewer): void {
    // With those who have joined just now, and are not yet in `byRoom`.
    const others = [...this.bySocket.values()].filter((other) => other.view.id === view.id);
    const own = others.filter(
      (other) => other.caller?.id === caller?.id && other.screen.screenOf === screen.screenOf,
    );
    // The oldest makes way, since it may be a connection that is dead and has yet to be noticed.
    if (own[0] && own.length >= LIMITS.socketsOfOneViewer)
      this.dismiss(own[0], refusal("live/too-many-viewers"));
    const isFull = others.filter((other) => other.view.seat === null).length >= LIMITS.watchers;
    if (isFull && view.seat === null && !screen.screenOf) throw refusal("live/too-many-viewers");
  }

  /** A socket is in one room at a time. */
  async join(
    socket: PlayerSocket,
    roomId: string,
    caller: Caller | undefined,
  ): Promise<{ room: RoomView; driver: number }> {
    const { services } = this;
    const stored = await loadRoom(services.store, roomId);
    const [kind, asker] = [
      this.kinds.get(stored.game),
      { caller, screen: { screenOf: socket.data.screenOf } },
    ];
    const view = await viewFor(services, kind, await toRoomView(services, stored), asker);
    if (socket.conn.transport.name !== "websocket") throw refusal("live/needs-websocket");
    this.leave(socket);
    this.lastDriver = Math.max(this.lastDriver + 1, services.clock.now());
    const second = { at: 0, messages: 0, wasRefused: false };
    const viewer = {
      ...asker,
      socket,
      kind,
      view,
      second,
      driver: this.lastDriver,
      encode: createDeltaEncoder(),
    };
    this.requireRoomFor(viewer);
    this.bySocket.set(socket, viewer);
    // After the reply, which the first snapshot must not overtake.
    setImmediate(() => {
      if (!socket.connected) this.leave(socket);
      if (this.bySocket.get(socket) !== viewer) return;
      this.byRoom.set(roomId, (this.byRoom.get(roomId) ?? new Set<Viewer>()).add(viewer));
      this.announce(roomId, seatOf(viewer));
    });
    return { room: view, driver: viewer.driver };
  }

  leave(socket: PlayerSocket): void {
    const viewer = this.bySocket.get(socket);
    if (!viewer) return;
    const { id } = viewer.view;
    this.bySocket.delete(socket);
    this.byRoom.get(id)?.delete(viewer);
    if (this.byRoom.get(id)?.size === 0) this.byRoom.delete(id);
  }

  private dismiss(viewer: Viewer, why: Refusal): void {
    tellRefusal(viewer, why);
    this.leave(viewer.socket);
  }

  private secondOf(viewer: Viewer): Viewer["second"] {
    const at = Math.floor(this.services.clock.now() / SECOND);
    if (viewer.second.at !== at) viewer.second = { at, messages: 0, wasRefused: false };
    return viewer.second;
  }

  /** A sender is told once a second. */
  private refuseInput(viewer: Viewer, why: Refusal): void {
    const second = this.secondOf(viewer);
    if (!second.wasRefused) tellRefusal(viewer, why);
    second.wasRefused = true;
  }

  hearInput(socket: PlayerSocket, message: unknown): void {
    const viewer = this.bySocket.get(socket);
    if (!viewer?.kind) return;
    const { id, seat } = viewer.view;
    const { messages, wasRefused } = this.secondOf(viewer);
    viewer.second.messages++;
    if (messages >= LIMITS.messagesPerSecond) {
      if (!wasRefused) this.refuseInput(viewer, refusal("live/too-quick"));
    } else if (seat === null) this.refuseInput(viewer, refusal("live/not-playing"));
    else if (!isInputMessage(viewer.kind.game, message))
      this.refuseInput(viewer, refusal("live/impossible-input"));
    else if (this.runner.runs(id)) this.relay.inputs.hear?.([[id, seat, viewer.driver, message]]);
    else if (viewer.view.status === "open" && this.batch.push([id, seat, viewer.driver, message]) === 1)
      setTimeout(() => this.relay.inputs.sendToOthers(this.batch.splice(0)), BATCH_MS);
  }

  private async refreshViewer(viewer: Viewer, common: RoomView | Refusal): Promise<void> {
    try {
      if (common instanceof Refusal) throw common;
      const view = await viewFor(this.services, viewer.kind, common, viewer);
      if (JSON.stringify(view) !== JSON.stringify(viewer.view)) tell(viewer, "live:changed", view);
      viewer.view = view;
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      this.dismiss(viewer, error);
    }
  }

  private refresh(id: string): Promise<void> {
    return this.inTurn(id, async () => {
      const common = await loadRoom(this.services.store, id).then(
        (stored) => toRoomView(this.services, stored),
        (error: unknown) => (error instanceof Refusal ? error : Promise.reject(error)),
      );
      await Promise.all([...(this.byRoom.get(id) ?? [])].map((viewer) => this.refreshViewer(viewer, common)));
      this.announce(id);
    });
  }

  /** Makes up for a signal that was lost, and for what has none. */
  async refreshAll(): Promise<void> {
    const now = this.services.clock.now();
    if (Math.abs(now - this.refreshedAt) < REFRESH_MS) return;
    this.refreshedAt = now;
    for (const [id, viewers] of [...this.byRoom]) {
      if (![...viewers].some(isGoingOn)) continue;
      await this.refresh(id);
      // The rooms' ticks come in between.
      await new Promise(setImmediate);
    }
  }
}
