import type { Namespace } from "socket.io";
import type { Clock } from "../clock.ts";

export const USER_ROOMS = "user/";

export interface Sighting {
  at: number;
  /** The last sign of them was that their last socket closed. */
  hasHungUp: boolean;
}

/** Whom this process has heard from lately, by request or by socket. */
export interface Presence {
  /** When it began to listen. */
  readonly since: number;
  note(userId: string): void;
  sightingOf(userId: string): Sighting | undefined;
  forgetBefore(time: number): void;
  /** Counts this namespace's sockets, by their users' rooms. */
  watch(namespace: Namespace): void;
}

export function createPresence(clock: Clock): Presence {
  const sightings = new Map<string, Sighting>();
  const namespaces: Namespace[] = [];
  return {
    since: clock.now(),
    note: (userId) => void sightings.set(userId, { at: clock.now(), hasHungUp: false }),
    sightingOf: (userId) =>
      namespaces.some(({ adapter }) => adapter.rooms.has(USER_ROOMS + userId))
        ? { at: clock.now(), hasHungUp: false }
        : sightings.get(userId),
    forgetBefore(time) {
      for (const [userId, { at }] of sightings) if (at < time) sightings.delete(userId);
    },
    watch(namespace) {
      namespaces.push(namespace);
      namespace.adapter.on("delete-room", (room: string) => {
        if (room.startsWith(USER_ROOMS))
          sightings.set(room.slice(USER_ROOMS.length), { at: clock.now(), hasHungUp: true });
      });
    },
  };
}
