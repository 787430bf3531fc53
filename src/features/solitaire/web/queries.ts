import type { UseMutationResult } from "@tanstack/react-query";
import { useNavigate } from "react-router";
import { must } from "#kernel/must.ts";
import { api, call, useAction } from "#platform/public/client.ts";
import { useEnsurePlayer } from "#site/public/client.ts";
import type { Daily, DealKind, GameSummary, GameView, History } from "../contract.ts";
import { writeDeal } from "../rules/deal.ts";
import { isGrade } from "../rules/grades.ts";
import type { VariantId } from "../rules/variants.ts";
import type { Kind } from "./table/layout.ts";

export function fetchGame(gameID: string): Promise<GameView> {
  return call(api.GET("/v1/game/{gameID}", { params: { path: { gameID } } }));
}

export function fetchDaily(variant: VariantId): Promise<Daily> {
  return call(api.GET("/v1/daily", { params: { query: { variant } } }));
}

export function fetchHistory(gameID: string, page: number, size: number): Promise<History> {
  return call(api.GET("/v1/game/{gameID}/history", { params: { path: { gameID }, query: { page, size } } }));
}

interface Dealing extends Kind {
  deal?: Exclude<DealKind, "supplied" | "numbered"> | number;
  /** A finished game whose deal is to be played again. */
  sameAs?: string;
  /** The game that it replaces, which is given up unless it is over. */
  insteadOf?: string;
}

/** Another game of the kind that was just played. */
export function likeGame({ variant, drawCount, suits, deal }: GameView): Dealing {
  return { variant, drawCount, suits, deal: deal === "random" || isGrade(deal) ? deal : "winnable" };
}

export function sameDeal(game: GameView): Dealing {
  return { ...likeGame(game), ...(game.dealNumber ? { deal: game.dealNumber } : { sameAs: game.id }) };
}

/** Deals a game and goes to it. A visitor becomes a guest on the way. */
export function useDeal(): UseMutationResult<GameSummary, Error, Dealing> {
  const navigate = useNavigate();
  const ensurePlayer = useEnsurePlayer();
  return useAction<GameSummary, Dealing>({
    async mutationFn({ variant, drawCount, suits, deal: wanted = "winnable", sameAs, insteadOf }) {
      // No deal of Spider in 4 suits is proven winnable.
      const kind = (wanted === "winnable" || isGrade(wanted)) && suits === 4 ? "random" : wanted;
      if (!insteadOf) await ensurePlayer();
      if (kind === "daily") {
        // It may have been dealt since this page looked, and a move in a second attempt would unrank the first.
        const { game } = await fetchDaily(variant);
        if (game?.status === "playing") return game;
      }
      const deal = sameAs ? writeDeal(must((await fetchHistory(sameAs, 1, 1)).items[0]).state) : kind;
      return call(
        api.POST("/v1/game", {
          body: { variant, draw: drawCount ?? undefined, suits: suits ?? undefined, deal, insteadOf },
        }),
      );
    },
    onSuccess: ({ id }) => navigate(`/solitaire/${id}`),
  });
}
