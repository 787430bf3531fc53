// What survival offers each day: its run in the site's daily, and its challenge.
import { msg } from "#kernel/messages.ts";
import type { Transaction } from "#platform/public/store.ts";
import {
  type ChallengeRule,
  type DailyRule,
  type GameEnd,
  noteDailyPlay,
  playsIn,
  resultsOnBoard,
} from "#play/public/server.ts";
import { PAGES } from "../../pages.ts";
import type { Game, SurvivalGame } from "../collections.ts";
import { isDailyOpen } from "./daily.ts";
import { boardId } from "./results.ts";

const KEY = "survival";

function dayOf(game: Game): string | undefined {
  return game.mode === "survival" && isDailyOpen(game, game.finishedAt) ? game.day : undefined;
}

export const daily: DailyRule = {
  key: KEY,
  title: msg("The run"),
  link: PAGES.survival,
  unit: "points",
  membersOnly: false,
  hasOneTry: false,
  results: resultsOnBoard(boardId("daily")),
  earlier: playsIn<SurvivalGame>("chaseSurvivalGames", async (game) => dayOf(game)),
};

export async function noteIfDaily(tx: Transaction, game: Game): Promise<void> {
  const day = dayOf(game);
  if (day) await noteDailyPlay(tx, { userId: game.userId, day, key: KEY });
}

function figure({ result }: GameEnd, name: "duration" | "level"): number {
  return result.mode === "survival" ? Number(result.figures[name]) : 0;
}

function minutesOf(end: GameEnd): number {
  return Math.floor(figure(end, "duration") / 60);
}

export const survivalChallenge: ChallengeRule = {
  key: "survival",
  game: msg("Survival"),
  title: msg("Survive for two minutes"),
  link: PAGES.survival,
  goal: 2,
  reward: 250,
  progressOf: minutesOf,
  harder: [
    {
      title: msg("Reach level 12 in one run"),
      goal: 12,
      reward: 350,
      progressOf: (end) => figure(end, "level"),
    },
    { title: msg("Survive for five minutes"), goal: 5, reward: 400, progressOf: minutesOf },
  ],
};
