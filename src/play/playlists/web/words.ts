// What a host reads about a game and a playlist.
import { formatNumber } from "#platform/public/ui.ts";
import type { FormatView } from "../../contests/contract.ts";
import type { Problem } from "../../parties/contract.ts";

export function lengthInWords(seconds: number): string {
  if (seconds < 60) return `${seconds} sec`;
  const halves = Math.round(seconds / 30);
  if (halves < 10 && halves % 2 === 1) return `${(halves - 1) / 2}½ min`;
  return `${Math.round(seconds / 60)} min`;
}

export function playersInWords({ card, partyPlayers }: FormatView): string {
  return `${card?.fewestPlayers ?? 1} to ${formatNumber(partyPlayers)} players`;
}

/** Why a game cannot be played now. A room that is still empty is being planned for, and holds nothing against it. */
export function whyNotNow(problem: Problem | undefined, players: number): string | undefined {
  return players === 0 && problem?.code === "parties/too-few-players" ? undefined : problem?.message;
}
