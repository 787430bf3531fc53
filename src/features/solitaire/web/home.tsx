// Solitaire on the home page. Every visit loads this, so it keeps clear of the rules.
import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { api, call } from "#platform/public/client.ts";
import { t, WaitingItem } from "#platform/public/ui.ts";
import { useUser } from "#site/public/client.ts";
import type { GameSummary } from "../contract.ts";

function pathOf({ id }: GameSummary): string {
  return `/solitaire/${id}`;
}

/** A deal that was never touched is as good as a new one, and the games in progress are limited. */
export async function startGame(): Promise<string> {
  const query = { variant: "klondike", status: "playing" } as const;
  const { items } = await call(api.GET("/v1/games", { params: { query } }));
  const untouched = items.find(
    ({ moves, deal, contestId }) => moves === 0 && deal === "winnable" && !contestId,
  );
  return pathOf(
    untouched ??
      (await call(api.POST("/v1/game", { body: { variant: "klondike", draw: 1, deal: "winnable" } }))),
  );
}

/** Only the first attempt is ranked, so this leads back to it. */
export async function startDaily(): Promise<string> {
  const { game } = await call(api.GET("/v1/daily"));
  return pathOf(
    game ?? (await call(api.POST("/v1/game", { body: { variant: "klondike", draw: 3, deal: "daily" } }))),
  );
}

/** The player's latest unfinished games. */
export function useGamesInProgress(size: number): GameSummary[] | undefined {
  return useQuery({
    queryKey: ["solitaire", "in-progress", size],
    queryFn: () =>
      call(api.GET("/v1/games", { params: { query: { variant: "all", status: "playing", size } } })),
    enabled: useUser() !== null,
  }).data?.items;
}

export default function Waiting(): ReactNode {
  const game = useGamesInProgress(1)?.[0];
  if (!game) return null;
  const title = t("Continue your {variant, select, freecell {FreeCell} spider {Spider} other {Solitaire}}", {
    variant: game.variant,
  });
  return <WaitingItem to={pathOf(game)} icon="play" title={title} />;
}
