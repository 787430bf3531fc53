import { msg } from "#kernel/messages.ts";
import { isoDate } from "#platform/public/shared.ts";
import type { Reader } from "#platform/public/store.ts";
import type { BoardRule, ChallengeRule, GameEnd } from "#play/public/server.ts";
import { imageUrl } from "#site/public/shared.ts";
import type { AnyResult } from "../contract.ts";
import { PAGES } from "../pages.ts";
import { DIFFICULTIES, type Difficulty, TICKS_PER_SECOND } from "../rules/classic/tuning.ts";
import { type ClassicGame, type Game, getFinished } from "./collections.ts";
import { boardOf, survivalBoards, survivalEndOf, termsOf } from "./survival/results.ts";

const TITLES = { easy: msg("Easy"), normal: msg("Normal"), hard: msg("Hard") };

function isClassic({ result }: GameEnd): boolean {
  return result.mode !== "survival";
}

function figure(end: GameEnd, name: "level" | "catches"): number {
  return isClassic(end) ? Number(end.result.figures[name]) : 0;
}

/** Without a difficulty, it is the board of all three. A game that scored nothing is on none. */
function board(difficulty?: Difficulty): BoardRule {
  return {
    id: difficulty ? `chase-${difficulty}` : "chase",
    game: msg("Monster Chase"),
    title: difficulty ? TITLES[difficulty] : msg("All"),
    play: PAGES.title,
    membersOnly: false,
    columns: [
      { key: "duration", label: msg("Time"), kind: "seconds" },
      { key: "difficulty", label: msg("Difficulty"), kind: "text" },
    ],
    takes: (end) => end.result.score > 0 && (difficulty ? end.result.mode === difficulty : isClassic(end)),
  };
}

export const boards = [board(), ...DIFFICULTIES.map(board), ...survivalBoards];

export const challenge: ChallengeRule = {
  key: "chase",
  game: msg("Monster Chase"),
  title: msg("Reach level 4"),
  link: PAGES.title,
  goal: 4,
  reward: 300,
  progressOf: (end) => figure(end, "level"),
  harder: [
    {
      title: msg("Catch the rabbit 12 times in a game"),
      goal: 12,
      reward: 350,
      progressOf: (end) => figure(end, "catches"),
    },
    {
      title: msg("Reach level 3 on hard"),
      goal: 3,
      reward: 400,
      progressOf: ({ result }) => (result.mode === "hard" ? Number(result.figures.level) : 0),
    },
    {
      title: msg("Get past the boss, to level 6"),
      goal: 6,
      reward: 500,
      progressOf: (end) => figure(end, "level"),
    },
  ],
};

export function durationOf({ ticks }: Game): number {
  return Math.floor(ticks / TICKS_PER_SECOND);
}

function classicEndOf(game: ClassicGame): Pick<GameEnd, "at" | "result"> {
  const { score, ticks, level, catches, finishedAt, difficulty } = game;
  const figures = { difficulty, duration: durationOf(game), level, catches };
  return { at: finishedAt, result: { mode: difficulty, won: false, score, tieBreak: ticks, figures } };
}

export function endOf(game: Game): GameEnd {
  const { id, userId, contestId } = game;
  return {
    game: "chase",
    id,
    userId,
    link: `/chase/games/${id}`,
    assisted: false,
    contestId,
    ...(game.mode === "survival" ? survivalEndOf(game) : classicEndOf(game)),
  };
}

export function toResult(game: Game): AnyResult {
  const { id, score, level, imageId, finishedAt } = game;
  const ended = {
    score,
    duration: durationOf(game),
    level,
    image: imageId ? imageUrl(imageId) : null,
    date: isoDate(finishedAt),
    contestId: game.contestId ?? null,
  };
  if (game.mode !== "survival")
    return { id, mode: "classic", ...ended, difficulty: game.difficulty, catches: game.catches };
  const { ticks, ending, kills, coins, bosses, dashes, offers, unhurtTicks } = game;
  const { weapons, passives, relics, damage, samples, isBest, unlocked, feats } = game;
  const counts = { ticks, ending, kills, coins, bosses, dashes, offers, unhurtTicks };
  const summary = { ...counts, weapons, passives, relics, damage, samples };
  const rewards = { board: boardOf(game) ?? null, place: game.place ?? null, isBest, unlocked, feats };
  return { ...termsOf(game), ...ended, ...summary, ...rewards };
}

export async function scoreBehind(
  reader: Reader,
  id: string,
  { userId }: { userId: string },
): Promise<number | undefined> {
  const game = await getFinished(reader, id);
  return game?.userId === userId ? game.score : undefined;
}
