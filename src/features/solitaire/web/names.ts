import { msg } from "#kernel/messages.ts";
import { must } from "#kernel/must.ts";
import { t } from "#platform/public/ui.ts";
import type { GameSummary } from "../contract.ts";
import { type Grade, isGrade } from "../rules/grades.ts";
import { VARIANTS, type VariantId } from "../rules/variants.ts";

export const GRADE_NAMES: Record<Grade, string> = {
  easy: msg("Easy"),
  medium: msg("Medium"),
  hard: msg("Hard"),
};

/** Such as "Draw 3" or "Spider, 2 suits". */
export function modeName(game: GameSummary): string {
  const { modes, modeOf } = VARIANTS[game.variant];
  const name = t(must(modes[modeOf(game)]));
  if (isGrade(game.deal)) return `${name} · ${t(GRADE_NAMES[game.deal])}`;
  return game.dealNumber === null ? name : `${name} #${game.dealNumber}`;
}

export function dailyName(variant: VariantId): string {
  return variant === "klondike" ? t("Daily deal") : t("Daily {game}", { game: t(VARIANTS[variant].title) });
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
