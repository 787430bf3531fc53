import {
  type BoardRule,
  type ChallengeRule,
  type GameEnd,
  requireAccount,
  type Services,
} from "#platform/public/server.ts";
import type { Reader, Transaction } from "#platform/public/store.ts";
import type { Stats } from "../contract.ts";
import { PAGES } from "../pages.ts";
import { afterLoss, afterWin, NO_GAMES } from "../rules/record.ts";
import { type Game, lines, type Player, players } from "./collections.ts";
import { toSummary } from "./views.ts";

export const boards: BoardRule[] = Object.entries({
  draw1: "Draw 1",
  draw3: "Draw 3",
  daily: "Daily deal",
}).map(([name, title]) => ({
  id: `solitaire-${name}`,
  game: "Solitaire",
  title,
  play: PAGES.lobby,
  membersOnly: false,
  columns: [
    { key: "seconds", label: "Time", kind: "seconds" },
    { key: "moves", label: "Moves", kind: "number" },
  ],
  takes: ({ result }) => result.mode === name && result.won,
}));

function winWith(isEnough: (result: GameEnd["result"]) => boolean): ChallengeRule["progressOf"] {
  return ({ result, assisted }) => Number(result.won && !assisted && isEnough(result));
}

export const challenge: ChallengeRule = {
  key: "solitaire",
  game: "Solitaire",
  title: "Win a game",
  link: PAGES.lobby,
  goal: 1,
  reward: 300,
  progressOf: winWith(() => true),
  harder: [
    {
      title: "Win a game of draw 3",
      goal: 1,
      reward: 400,
      progressOf: winWith(({ figures }) => figures.drawCount === 3),
    },
    {
      title: "Win within six minutes",
      goal: 1,
      reward: 400,
      progressOf: winWith(({ figures }) => Number(figures.seconds) < 360),
    },
    {
      title: "Win with 550 points or more",
      goal: 1,
      reward: 450,
      progressOf: winWith(({ score }) => score >= 550),
    },
    {
      title: "Win a ranked game, with no undo",
      goal: 1,
      reward: 450,
      progressOf: winWith(({ mode }) => mode !== "unranked"),
    },
  ],
};

export async function loadPlayer(reader: Reader, id: string): Promise<Player> {
  return (await reader.get(players, id)) ?? { id, draw1: NO_GAMES, draw3: NO_GAMES };
}

export async function readStats(reader: Reader, userId: string): Promise<Stats> {
  const { draw1, draw3 } = await loadPlayer(reader, userId);
  return { played: draw1.played + draw3.played, won: draw1.won + draw3.won, draw1, draw3 };
}

/** Enters a game that has just ended in its player's record, and announces it. A deal without a move was no game. */
export async function recordResult(tx: Transaction, { endings }: Services, game: Game): Promise<void> {
  const { id, userId, changedAt } = game;
  const { drawCount, status, ranked, score, seconds, moves } = toSummary(game, changedAt);
  const mode = `draw${drawCount}` as const;
  await requireAccount(tx, userId);
  await tx.delete(lines, { id });
  if (game.startedAt === undefined) return;
  const player = await loadPlayer(tx, userId);
  const record = status === "won" ? afterWin(player[mode], score, seconds) : afterLoss(player[mode]);
  // An attempt ends when its contest does, which is no loss.
  if (!game.contestId) await tx.put(players, { ...player, [mode]: record });

  await endings.announce(tx, {
    game: "solitaire",
    id,
    userId,
    at: changedAt,
    link: `/solitaire/${id}`,
    contestId: game.contestId,
    assisted: game.hinted === true || game.deal === "supplied",
    result: {
      mode: !ranked ? "unranked" : game.deal === "daily" ? "daily" : mode,
      won: status === "won",
      score,
      tieBreak: Math.max(0, changedAt - game.startedAt),
      figures: { seconds, moves, drawCount },
    },
  });
}
