// `party:changed`. Each process reads a party that has changed once, and tells its own sockets.
import type { Services } from "#platform/public/server.ts";
import type { PartyView } from "../contract.ts";
import { parties } from "./collections.ts";
import { CHANGED, perServer } from "./context.ts";
import { createPacer } from "./pacer.ts";
import { roomsOf } from "./rooms.ts";
import { briefly, toPartyView } from "./views.ts";

/** A class that joins changes the party many times a second. */
const EVERY_MS = 300;

type Listener = (party: PartyView | undefined) => void;

interface News {
  /** Takes a summary of the party each second, and tells of a new one: who is connected has no signal, and one can be lost. */
  noteRoll(partyId: string, summary: string): void;
  /** Calls back soon, and at every change, until the function that it gives is called. */
  listen(partyId: string, listener: Listener): () => void;
}

export const newsOf = perServer((services: Services): News => {
  const { store, realtime, log } = services;
  const listeners = new Map<Listener, string>();
  const rolls = new Map<string, string>();
  const listenersOf = (id: string): Listener[] =>
    [...listeners].filter(([, partyId]) => partyId === id).map(([each]) => each);

  function isWatched(id: string): boolean {
    const [{ whole, brief }, { rooms }] = [roomsOf(id), realtime.channel.adapter];
    return rooms.has(whole) || rooms.has(brief) || listenersOf(id).length > 0;
  }

  const tell = createPacer(EVERY_MS, log, async (id) => {
    if (!isWatched(id)) return;
    const party = await store.get(parties, id);
    if (!party?.isLive) rolls.delete(id);
    const view = party && (await toPartyView(store, services, party));
    if (view) {
      realtime.channel.local.to(roomsOf(id).whole).emit("party:changed", view);
      realtime.channel.local.to(roomsOf(id).brief).emit("party:changed", briefly(view));
    }
    for (const listener of listenersOf(id)) listener(view);
  });
  realtime.onSignal(CHANGED, (ids) => ids.forEach(tell));

  return {
    noteRoll(id, summary) {
      if (!isWatched(id)) return void rolls.delete(id);
      if (rolls.get(id) !== summary) tell(id);
      rolls.set(id, summary);
    },
    listen(id, listener) {
      listeners.set(listener, id);
      tell(id);
      return () => void listeners.delete(listener);
    },
  };
});
