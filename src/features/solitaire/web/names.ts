import { must } from "#kernel/must.ts";
import type { GameSummary } from "../contract.ts";
import { VARIANTS, type VariantId } from "../rules/variants.ts";

/** Such as "Draw 3" or "Spider, 2 suits". */
export function modeName(game: GameSummary): string {
  const { modes, modeOf } = VARIANTS[game.variant];
  const name = must(modes[modeOf(game)]);
  return game.dealNumber === null ? name : `${name} #${game.dealNumber}`;
}

export function dailyName(variant: VariantId): string {
  return variant === "klondike" ? "Daily deal" : `Daily ${VARIANTS[variant].title}`;
}

export function gameName(game: GameSummary): string {
  return game.deal === "daily" ? dailyName(game.variant) : modeName(game);
}

export function dailyBoard(variant: VariantId): string {
  return variant === "klondike" ? "solitaire-daily" : `solitaire-${variant}-daily`;
}

export function boardOf(game: GameSummary): string {
  return game.deal === "daily"
    ? dailyBoard(game.variant)
    : `solitaire-${VARIANTS[game.variant].modeOf(game)}`;
}

/** A deal that the player chose is no test. */
export function isKnownDeal({ deal }: GameSummary): boolean {
  return deal === "supplied" || deal === "numbered";
}
