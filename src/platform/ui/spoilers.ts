import { useSessionStorage } from "@mantine/hooks";
import { useEffect } from "react";
import { refresh } from "./queries.ts";

const REMEMBERED = 30;
const NONE: string[] = [];

/**
 * A race is paid when it starts, and shown for a while after. The pages keep its result back until then, unless this
 * tab has skipped the show.
 */
export function useSeenRaces(): { seen: string[]; markSeen(raceId: string): void } {
  const [seen, setSeen] = useSessionStorage({
    key: "races-seen",
    defaultValue: NONE,
    getInitialValueInEffect: false,
  });
  return { seen, markSeen: (raceId) => setSeen([raceId, ...seen].slice(0, REMEMBERED)) };
}

/** Reads everything again when the first of these times, in milliseconds from now, is up. */
export function useRefreshAfter(times: number[]): void {
  const soonest = Math.min(...times);
  useEffect(() => {
    if (soonest === Number.POSITIVE_INFINITY) return;
    const timer = setTimeout(refresh, soonest + 300);
    return () => clearTimeout(timer);
  }, [soonest]);
}
