// The party that this tab is at. It is in the tab's own storage, so it outlasts a reload and leads no other tab away.
import { useSyncExternalStore } from "react";
import { ApiError, withStorage } from "#platform/public/client.ts";

const KEY = "pitstop.party";

export interface Followed {
  partyId: string;
  /** The round that the tab was last led into, until it is led back. */
  game?: { round: number; link: string };
}

let followed: Followed | null =
  withStorage("session", (storage) => JSON.parse(storage.getItem(KEY) ?? "null")) ?? null;
const listeners = new Set<() => void>();

export function follow(next: Followed | null): void {
  followed = next;
  withStorage("session", (storage) => storage.setItem(KEY, JSON.stringify(next)));
  for (const listener of listeners) listener();
}

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => void listeners.delete(listener);
}

export function useFollowed(): Followed | null {
  return useSyncExternalStore(subscribe, () => followed);
}

/** Whether the request was refused because its guest was let in for their rounds alone. */
export function isOutOfScope(error: unknown): boolean {
  return error instanceof ApiError && ["auth/party-only", "auth/private-site"].includes(error.reply.code);
}
