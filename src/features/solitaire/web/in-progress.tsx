import { Button } from "@mantine/core";
import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { Link } from "react-router";
import { api, call } from "#platform/public/client.ts";
import { Panel } from "#platform/public/ui.ts";
import { useUser } from "#site/public/client.ts";
import type { GameSummary } from "../contract.ts";
import { VARIANTS } from "../rules/variants.ts";
import { GameList } from "./game-list.tsx";

/** The player's latest unfinished games. */
export function useGamesInProgress(size: number): GameSummary[] | undefined {
  return useQuery({
    queryKey: ["solitaire", "in-progress", size],
    queryFn: () =>
      call(api.GET("/v1/games", { params: { query: { variant: "all", status: "playing", size } } })),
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

export default function Continue(): ReactNode {
  const game = useGamesInProgress(1)?.[0];
  return (
    game && (
      <Button component={Link} to={`/solitaire/${game.id}`} size="md">
        Continue your {game.variant === "klondike" ? "Solitaire" : VARIANTS[game.variant].title}
      </Button>
    )
  );
}
