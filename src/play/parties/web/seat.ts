// The requests of someone who wants a seat, or has one.
import { type UseQueryResult, useQuery } from "@tanstack/react-query";
import { api, call, queryClient } from "#platform/public/client.ts";
import { SECOND } from "#platform/public/shared.ts";
import { sessionQuery, setUser } from "#site/public/client.ts";
import type { ClaimForm, ClaimReply, Door } from "../contract.ts";
import { CODE_LENGTH } from "../rules/code.ts";
import { setParty } from "./queries.ts";

export function useDoor(code: string): UseQueryResult<Door> {
  return useQuery({
    queryKey: ["party-door", code],
    queryFn: () => call(api.GET("/api/parties/door", { params: { query: { code } } })),
    enabled: code.length === CODE_LENGTH,
    // A seat counts as empty only some seconds after its browser has gone.
    refetchInterval: ({ state }) => state.status === "success" && 10 * SECOND,
    retry: false,
    gcTime: 0,
  });
}

/** Once it is approved, this browser is the seat's guest. */
export async function claimSeat(body: ClaimForm): Promise<ClaimReply> {
  const reply = await call(api.POST("/api/parties/claim", { body }));
  if (reply.party) {
    setUser(await queryClient.fetchQuery({ ...sessionQuery, staleTime: 0 }));
    setParty(reply.party);
  }
  return reply;
}

export async function sayReady(id: string): Promise<void> {
  setParty(await call(api.POST("/api/parties/{id}/rounds/current/ready", { params: { path: { id } } })));
}
