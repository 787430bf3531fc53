// When no process could serve the site, so that an outage is not charged to anyone who had a deadline.
import { sum } from "#kernel/numbers.ts";
import { type Clock, SECOND } from "./clock.ts";
import type { Log } from "./log.ts";
import { NOTHING_TO_CONVERT, type StoredPart } from "./store/format.ts";
import { logSetback } from "./store/outages.ts";
import { collection, type Store } from "./store/store.ts";

const HEARTBEAT_MS = 2 * SECOND;
/** How late a heartbeat may be. */
const LEEWAY_MS = SECOND / 2;
const OUTAGES_KEPT = 50;

interface Uptime {
  id: "site";
  /** The last heartbeat of any process. */
  aliveAt: number;
  outages: [from: number, to: number][];
}

/** It describes this installation, so backups leave it out. */
export const uptime = collection<Uptime>("uptime");

export const downtimePart: StoredPart = {
  name: "downtime",
  collections: [uptime],
  migrations: [NOTHING_TO_CONVERT],
};

export interface Downtime {
  /** For how many milliseconds the site has been down since then. It is not for use inside a transaction. */
  since(time: number): Promise<number>;
  /** From now on this process counts as serving. */
  start(): Promise<void>;
  stop(): Promise<void>;
}

/**
 * All processes write one heartbeat, so a gap in it is a time when none of them ran or could reach the store. The first
 * to return records it.
 */
export function createDowntime(store: Store, clock: Clock, log: Log): Downtime {
  let timer: NodeJS.Timeout | undefined;
  let beating: Promise<void> | undefined;
  let isFailing = false;
  /** This process's last heartbeat, by the site's clock and by one that nobody can set. */
  let last: { at: number; elapsed: number } | undefined;

  /** A clock that is set forward leaves a gap too, which is no outage. */
  function wasClockSet(now: number): boolean {
    return !!last && Math.abs(now - last.at - (performance.now() - last.elapsed)) > LEEWAY_MS;
  }

  async function write(): Promise<void> {
    last = await store.transaction(uptime.name, async (tx) => {
      const [before, now] = [await tx.get(uptime, "site"), clock.now()];
      const { aliveAt = now, outages = [] } = before ?? {};
      const isOutage = now - aliveAt > HEARTBEAT_MS + LEEWAY_MS && !wasClockSet(now);
      const all: Uptime["outages"] = isOutage ? [...outages, [aliveAt, now]] : outages;
      const beaten = { at: now, elapsed: performance.now() };
      if (before?.aliveAt !== now)
        await tx.put(uptime, { id: "site", aliveAt: now, outages: all.slice(-OUTAGES_KEPT) });
      return beaten;
    });
    isFailing = false;
  }

  function beat(): Promise<void> {
    beating ??= write().finally(() => {
      beating = undefined;
    });
    return beating;
  }

  function tryBeat(): Promise<void> {
    return beat().catch((err) => {
      isFailing = true;
      logSetback(log, err, "A heartbeat was not saved");
    });
  }

  return {
    async since(time) {
      // An outage that has just ended must be recorded before anything is decided.
      if (timer && last && performance.now() - last.elapsed > HEARTBEAT_MS + LEEWAY_MS) await beat();
      const [record, now] = [await store.get(uptime, "site"), clock.now()];
      return sum(
        (record?.outages ?? []).map(([from, to]) => Math.max(0, Math.min(to, now) - Math.max(from, time))),
      );
    },
    async start() {
      await beat();
      timer = setInterval(tryBeat, HEARTBEAT_MS).unref();
    },
    async stop() {
      clearInterval(timer);
      timer = undefined;
      // A store that does not answer must not hold up the stop.
      if (!isFailing) await tryBeat();
    },
  };
}
