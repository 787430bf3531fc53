import { useMutation, useQuery } from "@tanstack/react-query";
import { api, call, queryClient } from "#platform/public/client.ts";
import { isOutOfScope } from "#play/public/client.ts";
import { useUser } from "#site/public/client.ts";
import { type TableSettings, USUAL_SETTINGS } from "../rules/table-settings.ts";

const queryKey = ["solitaire-settings"];

/** A visitor has the usual ones, and so has a player whose own cannot be loaded. */
export function useSettings(): TableSettings & { isLoading: boolean } {
  const { data, isLoading, isFetched } = useQuery({
    queryKey,
    queryFn: () => call(api.GET("/v1/settings")),
    enabled: useUser() !== null,
    staleTime: 10_000,
    retryOnMount: false,
  });
  return { ...USUAL_SETTINGS, ...data, isLoading: isLoading && !isFetched };
}

/** A change shows at once, and changes are saved in the order in which they were made. */
export function useChangeSettings(): [
  change: (changes: Partial<TableSettings>) => void,
  error: Error | null,
] {
  const { mutate, error } = useMutation({
    scope: { id: "solitaire-settings" },
    mutationFn: (body: Partial<TableSettings>) => call(api.PUT("/v1/settings", { body })),
  });
  function change(changes: Partial<TableSettings>): void {
    queryClient.cancelQueries({ queryKey });
    queryClient.setQueryData<TableSettings>(queryKey, (now) => ({ ...USUAL_SETTINGS, ...now, ...changes }));
    mutate(changes);
  }
  // A guest whose session has a scope can save none, so theirs last as long as the page.
  return [change, isOutOfScope(error) ? null : error];
}
