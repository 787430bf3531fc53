import { type UseMutationResult, type UseQueryResult, useMutation, useQuery } from "@tanstack/react-query";
import { api, call, queryClient, refresh } from "#platform/public/client.ts";
import type { List } from "#platform/public/contract.ts";
import type { CarListView, ListSummary } from "../../talking-contract.ts";

export const listKey = (id: string): string[] => ["carcool", "list", id];

export function useOwnLists(): UseQueryResult<List<ListSummary>> {
  return useQuery({ queryKey: ["carcool", "lists"], queryFn: () => call(api.GET("/api/lists")) });
}

/** A list's changes are sent one after another, and the page shows the reply to the last. */
export function useListChange<Input = void>(
  id: string,
  mutationFn: (input: Input) => Promise<CarListView>,
): UseMutationResult<CarListView, Error, Input> {
  const key = listKey(id);
  return useMutation({
    mutationKey: key,
    scope: { id },
    mutationFn,
    onMutate: () => queryClient.cancelQueries({ queryKey: key }),
    onSuccess(list) {
      if (queryClient.isMutating({ mutationKey: key }) === 1) queryClient.setQueryData(key, list);
    },
    onError: () => refresh("carcool"),
  });
}
