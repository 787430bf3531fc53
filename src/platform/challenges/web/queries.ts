import { type UseQueryResult, useQuery } from "@tanstack/react-query";
import { api, call } from "../../ui/api.ts";
import type { ChallengeDay } from "../contract.ts";

/** It is asked again now and then, since a challenge may be done in a terminal, and a day ends. */
export function useChallenges(): UseQueryResult<ChallengeDay> {
  return useQuery({
    queryKey: ["challenges"],
    queryFn: () => call(api.GET("/api/challenges")),
    refetchInterval: 20_000,
  });
}
