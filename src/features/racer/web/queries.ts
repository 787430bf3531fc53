import {
  keepPreviousData,
  type UseMutationResult,
  type UseQueryResult,
  useQuery,
} from "@tanstack/react-query";
import { useNavigate } from "react-router";
import { api, call, queryClient, refresh, useAction } from "#platform/public/client.ts";
import type { List, ListQuery } from "#platform/public/contract.ts";
import type { RaceForm, RaceSummary, RaceView } from "../contract.ts";

export function refreshRacer(): Promise<void> {
  return refresh("racer", "wallet", "shows");
}

/** Reloads Racer's data after the action, whether it succeeded or was refused. */
export function useRacerAction<Data>(
  send: () => Promise<Data>,
  then?: (data: Data) => unknown,
): UseMutationResult<Data, Error, void> {
  return useAction({
    mutationFn: send,
    onSuccess: (data) => void then?.(data),
    onSettled: refreshRacer,
  });
}

/** Every map, and the driver's cars. */
export function useRaceForm(): UseQueryResult<RaceForm> {
  return useQuery({ queryKey: ["racer", "form"], queryFn: () => call(api.GET("/races/add")) });
}

export function raceQuery(id: string): { queryKey: string[]; queryFn(): Promise<RaceView> } {
  return {
    queryKey: ["race", id],
    queryFn: () => call(api.GET("/races/{id}", { params: { path: { id } } })),
  };
}

/** News of a lobby can arrive out of order, so that is read afresh. A race that is over stays over. */
export function rememberRace(race: RaceView): void {
  const { queryKey } = raceQuery(race.id);
  const known = queryClient.getQueryData<RaceView>(queryKey)?.status;
  if (race.status === "running" && (known === "finished" || known === "cancelled")) return;
  if (race.status === "waiting" && known) {
    queryClient.invalidateQueries({ queryKey });
    return;
  }
  queryClient.cancelQueries({ queryKey }, { revert: false });
  queryClient.setQueryData(queryKey, race);
  if (race.status === "finished") refresh("challenges");
}

export function garagePath(model: string): string {
  return `/profile/cars/${encodeURIComponent(model)}`;
}

/** An action that leads to a race's page. */
export function useEntry(send: () => Promise<RaceView>): UseMutationResult<RaceView, Error, void> {
  const navigate = useNavigate();
  return useRacerAction(send, (race) => {
    rememberRace(race);
    navigate(race.link);
  });
}

export function useRaces(
  query: Partial<ListQuery<"date"> & Pick<RaceSummary, "status">>,
): UseQueryResult<List<RaceSummary>> {
  return useQuery({
    queryKey: ["racer", "races", query],
    queryFn: () => call(api.GET("/races/all", { params: { query } })),
    placeholderData: keepPreviousData,
    refetchInterval: 10_000,
  });
}
