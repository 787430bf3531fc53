import { createAdapter } from "@socket.io/mongo-adapter";
import { type ChangeStream, type Db, ObjectId } from "mongodb";
import type { ServerOptions } from "socket.io";
import { VOLATILE_EVENT } from "../store.ts";

/** Socket events on their way between processes. */
export const EVENTS = "_events";
export const EVENT_INDEXES = [{ key: { createdAt: 1 }, expireAfterSeconds: 300 }];
/** With this many events on their way, volatile ones are dropped, so that they never take the requests' connections. */
const MOST_IN_FLIGHT = 16;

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
  const insertOne = events.insertOne.bind(events);
  let inFlight = 0;
  const insertIfRoom: typeof insertOne = async (event, options) => {
    if (inFlight >= MOST_IN_FLIGHT && event.data?.packet?.[0] === VOLATILE_EVENT)
      return { acknowledged: false, insertedId: new ObjectId() };
    inFlight++;
    return insertOne(event, options).finally(() => inFlight--);
  };
  return createAdapter(Object.assign(events, { watch: watchAlone, insertOne: insertIfRoom }), {
    addCreatedAtField: true,
  });
}
