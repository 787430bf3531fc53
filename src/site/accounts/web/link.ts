import { type UseQueryResult, useQuery } from "@tanstack/react-query";
import { ApiError, api, call } from "#platform/public/client.ts";

/** The server has said that the link is dead, which is not the same as giving no answer. */
export function isRefusal(error: unknown): error is ApiError {
  return error instanceof ApiError && [400, 401, 403].includes(error.status);
}

/** Asks once whether a one-time link still works, so that nobody fills in its form in vain. */
export function useLinkCheck(
  kind: "recover" | "setup" | "invite",
  token: string | undefined,
): UseQueryResult<{ username?: string }> {
  return useQuery({
    queryKey: ["link", kind, token],
    queryFn: () => call(api.POST(`/auth/${kind}/check`, { body: { token: token ?? "" } })),
    enabled: token !== undefined,
    staleTime: "static",
  });
}
