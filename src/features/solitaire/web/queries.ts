import type { UseMutationResult } from "@tanstack/react-query";
import { useNavigate } from "react-router";
import { must } from "#kernel/must.ts";
import { api, call, useAction, useEnsurePlayer } from "#platform/public/client.ts";
import type { Daily, DealKind, GameSummary, GameView, History } from "../contract.ts";
import { writeDeal } from "../rules/deal.ts";
import type { DrawCount } from "../rules/state.ts";

export function fetchGame(gameID: string): Promise<GameView> {
  return call(api.GET("/v1/game/{gameID}", { params: { path: { gameID } } }));
}

export function fetchDaily(): Promise<Daily> {
  return call(api.GET("/v1/daily"));
}

export function fetchHistory(gameID: string, page: number, size: number): Promise<History> {
  return call(api.GET("/v1/game/{gameID}/history", { params: { path: { gameID }, query: { page, size } } }));
}

interface Dealing {
  draw: DrawCount;
  deal?: Exclude<DealKind, "supplied" | "numbered">;
  /** A finished game whose deal is to be played again. */
  sameAs?: string;
  /** The game that it replaces, which is given up unless it is over. */
  insteadOf?: string;
}

/** Another game of the kind that was just played. */
export function likeGame({ drawCount, deal }: GameView): Dealing {
  return { draw: drawCount ?? 1, deal: deal === "random" ? deal : "winnable" };
}

/** Deals a game and goes to it. A visitor becomes a guest on the way. */
export function useDeal(): UseMutationResult<GameSummary, Error, Dealing> {
  const navigate = useNavigate();
  const ensurePlayer = useEnsurePlayer();
  return useAction<GameSummary, Dealing>({
    async mutationFn({ draw, deal: kind = "winnable", sameAs, insteadOf }) {
      if (!insteadOf) await ensurePlayer();
      if (kind === "daily") {
        // It may have been dealt since this page looked, and a move in a second attempt would unrank the first.
        const { game } = await fetchDaily();
        if (game?.status === "playing") return game;
      }
      const deal = sameAs ? writeDeal(must((await fetchHistory(sameAs, 1, 1)).items[0]).state) : kind;
      return call(api.POST("/v1/game", { body: { draw, deal, insteadOf } }));
    },
    onSuccess: ({ id }) => navigate(`/solitaire/${id}`),
  });
}
