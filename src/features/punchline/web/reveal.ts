// A pair's reveal, which the screen and the phones tell alike.
import { msg } from "#kernel/messages.ts";
import { t } from "#platform/public/ui.ts";
import { type MatchProps, useBeats } from "#play/public/client.ts";
import { TUNING } from "../rules/tuning.ts";
import type { PunchlineView, Side } from "../rules/view.ts";

export type ShownPair = NonNullable<PunchlineView["pair"]>;

/** What has been shown once so many beats have passed. */
export const BEAT = { votes: 1, authors: 2, points: 3 };

export const HIDDEN = msg("The host has hidden this one");

export function useRevealBeat(match: MatchProps["match"]): number {
  return useBeats(match, match.phase === "reveal" ? TUNING.revealMs : []);
}

export function outcomeOf({ sides }: ShownPair, at: number): "won" | "lost" | "drawn" {
  const [own = -1, other = -1] = [sides[at]?.result?.votes, sides[1 - at]?.result?.votes];
  return own > other ? "won" : own < other ? "lost" : "drawn";
}

export function winnerOf(pair: ShownPair): Side | undefined {
  return pair.sides.find((_, at) => outcomeOf(pair, at) === "won");
}

export function authorOf({ author }: { author: string | null }, names: Record<string, string>): string {
  return author === null ? t("The house") : (names[author] ?? t("Someone who left"));
}

export function verdictOf(pair: ShownPair): string {
  const winner = winnerOf(pair)?.result;
  if (pair.areTwins) return t("Great minds!");
  if (!winner) return t("A draw!");
  if (winner.author === null) return t("The house wins!");
  return winner.isSweep ? t("Knockout!") : t("Winner!");
}

export function kickerOf({ isFinal, number, count: total }: ShownPair): string {
  return isFinal
    ? t("Final {number} of {total}", { number, total })
    : t("Pair {number} of {total}", { number, total });
}

export function worthOf({ round }: PunchlineView): string | undefined {
  return [undefined, t("Double points"), t("Triple points")][round - 1];
}
