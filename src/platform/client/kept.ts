// What this browser keeps so that its user can play with no network. It is all one person's, and goes when they do.
import { withStorage } from "./browser-storage.ts";

const PREFIX = "pitstop.offline.";

export interface Kept<Value> {
  read(): Value | undefined;
  write(value: Value): void;
}

/** Give it a new name when the shape of its value changes. */
export function keptForOffline<Value>(name: string): Kept<Value> {
  return {
    read: () => withStorage("local", (storage) => JSON.parse(storage.getItem(PREFIX + name) ?? "")),
    write: (value) =>
      withStorage("local", (storage) => storage.setItem(PREFIX + name, JSON.stringify(value))),
  };
}

export function forgetKept(): void {
  withStorage("local", (storage) => {
    for (const key of Object.keys(storage)) if (key.startsWith(PREFIX)) storage.removeItem(key);
  });
}
