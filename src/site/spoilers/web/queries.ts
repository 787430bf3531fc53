import { useSessionStorage } from "@mantine/hooks";
import { useQuery } from "@tanstack/react-query";
import { useEffect } from "react";
import { api, call, refresh } from "#platform/public/client.ts";
import { useUser } from "../../accounts/web/session.ts";
import type { ShowView } from "../contract.ts";

const REMEMBERED = 30;
const NONE: string[] = [];

/**
 * A game such as a race is settled when it starts, and shown for a while after. The pages keep its result back until
 * then, unless this tab has skipped the show.
 */
export function useSeenShows(): { seen: string[]; markSeen(id: string): void } {
  const [seen, setSeen] = useSessionStorage({
    key: "shows-seen",
    defaultValue: NONE,
    getInitialValueInEffect: false,
  });
  return { seen, markSeen: (id) => setSeen([id, ...seen].slice(0, REMEMBERED)) };
}

/** Reads what is under `key` again when the first of these times, in milliseconds from now, is up. */
export function useRefreshAfter(key: string, times: number[]): void {
  const soonest = Math.min(...times);
  useEffect(() => {
    if (soonest === Number.POSITIVE_INFINITY) return;
    const timer = setTimeout(() => refresh(key), soonest + 300);
    return () => clearTimeout(timer);
  }, [key, soonest]);
}

/** The reader's games that they have yet to see the end of, or nothing while that is not known. */
export function useUnseenShows(): ShowView[] | undefined {
  const isMember = useUser()?.guest === false;
  const { seen } = useSeenShows();
  const { data, isFetchedAfterMount } = useQuery({
    queryKey: ["shows"],
    queryFn: () => call(api.GET("/api/shows")),
    enabled: isMember,
  });
  const shows = data?.shows ?? [];
  useRefreshAfter(
    "shows",
    shows.map(({ leftMs }) => leftMs),
  );
  return isMember && !isFetchedAfterMount ? undefined : shows.filter(({ id }) => !seen.includes(id));
}
