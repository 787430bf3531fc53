import { keepPreviousData, type UseQueryResult, useQuery } from "@tanstack/react-query";
import { api, call } from "#platform/public/client.ts";
import type { List } from "#platform/public/contract.ts";
import { SECOND } from "#platform/public/shared.ts";
import type { EventView, Status } from "../contract.ts";

interface Listing {
  status?: Status;
  official?: "true";
  groupId?: string;
  page?: number;
  size: number;
  sort: "asc" | "desc";
}

const ASKED_EVERY = 20 * SECOND;

export function useEvents(query: Listing): UseQueryResult<List<EventView>> {
  return useQuery({
    queryKey: ["events", query],
    queryFn: () => call(api.GET("/api/events", { params: { query } })),
    placeholderData: keepPreviousData,
    refetchInterval: ASKED_EVERY,
  });
}

export function eventQuery(id: string): { queryKey: string[]; queryFn(): Promise<EventView> } {
  return {
    queryKey: ["contest", id, "event"],
    queryFn: () => call(api.GET("/api/events/{id}", { params: { path: { id } } })),
  };
}
