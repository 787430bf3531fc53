import { type UseQueryResult, useQuery } from "@tanstack/react-query";
import { api, call } from "#platform/public/client.ts";
import type { Overview } from "../../contract.ts";
import { type KeptRun, keptRuns } from "./kept-runs.ts";

export function useOverview(isWanted = true): UseQueryResult<Overview> {
  return useQuery({
    queryKey: ["chase", "survival"],
    queryFn: () => call(api.GET("/chase/survival")),
    enabled: isWanted,
  });
}

/** The runs in this browser that its user can go on with, the latest first. */
export function useWaitingRuns(): KeptRun[] {
  const kept = keptRuns().filter(({ inputs }) => inputs.length > 0);
  const open = useOverview(kept.length > 0).data?.open ?? [];
  return open.flatMap(({ id }) => kept.filter((run) => run.id === id));
}
