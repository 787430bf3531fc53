import { withStorage } from "#platform/public/client.ts";

/** The names under which format 1's pages left unsent games in this browser. */
export function olderGameNames(): string[] {
  return (withStorage("local", Object.keys) ?? []).filter((name) => name.startsWith("pitstop.chase.unsent."));
}
