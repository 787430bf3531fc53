import type { Board } from "#platform/leaderboards/contract.ts";
import type { Score } from "#platform/leaderboards/server/scores.ts";
import { DIFFICULTIES, TICKS_PER_SECOND } from "../rules/tuning.ts";
import type { Game } from "./collections.ts";

const TITLES = { easy: "Easy", normal: "Normal", hard: "Hard" };

function board(id: string, title: string): Board {
  const columns: Board["columns"] = [
    { key: "duration", label: "Time", kind: "seconds" },
    { key: "difficulty", label: "Difficulty", kind: "text" },
  ];
  return { id, game: "Monster Chase", title, play: "/chase", membersOnly: false, columns };
}

export const boards = [
  board("chase", "All"),
  ...DIFFICULTIES.map((each) => board(`chase-${each}`, TITLES[each])),
];

export function durationOf({ ticks }: Game): number {
  return Math.floor(ticks / TICKS_PER_SECOND);
}

/** A game's entries: on the common board and on its difficulty's, unless it scored nothing. */
export function scoresOf(game: Game): Score[] {
  const { id, userId, score, ticks, finishedAt, difficulty } = game;
  return (score > 0 ? ["chase", `chase-${difficulty}`] : []).map((board) => ({
    board,
    reference: id,
    userId,
    score,
    tieBreak: ticks,
    postedAt: finishedAt,
    link: `/chase/games/${id}`,
    columns: { difficulty, duration: durationOf(game) },
  }));
}
