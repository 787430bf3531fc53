import type { BoardRule, ChallengeRule, GameEnd } from "#platform/public/server.ts";
import { imageUrl, isoDate } from "#platform/public/shared.ts";
import type { GameResult } from "../contract.ts";
import { PAGES } from "../pages.ts";
import { DIFFICULTIES, type Difficulty, TICKS_PER_SECOND } from "../rules/classic/tuning.ts";
import type { Game } from "./collections.ts";

const TITLES = { easy: "Easy", normal: "Normal", hard: "Hard" };

/** Without a difficulty, it is the board of all three. A game that scored nothing is on none. */
function board(difficulty?: Difficulty): BoardRule {
  return {
    id: difficulty ? `chase-${difficulty}` : "chase",
    game: "Monster Chase",
    title: difficulty ? TITLES[difficulty] : "All",
    play: PAGES.title,
    membersOnly: false,
    columns: [
      { key: "duration", label: "Time", kind: "seconds" },
      { key: "difficulty", label: "Difficulty", kind: "text" },
    ],
    takes: ({ result }) => result.score > 0 && (!difficulty || result.mode === difficulty),
  };
}

export const boards = [board(), ...DIFFICULTIES.map(board)];

export const challenge: ChallengeRule = {
  key: "chase",
  game: "Monster Chase",
  title: "Reach level 4",
  link: PAGES.title,
  goal: 4,
  reward: 300,
  progressOf: ({ result }) => Number(result.figures.level),
  harder: [
    {
      title: "Catch the rabbit 12 times in a game",
      goal: 12,
      reward: 350,
      progressOf: ({ result }) => Number(result.figures.catches),
    },
    {
      title: "Reach level 3 on hard",
      goal: 3,
      reward: 400,
      progressOf: ({ result }) => (result.mode === "hard" ? Number(result.figures.level) : 0),
    },
    {
      title: "Get past the boss, to level 6",
      goal: 6,
      reward: 500,
      progressOf: ({ result }) => Number(result.figures.level),
    },
  ],
};

export function durationOf({ ticks }: Game): number {
  return Math.floor(ticks / TICKS_PER_SECOND);
}

export function endOf(game: Game): GameEnd {
  const { id, userId, score, ticks, level, catches, finishedAt, difficulty } = game;
  const figures = { difficulty, duration: durationOf(game), level, catches };
  return {
    game: "chase",
    id,
    userId,
    at: finishedAt,
    link: `/chase/games/${id}`,
    assisted: false,
    contestId: game.contestId,
    result: { mode: difficulty, won: false, score, tieBreak: ticks, figures },
  };
}

export function toResult(game: Game): GameResult {
  const { id, score, difficulty, level, catches, imageId, finishedAt } = game;
  const image = imageId ? imageUrl(imageId) : null;
  return {
    id,
    score,
    duration: durationOf(game),
    difficulty,
    level,
    catches,
    image,
    date: isoDate(finishedAt),
    contestId: game.contestId ?? null,
  };
}
