import { withStorage } from "#platform/public/client.ts";

export const HELD_PREFIX = "pitstop.racer.lap.";

/** Apart from `sending.ts`, so that only a browser that holds a lap downloads that at every page. */
export function heldLapNames(): string[] {
  return (withStorage("local", Object.keys) ?? []).filter((name) => name.startsWith(HELD_PREFIX));
}
