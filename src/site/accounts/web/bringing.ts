// Whose games, of those that wait in this browser, the open form brings to the account that it logs in to.
import { handOver, withStorage } from "#platform/public/client.ts";

const KEY = "pitstop.bringing";

/** The owners behind each box that is ticked. */
const ticked = new Set<string[]>();

/** Until the function that it gives is called. */
export function wishToBring(owners: string[]): () => void {
  ticked.add(owners);
  return () => void ticked.delete(owners);
}

export function bringGames(accountId: string): void {
  handOver([...ticked].flat(), accountId);
}

/** Signing in at a provider leaves the page, so the tab remembers the boxes. */
export function keepWishes(): void {
  withStorage("session", (storage) => storage.setItem(KEY, [...ticked].flat().join(" ")));
}

export function forgetKeptWishes(): void {
  withStorage("session", (storage) => storage.removeItem(KEY));
}

export function grantKeptWishes(accountId: string): void {
  const kept = withStorage("session", (storage) => storage.getItem(KEY));
  forgetKeptWishes();
  if (kept) handOver(kept.split(" "), accountId);
}
