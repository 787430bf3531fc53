import { useQuery } from "@tanstack/react-query";
import { api, call, refresh } from "#platform/public/client.ts";
import type { UnreadComments } from "../../talking-contract.ts";

const NONE: UnreadComments["comments"] = [];

export function useUnread(): UnreadComments["comments"] {
  const queryFn = (): Promise<UnreadComments> => call(api.GET("/api/comments/unread"));
  return useQuery({ queryKey: ["comments", "unread"], queryFn }).data?.comments ?? NONE;
}

/** If it fails, the notice simply stays. */
export function markRead(ids: string[]): void {
  call(api.POST("/api/comments/read", { body: { ids } })).then(
    () => refresh("comments"),
    () => {},
  );
}
