import { withStorage } from "#platform/public/client.ts";

export const PREFIX = "pitstop.chase.run.";

/** Apart from the rest, so that the home page loads nothing for a browser that keeps no run. */
export function storedRunIds(): string[] {
  const names = withStorage("local", Object.keys) ?? [];
  return names.flatMap((name) => (name.startsWith(PREFIX) ? name.slice(PREFIX.length) : []));
}
