import { type UseQueryResult, useQuery } from "@tanstack/react-query";
import { api, call } from "#platform/public/client.ts";
import { MINUTE } from "#platform/public/shared.ts";
import type { TablePart } from "../../looking-contract.ts";
import { inNameOrder, type TableRow } from "../../rules/table.ts";

async function loadRows({ signal }: { signal: AbortSignal }): Promise<TableRow[]> {
  const rows: TableRow[] = [];
  for (let after: string | null = ""; after !== null; signal.throwIfAborted()) {
    const part: TablePart = await call(api.GET("/api/cars/table", { params: { query: { after } } }));
    rows.push(...part.rows);
    after = part.next;
  }
  return inNameOrder(rows);
}

/** Every car, so that sorting and weighing need no request. */
export function useRows(): UseQueryResult<TableRow[]> {
  return useQuery({
    queryKey: ["carcool", "table"],
    queryFn: loadRows,
    staleTime: MINUTE,
    structuralSharing: false,
  });
}
