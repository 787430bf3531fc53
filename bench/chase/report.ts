import { DIFFICULTIES, TICKS_PER_SECOND, TUNING } from "#features/chase/rules/classic/tuning.ts";
import { playBot, standStill } from "#features/chase/server/bot.ts";
import { range } from "#kernel/numbers.ts";
import { percentile } from "../report.ts";

const GAMES = 60;

function middle(values: number[]): string {
  const at = (share: number): number => Math.round(percentile(values, share));
  return `${at(0.5)} (${at(0.1)} to ${at(0.9)})`;
}

console.table(
  DIFFICULTIES.map((difficulty) => {
    const games = range(GAMES).map((seed) => playBot(seed, difficulty).state);
    return {
      difficulty,
      "seconds (10th to 90th percentile)": middle(games.map(({ tick }) => tick / TICKS_PER_SECOND)),
      level: middle(games.map(({ level }) => level)),
      score: middle(games.map(({ score }) => score)),
      "met a boss": `${Math.round((games.filter(({ level }) => level >= TUNING.bossEvery).length * 100) / GAMES)}%`,
      "longest standing still": Math.max(
        ...range(GAMES).map((seed) => Math.ceil(standStill(seed, difficulty).tick / TICKS_PER_SECOND)),
      ),
    };
  }),
);
