import { keepPreviousData, type UseQueryOptions, type UseQueryResult, useQuery } from "@tanstack/react-query";
import { api, call, queryClient, refresh } from "#platform/public/client.ts";
import type { List } from "#platform/public/contract.ts";
import type { CarDetails, CarsQuery, CarView, RatingsQuery } from "../contract.ts";

export function useCars(query: Partial<CarsQuery>, enabled = true): UseQueryResult<List<CarView>> {
  return useQuery({
    queryKey: ["carcool", "cars", query],
    queryFn: () => call(api.GET("/api/cars", { params: { query } })),
    placeholderData: keepPreviousData,
    enabled,
  });
}

export function carQuery(id: string, query: Partial<RatingsQuery>): UseQueryOptions<CarDetails> {
  return {
    queryKey: ["carcool", "car", id, query],
    queryFn: () => call(api.GET("/api/onecar/{id}", { params: { path: { id }, query } })),
  };
}

export function useBrands(): string[] {
  return (
    useQuery({
      queryKey: ["brands"],
      queryFn: () => call(api.GET("/api/newrating")),
      staleTime: Number.POSITIVE_INFINITY,
    }).data?.brands ?? []
  );
}

/** Drops Carcool's cached replies, so that no page shows data from before the change. */
export function forgetRatings(): void {
  queryClient.removeQueries({ queryKey: ["carcool"], type: "inactive" });
  refresh("carcool");
}
