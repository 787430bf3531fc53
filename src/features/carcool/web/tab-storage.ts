// What this tab remembers, through a reload too. Where storage is blocked or full, it lasts until then.
import { useSyncExternalStore } from "react";
import { withStorage } from "#platform/public/client.ts";

const unstored = new Map<string, string>();
const listeners = new Set<() => void>();

export function keysInTab(): string[] {
  return [...new Set([...unstored.keys(), ...(withStorage("session", Object.keys) ?? [])])];
}

export function readInTab(key: string): string | undefined {
  return unstored.get(key) ?? withStorage("session", (storage) => storage.getItem(key)) ?? undefined;
}

/** Without a text, it forgets the key. */
export function writeInTab(key: string, text?: string): void {
  if (text === undefined) unstored.delete(key);
  else unstored.set(key, text);
  withStorage("session", (storage) => {
    if (text === undefined) storage.removeItem(key);
    else storage.setItem(key, text);
    unstored.delete(key);
  });
  for (const listener of listeners) listener();
}

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

export function useInTab(key: string): string | undefined {
  return useSyncExternalStore(subscribe, () => readInTab(key));
}
