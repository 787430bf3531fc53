/** A browser may have no room, or allow no storage. Then this gives nothing, and the caller goes on without it. */
export function withStorage<Value>(
  kind: "local" | "session",
  use: (storage: Storage) => Value,
): Value | undefined {
  try {
    return use(kind === "local" ? localStorage : sessionStorage);
  } catch {
    return undefined;
  }
}

/** Begins the name of each request that waits in the outbox. */
export const OUTBOX_PREFIX = "pitstop.outbox.";
