import { keepPreviousData, type UseQueryResult, useQuery } from "@tanstack/react-query";
import { api, call, refresh } from "#platform/public/client.ts";
import type { List } from "#platform/public/contract.ts";
import { useUser } from "#site/public/client.ts";
import type { FormatView } from "../../contests/contract.ts";
import type { PlaylistForm, PlaylistView, Preset } from "../contract.ts";

/** They are asked for again only when the room outgrows a game, and not with each newcomer. */
export function usePresets(formats: FormatView[], playerCount: number): UseQueryResult<{ items: Preset[] }> {
  const outgrown = formats
    .map(({ partyPlayers }) => partyPlayers + 1)
    .filter((count) => count <= playerCount);
  const players = Math.max(0, ...outgrown);
  return useQuery({
    queryKey: ["presets", players],
    queryFn: () => call(api.GET("/api/presets", { params: { query: { players } } })),
    placeholderData: keepPreviousData,
  });
}

/** A guest who has taken over as host keeps none. */
export function useSavedPlaylists(): UseQueryResult<List<PlaylistView>> {
  const user = useUser();
  return useQuery({
    queryKey: ["playlists", user?.id],
    enabled: user?.guest === false,
    queryFn: () => call(api.GET("/api/playlists")),
  });
}

export async function savePlaylist(body: PlaylistForm): Promise<void> {
  await call(api.POST("/api/playlists", { body }));
  await refresh("playlists");
}

export async function deletePlaylist(id: string): Promise<void> {
  await call(api.DELETE("/api/playlists/{id}", { params: { path: { id } } }));
  await refresh("playlists");
}
