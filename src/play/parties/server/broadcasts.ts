// Who watches a party, how often they are told of it, and `party:changed`. Each process tells its own sockets.
import { setTimeout } from "node:timers/promises";
import { type Log, perServer, type Services } from "#platform/public/server.ts";
import type { PlayerSocket } from "#platform/public/sockets.ts";
import type { PartyNews, PartyView } from "../contract.ts";
import { briefly, forScreen, leadersOf, ownRowsIn } from "../excerpts.ts";
import { CHANGED, parties } from "./collections.ts";
import { toPartyView } from "./views.ts";

/** A class that joins changes the party many times a second. */
const EVERY_MS = 300;

/**
 * What each kind of news may bring a phone, in bytes a second, since a whole room shares one wireless network. With its own
 * place, at 200 at most, a round stays under 90 KB a minute.
 */
export const PHONE_RATES = { positions: 850, live: 250, partyInRound: 150, partyBetweenRounds: 1200 };
/** The event's name, and the frame around it. */
const ENVELOPE_BYTES = 30;

/** How many milliseconds that message uses up. */
export function airtimeOf(message: unknown, bytesPerSecond: number): number {
  return ((Buffer.byteLength(JSON.stringify(message)) + ENVELOPE_BYTES) * 1000) / bytesPerSecond;
}

/**
 * Gives a function that has `send` run for a key: at once, or else once for all the calls in the `ms` since it last
 * began. `send` may ask for a longer rest.
 */
export function createPacer(
  ms: number,
  log: Log,
  send: (key: string, restFor: (ms: number) => void) => Promise<void> | void,
): (key: string) => void {
  /** The keys that are being sent or rested, each with whether it was asked for again. */
  const busy = new Map<string, boolean>();

  async function run(key: string): Promise<void> {
    do {
      busy.set(key, false);
      const rests: Promise<void>[] = [];
      const restFor = (length: number): void =>
        void rests.push(setTimeout(length, undefined, { ref: false }));
      restFor(ms);
      try {
        await send(key, restFor);
      } catch (err) {
        log.warn({ err }, "A party's news could not be sent");
        busy.set(key, true);
      }
      await Promise.all(rests);
    } while (busy.get(key));
    busy.delete(key);
  }

  return (key) => void (busy.has(key) ? busy.set(key, true) : run(key));
}

export function roomOf(partyId: string): string {
  return `party/${partyId}`;
}

export interface Watcher {
  socket: PlayerSocket;
  partyId: string;
  /** A screen has none. */
  userId: string | undefined;
  brief: boolean;
}

const watching = new WeakMap<PlayerSocket, Watcher>();

/** Any process may take a socket out of the room, when its player loses their seat. */
export function watcherOf(socket: PlayerSocket): Watcher | undefined {
  const watcher = watching.get(socket);
  return watcher && socket.rooms.has(roomOf(watcher.partyId)) ? watcher : undefined;
}

/** A socket watches one party at a time. */
export async function startWatching(watcher: Watcher): Promise<void> {
  const { socket, partyId } = watcher;
  const before = watching.get(socket);
  if (before) socket.leave(roomOf(before.partyId));
  watching.set(socket, watcher);
  await socket.join(roomOf(partyId));
}

export function isWatched({ realtime }: Services, partyId: string): boolean {
  return realtime.channel.adapter.rooms.has(roomOf(partyId));
}

export function audienceOf(
  { realtime: { channel } }: Services,
  partyId: string,
): { screens: Watcher[]; phones: Watcher[] } {
  const watchers = [...(channel.adapter.rooms.get(roomOf(partyId)) ?? [])].flatMap((id) => {
    const socket = channel.sockets.get(id);
    return (socket && watching.get(socket)) ?? [];
  });
  return {
    screens: watchers.filter(({ userId }) => !userId),
    phones: watchers.filter(({ userId }) => userId),
  };
}

/** Encodes it once for all of them. */
export function send<Event extends keyof PartyNews>(
  watchers: Watcher[],
  event: Event,
  news: PartyNews[Event],
  { mayBeLost = false } = {},
): void {
  const to = watchers[0]?.socket.nsp.local.to(watchers.map(({ socket }) => socket.id));
  (mayBeLost ? to?.volatile : to)?.emit<string>(event, news);
}

