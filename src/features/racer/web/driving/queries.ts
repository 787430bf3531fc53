import { keepPreviousData, type UseQueryResult, useQuery } from "@tanstack/react-query";
import { api, call } from "#platform/public/client.ts";
import type { List } from "#platform/public/contract.ts";
import type {
  AttemptView,
  CarClass,
  GhostView,
  Rivals,
  TimeView,
  TrackList,
  TrackView,
  UserTrackSummary,
  UserTracksQuery,
} from "../../driving/contract.ts";
import type { Medal } from "../../rules/driving/medals.ts";

/** The first keys of the queries that a finished lap changes. */
export const AFTER_A_LAP = ["trials", "wallet", "racer", "race", "contest", "challenges"];
const BOARD_SIZE = 10;

export function useTracks(): UseQueryResult<TrackList> {
  return useQuery({ queryKey: ["trials", "tracks"], queryFn: () => call(api.GET("/tracks")) });
}

export function useTrack(id: string, enabled = true): UseQueryResult<TrackView> {
  return useQuery({
    queryKey: ["trials", "track", id],
    queryFn: () => call(api.GET("/tracks/{id}", { params: { path: { id } } })),
    enabled,
  });
}

export function useUserTracks(
  query: Partial<UserTracksQuery>,
  enabled = true,
): UseQueryResult<List<UserTrackSummary>> {
  return useQuery({
    queryKey: ["trials", "user-tracks", query],
    queryFn: () => call(api.GET("/racer/user-tracks", { params: { query } })),
    placeholderData: keepPreviousData,
    enabled,
  });
}

export function useTimes(
  id: string,
  board: { class: CarClass; physics?: number },
  page: number,
  enabled = true,
): UseQueryResult<List<TimeView>> {
  const query = { ...board, page, size: BOARD_SIZE };
  return useQuery({
    queryKey: ["trials", "times", id, query],
    queryFn: () => call(api.GET("/tracks/{id}/times", { params: { path: { id }, query } })),
    placeholderData: keepPreviousData,
    refetchInterval: 20_000,
    enabled,
  });
}

export function useRivals(id: string, carClass: CarClass, enabled = true): UseQueryResult<Rivals> {
  return useQuery({
    queryKey: ["trials", "rivals", id, carClass],
    queryFn: () =>
      call(api.GET("/tracks/{id}/rivals", { params: { path: { id }, query: { class: carClass } } })),
    enabled,
  });
}

export function useAttempt(id: string): UseQueryResult<AttemptView> {
  return useQuery({
    queryKey: ["trials", "attempt", id],
    queryFn: () => call(api.GET("/racer/attempts/{id}", { params: { path: { id } } })),
  });
}

export type GhostSource = { driveId: string } | { track: string; medal: Medal };

async function fetchGhost(source: GhostSource): Promise<GhostView> {
  const ghost = await ("driveId" in source
    ? call(api.GET("/racer/drives/{id}/ghost", { params: { path: { id: source.driveId } } }))
    : call(
        api.GET("/tracks/{id}/ghosts/{medal}", {
          params: { path: { id: source.track, medal: source.medal } },
        }),
      ));
  return { ...ghost, positions: ghost.positions.map(([x = 0, y = 0, heading = 0]) => [x, y, heading]) };
}

/** While a new one loads, the last one drives on. */
export function useGhost(source: GhostSource | undefined): UseQueryResult<GhostView | null> {
  return useQuery({
    queryKey: ["ghost", source],
    queryFn: () => (source ? fetchGhost(source) : null),
    staleTime: Number.POSITIVE_INFINITY,
    placeholderData: keepPreviousData,
  });
}
