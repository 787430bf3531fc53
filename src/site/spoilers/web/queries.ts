import { useQuery } from "@tanstack/react-query";
import { api, call } from "#platform/public/client.ts";
import { useUser } from "../../accounts/web/session.ts";
import type { ShowView } from "../contract.ts";
import { useRefreshAfter, useSeenShows } from "./seen.ts";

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
