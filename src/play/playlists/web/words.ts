// What a host reads about a game and a playlist.
import { t } from "#platform/public/ui.ts";
import type { FormatView } from "../../contests/contract.ts";
import type { Problem } from "../../parties/contract.ts";

export function lengthInWords(seconds: number): string {
  if (seconds < 60) return t("{seconds} sec", { seconds });
  const halves = Math.round(seconds / 30);
  const minutes = halves < 10 && halves % 2 === 1 ? `${(halves - 1) / 2}½` : Math.round(seconds / 60);
  return t("{minutes} min", { minutes });
}

export function playersInWords({ card, partyPlayers }: FormatView): string {
  return t("{fewest, number} to {most, number} players", {
    fewest: card?.fewestPlayers ?? 1,
    most: partyPlayers,
  });
}

/** Why a game cannot be played now. A room that is still empty is being planned for, and holds nothing against it. */
export function whyNotNow(problem: Problem | undefined, players: number): string | undefined {
  if (!problem || (players === 0 && problem.code === "parties/too-few-players")) return undefined;
  return t(problem.sentences);
}
