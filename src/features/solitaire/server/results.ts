import { msg } from "#kernel/messages.ts";
import type { Services } from "#platform/public/server.ts";
import type { Transaction } from "#platform/public/store.ts";
import type { BoardRule, ChallengeRule, GameEnd } from "#play/public/server.ts";
import { requireAccount } from "#site/public/server.ts";
import { PAGES } from "../pages.ts";
import { afterLoss, afterWin } from "../rules/record.ts";
import { isDecidedByTime, VARIANT_IDS, VARIANTS, type VariantId } from "../rules/variants.ts";
import { type Game, lines, players } from "./collections.ts";
import { loadPlayer, recordOf } from "./players.ts";
import { toSummary } from "./views.ts";

const DAILY_TITLES: Record<VariantId, string> = {
  klondike: msg("Daily deal"),
  freecell: msg("FreeCell, daily deal"),
  spider: msg("Spider, daily deal"),
};

function dailyMode(variant: VariantId): string {
  return variant === "klondike" ? "daily" : `${variant}-daily`;
}

export const boards: BoardRule[] = VARIANT_IDS.flatMap((variant) => {
  const titles = { ...VARIANTS[variant].modes, [dailyMode(variant)]: DAILY_TITLES[variant] };
  return Object.entries(titles).map(([name, shown]) => ({ variant, name, title: shown }));
}).map(({ variant, name, title }) => ({
  id: `solitaire-${name}`,
  game: msg("Solitaire"),
  title,
  play: `${PAGES.lobby}?variant=${variant}`,
  membersOnly: false,
  columns: [
    { key: "seconds", label: msg("Time"), kind: "seconds" },
    { key: "moves", label: msg("Moves"), kind: "number" },
  ],
  decidedBy: isDecidedByTime(variant) ? "seconds" : undefined,
  takes: ({ result }) => result.mode === name && result.won,
}));

function winWith(isEnough: (result: GameEnd["result"]) => boolean): ChallengeRule["progressOf"] {
  return ({ result, assisted }) => Number(result.won && !assisted && isEnough(result));
}

export const challenge: ChallengeRule = {
  key: "solitaire",
  game: msg("Solitaire"),
  title: msg("Win a game"),
  link: PAGES.lobby,
  goal: 1,
  reward: 300,
  progressOf: winWith(() => true),
  harder: [
    {
      title: msg("Win a game of draw 3"),
      goal: 1,
      reward: 400,
      progressOf: winWith(({ figures }) => figures.drawCount === 3),
    },
    {
      title: msg("Win within six minutes"),
      goal: 1,
      reward: 400,
      progressOf: winWith(({ figures }) => Number(figures.seconds) < 360),
    },
    {
      title: msg("Win with 550 points or more"),
      goal: 1,
      reward: 450,
      progressOf: winWith(({ score }) => score >= 550),
    },
    {
      title: msg("Win a ranked game, with no undo"),
      goal: 1,
      reward: 450,
      progressOf: winWith(({ mode }) => mode !== "unranked"),
    },
  ],
};

/** Enters a game that has just ended in its player's record, and announces it. A deal without a move was no game. */
export async function recordResult(tx: Transaction, { endings }: Services, game: Game): Promise<void> {
  const { id, userId, changedAt } = game;
  const summary = toSummary(game, changedAt);
  const { variant, drawCount, status, ranked, score, seconds, playedSeconds, moves } = summary;
  const mode = VARIANTS[variant].modeOf(summary);
  await requireAccount(tx, userId);
  await tx.delete(lines, { id });
  if (game.startedAt === undefined) return;
  const player = await loadPlayer(tx, userId);
  const before = recordOf(player, mode);
  const record =
    status === "won" ? afterWin(before, score, seconds, playedSeconds) : afterLoss(before, playedSeconds);
  // An attempt ends when its contest does, which is no loss.
  if (!game.contestId) await tx.put(players, { ...player, [mode]: record });

  await endings.announce(tx, {
    game: "solitaire",
    id,
    userId,
    at: changedAt,
    link: `/solitaire/${id}`,
    contestId: game.contestId,
    assisted: game.hinted === true || game.deal === "supplied" || game.deal === "numbered",
    result: {
      mode: !ranked ? "unranked" : game.deal === "daily" ? dailyMode(variant) : mode,
      won: status === "won",
      score,
      tieBreak: Math.max(0, changedAt - game.startedAt),
      figures: { seconds, moves, ...(drawCount && { drawCount }) },
    },
  });
}
