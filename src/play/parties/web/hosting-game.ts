import { generatePath, useNavigate } from "react-router";
import { api, call, useAction } from "#platform/public/client.ts";
import { PAGES } from "../pages.ts";

/** Opens a party with that game on its playlist, and goes to its desk. */
export function useHostGame(
  format: string,
  options: Record<string, unknown>,
): ReturnType<typeof useAction<{ id: string }>> {
  const navigate = useNavigate();
  return useAction<{ id: string }>({
    mutationFn: () => call(api.POST("/api/parties", { body: { playlist: [{ format, options }] } })),
    onSuccess: ({ id }) => navigate(generatePath(PAGES.party, { id })),
  });
}
