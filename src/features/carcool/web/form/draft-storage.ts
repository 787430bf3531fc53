// Each tab works on its own drafts. The browser has a copy of each, for when the tab is closed.
import { withStorage } from "#platform/public/client.ts";
import { keysInTab, readInTab, writeInTab } from "../tab-storage.ts";

/** Before a draft's key, it says that its tab is open, or crashed. */
const IN_USE = "in-use/";

function releaseAll(): void {
  withStorage("local", (storage) => {
    for (const key of keysInTab()) storage.removeItem(IN_USE + key);
  });
}

export function keepDraft(key: string, text: string): void {
  writeInTab(key, text);
  addEventListener("pagehide", releaseAll);
  withStorage("local", (storage) => {
    storage.setItem(key, text);
    storage.setItem(IN_USE + key, "true");
  });
}

export function dropDraft(key: string): void {
  writeInTab(key);
  withStorage("local", (storage) => {
    storage.removeItem(key);
    storage.removeItem(IN_USE + key);
  });
}

export interface StoredDraft {
  key: string;
  text: string;
  holder: "this tab" | "another tab" | "nobody";
}

/** This tab's come first. */
export function storedDrafts(prefix: string): StoredDraft[] {
  const own = keysInTab().filter((key) => key.startsWith(prefix));
  const copies = withStorage("local", (storage) =>
    Object.entries<string>(storage)
      .filter(([key]) => key.startsWith(prefix) && !own.includes(key))
      .map(
        ([key, text]): StoredDraft => ({
          key,
          text,
          holder: IN_USE + key in storage ? "another tab" : "nobody",
        }),
      ),
  );
  return [
    ...own.map((key): StoredDraft => ({ key, text: readInTab(key) ?? "{}", holder: "this tab" })),
    ...(copies ?? []),
  ];
}
