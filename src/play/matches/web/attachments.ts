// A match's attachments. Those that are asked for together share a request.
import { useQuery } from "@tanstack/react-query";
import { chunk, delay } from "es-toolkit";
import { api, call } from "#platform/public/client.ts";
import { SECOND } from "#platform/public/shared.ts";
import { ATTACHMENTS_AT_ONCE } from "../limits.ts";

const RETRY_MS = 2 * SECOND;

/** By match: the keys that are being gathered, and what the server gives for them. */
const batches = new Map<string, { keys: Set<string>; items: Promise<Record<string, unknown>> }>();

async function fetchBatch(id: string, keys: Set<string>): Promise<Record<string, unknown>> {
  await delay(0);
  batches.delete(id);
  const replies = chunk([...keys], ATTACHMENTS_AT_ONCE).map((some) =>
    call(
      api.GET("/api/matches/{id}/attachments", { params: { path: { id }, query: { keys: some.join() } } }),
    ),
  );
  return Object.assign({}, ...(await Promise.all(replies)).map(({ items }) => items));
}

/** As it is now. Undefined if the game does not give it to this viewer. The caller names the type, as when parsing JSON. */
export async function fetchAttachment<Value>(matchId: string, key: string): Promise<Value | undefined>;
export async function fetchAttachment(matchId: string, key: string): Promise<unknown> {
  const keys = batches.get(matchId)?.keys ?? new Set();
  const items = batches.get(matchId)?.items ?? fetchBatch(matchId, keys);
  batches.set(matchId, { keys: keys.add(key), items });
  return (await items)[key];
}

/** For one that never changes: it is fetched once. Undefined until it has arrived. */
export function useAttachment<Value>(matchId: string, key: string): Value | undefined {
  const { data } = useQuery({
    queryKey: ["attachment", matchId, key],
    queryFn: async () => (await fetchAttachment<Value>(matchId, key)) ?? null,
    staleTime: ({ state }) => (state.data === null ? 0 : Infinity),
    refetchInterval: ({ state }) => (state.data ?? null) === null && RETRY_MS,
  });
  return data ?? undefined;
}
