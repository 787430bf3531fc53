import { createAdapter } from "@socket.io/mongo-adapter";
import type { ChangeStream, Db } from "mongodb";
import type { ServerOptions } from "socket.io";

/** Socket events on their way between processes. */
export const EVENTS = "_events";
export const EVENT_INDEXES = [{ key: { createdAt: 1 }, expireAfterSeconds: 300 }];

export function createSocketAdapter(db: Db): ServerOptions["adapter"] {
  const events = db.collection(EVENTS);
  const watch = events.watch.bind(events);
  let stream: ChangeStream | undefined;
  // In an outage the adapter opens a new stream while the driver resumes the old one, and both would deliver.
  const watchAlone: typeof watch = (...parameters) => {
    stream?.removeAllListeners("change").removeAllListeners("close");
    stream?.close().catch(() => {});
    const next = watch<never, never>(...parameters);
    stream = next;
    return next;
  };
  return createAdapter(Object.assign(events, { watch: watchAlone }), { addCreatedAtField: true });
}
