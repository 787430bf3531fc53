import { type UseQueryResult, useQuery } from "@tanstack/react-query";
import { api, call } from "#platform/public/client.ts";
import { useUser } from "../../accounts/web/session.ts";
import type { GroupSummary } from "../contract.ts";

async function readAll(): Promise<GroupSummary[]> {
  const all: GroupSummary[] = [];
  for (let page = 1; ; page++) {
    const { items, size, total } = await call(api.GET("/api/groups", { params: { query: { page } } }));
    all.push(...items);
    if (page * size >= total) return all;
  }
}

/** The member's groups, or all for an admin. A visitor and a guest have none. */
export function useGroups(): UseQueryResult<GroupSummary[]> {
  const user = useUser();
  return useQuery({
    queryKey: ["groups", "list", user?.id],
    queryFn: () => (user?.guest === false ? readAll() : []),
  });
}
