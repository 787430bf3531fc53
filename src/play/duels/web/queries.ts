import {
  keepPreviousData,
  type UseMutationResult,
  type UseQueryResult,
  useQuery,
} from "@tanstack/react-query";
import { api, call, refresh, useAction } from "#platform/public/client.ts";
import type { List } from "#platform/public/contract.ts";
import { useUser } from "#site/public/client.ts";
import type { DuelRecord, DuelView } from "../contract.ts";

export function refreshDuels(): Promise<void> {
  return refresh("duels", "contest", "notices");
}

export function useDuels(query: {
  status: "open" | "over";
  page?: number;
  size?: number;
}): UseQueryResult<List<DuelView>> {
  return useQuery({
    queryKey: ["duels", query],
    enabled: useUser() !== null,
    queryFn: () => call(api.GET("/api/duels", { params: { query } })),
    placeholderData: keepPreviousData,
  });
}

/** Nothing for a visitor, or against oneself. `version` is anything whose change outdates it. */
export function useRecord(username: string | undefined, version?: string): UseQueryResult<DuelRecord> {
  const user = useUser();
  return useQuery({
    queryKey: ["duels", "record", username, version],
    enabled: user !== null && username !== undefined && username !== user.username,
    queryFn: () =>
      call(api.GET("/api/players/{username}/duels", { params: { path: { username: username ?? "" } } })),
  });
}

export function useBlocking(userId: string, isBlocked: boolean): UseMutationResult<unknown, Error, void> {
  const params = { path: { userId } };
  return useAction<unknown>({
    mutationFn: () =>
      isBlocked
        ? call(api.DELETE("/api/blocks/{userId}", { params }))
        : call(api.PUT("/api/blocks/{userId}", { params })),
    onSettled: refreshDuels,
  });
}
