// The sockets that watch a match at this process. Each gets its own view, and the deadline has a timer while any watches.
import { groupBy } from "es-toolkit";
import { PacketType } from "socket.io-parser";
import { perServer } from "#platform/public/server.ts";
import type { PlayerSocket } from "#platform/public/sockets.ts";
import { createKeyedQueue, logSetback } from "#platform/public/store.ts";
import type { MatchNews } from "../contract.ts";
import { endIfAllDone, loadCurrent } from "./clock.ts";
import { type Match, matches, readActs } from "./collections.ts";
import { gameOf, rollOf, withState } from "./loading.ts";
import { CHANGED, deadlineOf } from "./phases.ts";
import { findViewer, isOverseer, sharesActs, showing, type Viewer } from "./views.ts";

/** While acts arrive: how often they are counted, for the host and the screen, and to see whether all are done. */
const COUNT_EVERY_MS = 250;

/** Views that show everyone's acts are sent this much less often for each act, so that their cost stays level. */
const REST_PER_ACT_MS = 0.25;

/** In a phase that shares its acts, the players hear of them this often, which keeps a phone under 100 KB a minute. */
const SHARE_EVERY_MS = 1500;

interface Audience {
  viewers: Map<PlayerSocket, Viewer>;
  /** The last revision that they were sent. */
  revision: number;
  /** How many acts the host's and the screen's views were last made from. */
  actsShown?: number;
  /** Likewise for the players, and when that was, by `performance.now`. */
  shared?: { acts: number; at: number };
  cancelTimer?(): void;
}

interface Watchers {
  watch(socket: PlayerSocket, match: Match, viewer: Viewer): void;
  noteAct(id: string): void;
  /** Makes up for a signal that was lost. */
  refreshAll(): Promise<void>;
  stop(): void;
}

/** Writes Socket.IO's packet for an event of the main namespace. `emit` would walk and encode each player's view again. */
function send(socket: PlayerSocket, event: keyof MatchNews, json: string): void {
  socket.conn.write(`${PacketType.EVENT}["${event}",${json}]`);
}

