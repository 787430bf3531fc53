import { type UseQueryResult, useQuery } from "@tanstack/react-query";
import { api, call } from "../../ui/api.ts";

/** Asks once whether a one-time link still works, so that nobody fills in its form in vain. */
export function useLinkCheck(
  kind: "recover" | "setup",
  token: string | undefined,
): UseQueryResult<{ username?: string }> {
  return useQuery({
    queryKey: ["link", token],
    queryFn: () => call(api.POST(`/auth/${kind}/check`, { body: { token: token ?? "" } })),
    enabled: token !== undefined,
    staleTime: "static",
  });
}
