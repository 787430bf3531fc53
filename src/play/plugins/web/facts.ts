// What a page knows of a plug-in. It comes with the formats, which a private site tells only those who may play.
import { type UseQueryResult, useQuery } from "@tanstack/react-query";
import { must } from "#kernel/must.ts";
import { api, call } from "#platform/public/client.ts";
import { SECOND } from "#platform/public/shared.ts";
import type { PluginFacts } from "../frame.ts";

export async function fetchPlugin(id: string): Promise<PluginFacts> {
  const { items } = await call(api.GET("/api/formats"));
  const { title, plugin } = must(items.find((format) => format.id === id));
  return { id, title, ...must(plugin) };
}

/** It goes stale, since a big screen stays open while the server restarts with other files. */
export function usePlugin(id: string): UseQueryResult<PluginFacts> {
  return useQuery({ queryKey: ["plugin", id], queryFn: () => fetchPlugin(id), staleTime: 10 * SECOND });
}
