import { keepPreviousData, type UseQueryResult, useQuery } from "@tanstack/react-query";
import type { List, ListQuery } from "#platform/http/contract.ts";
import { api, call } from "#platform/ui/api.ts";
import type { RaceSummary } from "../../contract.ts";

export function useRaces(
  query: Partial<ListQuery<"date"> & Pick<RaceSummary, "status">>,
): UseQueryResult<List<RaceSummary>> {
  return useQuery({
    queryKey: ["racer", "races", query],
    queryFn: () => call(api.GET("/races/all", { params: { query } })),
    placeholderData: keepPreviousData,
    refetchInterval: 10_000,
  });
}