export const watchersOf = perServer((services): Watchers => {
  const { store, clock, realtime, log } = services;
  const audiences = new Map<string, Audience>();
  const watched = new WeakMap<PlayerSocket, string>();
  const counting = new Map<string, NodeJS.Timeout>();
  /** The matches of whose acts the other processes have yet to hear. */
  const actedHere = new Set<string>();
  let isStopped = false;
  const inTurn = createKeyedQueue();
  const logFailure = (err: unknown): void => logSetback(log, err, "A match's watchers could not be told");

  function setTimer(audience: Audience, match: Match): void {
    audience.cancelTimer?.();
    const deadline = deadlineOf(match);
    audience.cancelTimer =
      deadline === undefined
        ? undefined
        : clock.at(deadline, () => loadCurrent(services, match.id).catch(logFailure));
  }

  async function refresh(id: string): Promise<void> {
    const [audience, found] = [audiences.get(id), audiences.has(id) && (await store.get(matches, id))];
    if (!audience || !found || found.revision <= audience.revision) return;
    const loaded = await withState(services, found);
    const { match } = loaded;
    const roll = await rollOf(services, match, true);
    const all = await readActs(store, match);
    const own = groupBy(all, ({ userId }) => userId);
    const { jsonOf } = showing(services, loaded, roll, all);
    audience.revision = match.revision;
    audience.actsShown = undefined;
    audience.shared = undefined;
    if (audiences.get(id) === audience) setTimer(audience, match);
    for (const [socket, known] of audience.viewers) {
      const { userId } = known;
      // Most are players still, which the roll shows. Anyone else may have left, joined in, or handed the room on.
      const isSame = !userId || (known.isPlayer && known.isHost === roll.players.get(userId)?.isHost);
      const viewer = isSame ? known : await findViewer(services, match, userId);
      if (!audience.viewers.has(socket)) continue;
      if (viewer) {
        audience.viewers.set(socket, viewer);
        send(socket, "match:changed", jsonOf(viewer, (userId && own[userId]) || []));
      } else unwatch(socket);
    }
  }

  /** To those of the host and the screen whose view shows everyone's acts. */
  async function sendActs(id: string): Promise<void> {
    const audience = audiences.get(id);
    const overseers = [...(audience?.viewers ?? [])].filter(([, viewer]) => isOverseer(viewer));
    const found = overseers.length > 0 && (await store.get(matches, id));
    if (!audience || !found) return;
    const [loaded, roll] = [await withState(services, found), await rollOf(services, found)];
    const { readsActs } = showing(services, loaded, roll);
    const readers: typeof overseers = [];
    for (const [socket, viewer] of overseers)
      if (readsActs(viewer, viewer.isPlayer ? await readActs(store, loaded.match, viewer.userId) : []))
        readers.push([socket, viewer]);
    const all = readers.length > 0 ? await readActs(store, loaded.match) : [];
    if (all.length === (audience.actsShown ?? 0)) return;
    audience.actsShown = all.length;
    const { jsonOf } = showing(services, loaded, roll, all);
    for (const [socket, viewer] of readers)
      if (audience.viewers.get(socket) === viewer)
        send(
          socket,
          "match:changed",
          jsonOf(
            viewer,
            all.filter(({ userId }) => userId === viewer.userId),
          ),
        );
  }

  /** To the other players. If they heard too lately, it has the acts counted again. */
  async function shareActs(id: string): Promise<void> {
    const [audience, found] = [audiences.get(id), await store.get(matches, id)];
    if (!audience || !found || !sharesActs({ game: gameOf(services, found), match: found })) return;
    const { acts = 0, at = -Infinity } = audience.shared ?? {};
    if (performance.now() - at < SHARE_EVERY_MS) return countSoon(id);
    const [loaded, roll] = [await withState(services, found), await rollOf(services, found)];
    const all = await readActs(store, loaded.match);
    if (all.length === acts) return;
    audience.shared = { acts: all.length, at: performance.now() };
    const [own, { jsonOf }] = [groupBy(all, ({ userId }) => userId), showing(services, loaded, roll, all)];
    for (const [socket, viewer] of audience.viewers)
      if (!isOverseer(viewer)) send(socket, "match:changed", jsonOf(viewer, own[viewer.userId ?? ""] ?? []));
  }

  async function sendCount(id: string): Promise<void> {
    counting.delete(id);
    if (actedHere.delete(id)) tellOthers(id);
    const match = await store.get(matches, id);
    if (!match) return;
    const news: MatchNews["match:acted"] = { id, step: match.step, ...(await endIfAllDone(services, match)) };
    for (const [socket, viewer] of audiences.get(id)?.viewers ?? [])
      if (isOverseer(viewer)) send(socket, "match:acted", JSON.stringify(news));
    await inTurn(id, () => sendActs(id));
    await inTurn(id, () => shareActs(id));
  }

  function countSoon(id: string): void {
    if (isStopped || !(audiences.has(id) || actedHere.has(id)) || counting.has(id)) return;
    const afterMs = COUNT_EVERY_MS + REST_PER_ACT_MS * (audiences.get(id)?.actsShown ?? 0);
    counting.set(
      id,
      setTimeout(() => sendCount(id).catch(logFailure), afterMs),
    );
  }

  function unwatch(socket: PlayerSocket): void {
    const id = watched.get(socket) ?? "";
    const audience = audiences.get(id);
    if (!audience?.viewers.delete(socket) || audience.viewers.size > 0) return;
    audience.cancelTimer?.();
    audiences.delete(id);
  }

  const refreshInTurn = (id: string): Promise<void> => inTurn(id, () => refresh(id)).catch(logFailure);
  realtime.onSignal(CHANGED, (ids) => ids.forEach(refreshInTurn));
  const tellOthers = realtime.volatile("matches:acted", countSoon);

  return {
    watch(socket, match, viewer) {
      if (watched.has(socket)) unwatch(socket);
      else socket.once("disconnect", () => unwatch(socket));
      if (!socket.connected) return;
      watched.set(socket, match.id);
      const audience = audiences.get(match.id) ?? { viewers: new Map(), revision: match.revision };
      if (audience.viewers.size === 0) setTimer(audience, match);
      audiences.set(match.id, audience);
      audience.viewers.set(socket, viewer);
      if (isOverseer(viewer)) countSoon(match.id);
    },
    noteAct(id) {
      actedHere.add(id);
      countSoon(id);
    },
    refreshAll: async () => void (await Promise.all([...audiences.keys()].map(refreshInTurn))),
    stop() {
      isStopped = true;
      for (const timer of counting.values()) clearTimeout(timer);
      for (const { cancelTimer } of audiences.values()) cancelTimer?.();
      audiences.clear();
    },
  };
});
