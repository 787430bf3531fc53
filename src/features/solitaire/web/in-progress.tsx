import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { useUser } from "#platform/accounts/web/session.ts";
import { api, call } from "#platform/ui/api.ts";
import { Panel } from "#platform/ui/page.tsx";
import type { GameSummary } from "../contract.ts";
import { GameList } from "./game-list.tsx";

/** The player's latest unfinished games. */
export function useGamesInProgress(size: number): GameSummary[] | undefined {
  return useQuery({
    queryKey: ["solitaire", "in-progress", size],
    queryFn: () => call(api.GET("/v1/games", { params: { query: { status: "playing", size } } })),
    enabled: useUser() !== null,
  }).data?.items;
}

export function InProgress({ size }: { size: number }): ReactNode {
  const games = useGamesInProgress(size);
  if (!games?.length) return null;
  return (
    <Panel title="Your Solitaire is waiting">
      <GameList games={games} />
    </Panel>
  );
}
