import { must } from "#kernel/must.ts";
import { requireAccount } from "#platform/accounts/server/users.ts";
import type { Calendar } from "#platform/calendar.ts";
import type { Challenge } from "#platform/challenges/contract.ts";
import { noteProgress } from "#platform/challenges/server/progress.ts";
import type { Board } from "#platform/leaderboards/contract.ts";
import { postScore } from "#platform/leaderboards/server/scores.ts";
import type { Reader, Transaction } from "#platform/store/store.ts";
import type { Stats } from "../contract.ts";
import { afterLoss, afterWin, NO_GAMES } from "../rules/record.ts";
import { type Game, lines, type Player, players } from "./collections.ts";
import { toSummary } from "./views.ts";

export const boards: Board[] = Object.entries({ draw1: "Draw 1", draw3: "Draw 3", daily: "Daily deal" }).map(
  ([name, title]) => ({
    id: `solitaire-${name}`,
    game: "Solitaire",
    title,
    play: "/solitaire",
    membersOnly: false,
    columns: [
      { key: "seconds", label: "Time", kind: "seconds" },
      { key: "moves", label: "Moves", kind: "number" },
    ],
  }),
);

export const challenge: Challenge = {
  key: "solitaire",
  game: "Solitaire",
  title: "Win a game",
  link: "/solitaire",
  goal: 1,
  reward: 300,
};

export async function loadPlayer(reader: Reader, id: string): Promise<Player> {
  return (await reader.get(players, id)) ?? { id, draw1: NO_GAMES, draw3: NO_GAMES };
}

export async function readStats(reader: Reader, userId: string): Promise<Stats> {
  const { draw1, draw3 } = await loadPlayer(reader, userId);
  return { played: draw1.played + draw3.played, won: draw1.won + draw3.won, draw1, draw3 };
}

/** Enters a game that has just ended in its player's record and, if it is a ranked win, on its board. */
export async function recordResult(tx: Transaction, calendar: Calendar, game: Game): Promise<void> {
  const { id, userId, changedAt } = game;
  const { drawCount, status, ranked, score, seconds, moves } = toSummary(game, changedAt);
  const mode = `draw${drawCount}` as const;
  await requireAccount(tx, userId);
  await tx.delete(lines, { id });
  const player = await loadPlayer(tx, userId);
  const record = status === "won" ? afterWin(player[mode], score, seconds) : afterLoss(player[mode]);
  await tx.put(players, { ...player, [mode]: record });

  if (status !== "won") return;
  await noteProgress(tx, calendar, challenge, { userId, at: changedAt, reached: 1 });
  if (!ranked) return;
  await postScore(tx, calendar, {
    board: `solitaire-${game.deal === "daily" ? "daily" : mode}`,
    reference: id,
    userId,
    score,
    tieBreak: Math.max(0, changedAt - must(game.startedAt)),
    postedAt: changedAt,
    link: `/solitaire/${id}`,
    columns: { seconds, moves },
  });
}
