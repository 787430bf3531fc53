// The party that this tab is at. It is in the tab's own storage, so it outlasts a reload and leads no other tab away.
import { ApiError, createSharedValue, withStorage } from "#platform/public/client.ts";

const KEY = "pitstop.party";

export interface Followed {
  partyId: string;
  /** The round that the tab was last led into, until it is led back. */
  game?: { round: number; link: string };
}

const followed = createSharedValue<Followed | null>(
  withStorage("session", (storage) => JSON.parse(storage.getItem(KEY) ?? "null")) ?? null,
);

export function follow(next: Followed | null): void {
  withStorage("session", (storage) => storage.setItem(KEY, JSON.stringify(next)));
  followed.set(next);
}

export const useFollowed = followed.use;

/** Whether the request was refused because its guest was let in for their rounds alone. */
export function isOutOfScope(error: unknown): boolean {
  return error instanceof ApiError && ["auth/party-only", "auth/private-site"].includes(error.reply.code);
}