/** What a phone must hear of at once. Who has come or gone, and a running round's standings, can wait their turn. */
function essenceOf({
  now,
  playerCount,
  players,
  arrivals,
  claims,
  teams,
  playlist,
  rounds,
  ...rest
}: PartyView): string {
  const planned = playlist.map(({ problem, ...plan }) => plan);
  return JSON.stringify([
    rest,
    planned,
    teams.length,
    { ...rounds.at(-1), standings: undefined, readyCount: 0 },
  ]);
}

type Listener = (party: PartyView | undefined) => void;

interface News {
  /** Takes a summary of the party each second, and tells of a new one: who is connected has no signal, and one can be lost. */
  noteRoll(partyId: string, summary: string): void;
  /** A socket has begun to watch. */
  noteWatcher(partyId: string): void;
  /** Whether every phone here has been told that player's nickname. */
  isLeader(partyId: string, userId: string): boolean;
  /** Calls back soon, and at every change, until the function that it gives is called. */
  listen(partyId: string, listener: Listener): () => void;
}

export const newsOf = perServer((services: Services): News => {
  const { store, realtime, log } = services;
  const listeners = new Map<Listener, string>();
  const rolls = new Map<string, string>();
  /** What the players of each party were last sent. */
  const told = new Map<string, PartyView>();
  const listenersOf = (id: string): Listener[] =>
    [...listeners].filter(([, partyId]) => partyId === id).map(([each]) => each);
  const isHeard = (id: string): boolean => isWatched(services, id) || listenersOf(id).length > 0;

  function forget(id: string): void {
    rolls.delete(id);
    told.delete(id);
  }

  async function read(id: string): Promise<PartyView | undefined> {
    const party = await store.get(parties, id);
    return party && toPartyView(store, services, party, party.hostId, { brief: true });
  }

  /** Gives its airtime. */
  function sendToPlayers(view: PartyView): number {
    const { id, hostId, status, rounds } = view;
    const players = audienceOf(services, id).phones.filter(({ userId }) => userId !== hostId);
    const [shared, ownRowsOf] = [leadersOf(view), ownRowsIn(view)];
    for (const player of players) send([player], "party:own", ownRowsOf(player.userId ?? ""));
    send(players, "party:changed", shared);
    if (status === "ended" && rounds.every(({ final }) => final)) forget(id);
    else told.set(id, shared);
    const isInRound = rounds.at(-1)?.status === "running";
    const rate = isInRound ? PHONE_RATES.partyInRound : PHONE_RATES.partyBetweenRounds;
    return airtimeOf([shared, ownRowsOf(shared.players[0]?.userId ?? "")], rate);
  }

  // It reads the party again, since phones set their clocks by it.
  const tellPlayers = createPacer(EVERY_MS, log, async (id, restFor) => {
    const view = isWatched(services, id) && (await read(id));
    if (view) restFor(sendToPlayers(view));
  });

  const tell = createPacer(EVERY_MS, log, async (id) => {
    if (!isHeard(id)) return forget(id);
    const party = await store.get(parties, id);
    const { screens, phones } = audienceOf(services, id);
    const hosts = phones.filter(({ userId }) => userId === party?.hostId);
    const extent = { brief: [...screens, ...hosts].every(({ brief }) => brief) };
    const view =
      party && !party.isDeleted ? await toPartyView(store, services, party, party.hostId, extent) : undefined;
    for (const listener of listenersOf(id)) listener(view);
    if (!view) return forget(id);
    for (const [watchers, whole] of [
      [hosts, view],
      [screens, forScreen(view)],
    ] as const) {
      const still = watchers.filter((each) => watcherOf(each.socket) === each);
      send(
        still.filter(({ brief }) => !brief),
        "party:changed",
        whole,
      );
      send(
        still.filter(({ brief }) => brief),
        "party:changed",
        briefly(whole),
      );
    }
    const before = told.get(id);
    if (before && essenceOf(before) === essenceOf(view)) tellPlayers(id);
    else sendToPlayers(view);
  });
  realtime.onSignal(CHANGED, (ids) => ids.forEach(tell));

  return {
    noteRoll(id, summary) {
      if (!isHeard(id)) return forget(id);
      if (rolls.get(id) !== summary) tell(id);
      rolls.set(id, summary);
    },
    noteWatcher: (id) => void (told.has(id) || tell(id)),
    isLeader: (id, userId) => told.get(id)?.players.some((player) => player.userId === userId) ?? false,
    listen(id, listener) {
      listeners.set(listener, id);
      tell(id);
      return () => void listeners.delete(listener);
    },
  };
});
