import { useThrottledCallback } from "@mantine/hooks";
import { type UseQueryResult, useQuery } from "@tanstack/react-query";
import { useEffect } from "react";
import { api, call, refresh } from "#platform/public/client.ts";
import type { List } from "#platform/public/contract.ts";
import { SECOND } from "#platform/public/shared.ts";
import { isSocketConnected, socketAsker, useSocketEvents } from "#site/public/client.ts";
import type { ContestNews, ContestRequests, ContestView, FormatView } from "../contract.ts";

const ask = socketAsker<ContestRequests>();

/** Keeps every query under `["contest"]` current while that contest is shown. A visitor has no socket, and polls. */
export function useLiveContest(id: string): void {
  // A class that is playing changes the standings many times a second.
  const reload = useThrottledCallback(() => refresh("contest", "notices"), 2 * SECOND);
  useSocketEvents<ContestNews>({
    connect: () => void ask("contest:watch", { id }).then(reload),
    "contest:changed": reload,
  });
  useEffect(() => {
    ask("contest:watch", { id });
    const timer = setInterval(() => isSocketConnected() || document.hidden || reload(), 5 * SECOND);
    return () => clearInterval(timer);
  }, [id, reload]);
}

export function useContest(id: string): UseQueryResult<ContestView> {
  return useQuery({
    queryKey: ["contest", id],
    enabled: id !== "",
    queryFn: () => call(api.GET("/api/contests/{id}", { params: { path: { id } } })),
  });
}

export function useFormats(): UseQueryResult<List<FormatView>> {
  return useQuery({
    queryKey: ["formats"],
    queryFn: () => call(api.GET("/api/formats")),
    staleTime: "static",
  });
}
