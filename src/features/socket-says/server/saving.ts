import { msg } from "#kernel/messages.ts";
import { sum } from "#kernel/numbers.ts";
import type { Services } from "#platform/public/server.ts";
import { SECOND } from "#platform/public/shared.ts";
import { userRoom } from "#platform/public/sockets.ts";
import { type Reader, sweepEach, type Transaction } from "#platform/public/store.ts";
import type { ChallengeRule, GameEnd } from "#play/public/server.ts";
import { holdAccount } from "#site/public/server.ts";
import type { SaysNews } from "../contract.ts";
import { PAGES } from "../pages.ts";
import { dueAt, outcomeOf, timeOut } from "../rules/game.ts";
import { lengthOf } from "../rules/quick.ts";
import { awaitsPlayer, games, kindOf, latest, played, playedId, type StoredGame } from "./collections.ts";

/** One change of a game. What it saves is announced after the commit. */
export interface GameChange {
  tx: Transaction;
  now: number;
  save(game: StoredGame): Promise<StoredGame>;
  /** For a duel that never began. */
  discard(game: StoredGame): Promise<void>;
}

/** Has the sockets of the users that it names look at their game again. */
export const CHANGED = "socket-says:changed";

function symbolsRepeated({ result: { score, mode } }: GameEnd): number {
  return score > 0 && mode === "quick" ? lengthOf(score, mode) : score;
}

export const challenge: ChallengeRule = {
  key: "socket-says",
  game: msg("Socket Says"),
  title: msg("Repeat eight symbols"),
  link: PAGES.intro,
  goal: 8,
  reward: 300,
  progressOf: symbolsRepeated,
  harder: [
    {
      title: msg("Repeat seven digits"),
      goal: 7,
      reward: 350,
      progressOf: ({ result }) => (result.mode === "numbers" ? result.score : 0),
    },
    { title: msg("Repeat eleven symbols"), goal: 11, reward: 450, progressOf: symbolsRepeated },
  ],
};

async function recordEnd(
  tx: Transaction,
  { endings, realtime, log }: Services,
  game: StoredGame,
  at: number,
): Promise<void> {
  for (const [seat, { userId, times }] of game.players.entries()) {
    if (!userId) continue;
    const id = playedId(game.id, userId);
    await tx.put(played, { id, userId, gameId: game.id, endedAt: at });
    if (!(await holdAccount(tx, userId))) continue;
    const figures = {
      mode: game.players.length === 2 ? msg("Duel") : msg("Solo"),
      seconds: Math.round(sum(times) / SECOND),
    };
    const won = outcomeOf(game, seat) === "won";
    await endings.announce(tx, {
      game: "socket-says",
      id,
      userId,
      // One that ends after midnight belongs with the others of its sequence.
      at: Math.min(at, (game.daily?.endsAt ?? Infinity) - 1),
      link: `/socket-says/games/${game.id}`,
      assisted: false,
      gameId: game.id,
      contestId: game.contestId,
      result: {
        mode: kindOf(game),
        won,
        score: times.length,
        tieBreak: sum(times),
        figures,
      },
    });
    realtime.to<SaysNews>(tx, userRoom(userId)).emit("socket-says:finished", { gameId: game.id });
  }
  const results = game.players.map(({ userId, times, failure }) => ({
    userId,
    score: times.length,
    failure,
  }));
  tx.afterCommit(() => log.info({ gameId: game.id, results }, "Socket Says: game over"));
}

export function changeIn(tx: Transaction, services: Services): GameChange {
  const now = services.clock.now();
  function tellPlayers({ players }: StoredGame): void {
    services.realtime.signal(
      tx,
      CHANGED,
      players.flatMap(({ userId }) => userId ?? []),
    );
  }
  async function save(game: StoredGame): Promise<StoredGame> {
    const { id: gameId, contestId, isOver } = game;
    const deadline = game.code ? game.deadline : dueAt(game);
    await tx.put(games, { ...game, deadline: isOver || awaitsPlayer(game) ? undefined : deadline });
    const userId = game.players[0]?.userId;
    if (isOver) await recordEnd(tx, services, game, Math.min(now, dueAt(game)));
    else if (contestId && userId) await services.endings.progress(tx, { contestId, userId, gameId });
    tellPlayers(game);
    return game;
  }
  async function discard(game: StoredGame): Promise<void> {
    await tx.delete(games, { id: game.id });
    tellPlayers(game);
  }
  return { tx, now, save, discard };
}

export function changeGame<Result>(
  services: Services,
  key: string,
  act: (change: GameChange) => Promise<Result>,
): Promise<Result> {
  return services.store.transaction(key, (tx) => act(changeIn(tx, services)));
}

export function isOverdue({ deadline = Number.POSITIVE_INFINITY }: StoredGame, now: number): boolean {
  return deadline <= now;
}

/** Ends a game whose time is up, and discards a duel that nobody joined. */
export async function settle(
  change: GameChange,
  game: StoredGame | undefined,
): Promise<StoredGame | undefined> {
  if (!game || !isOverdue(game, change.now)) return game;
  if (!game.code) return change.save(timeOut(game));
  await change.discard(game);
  return undefined;
}

export async function latestGame(reader: Reader, userId: string): Promise<StoredGame | undefined> {
  const gameId = (await reader.get(latest, userId))?.gameId;
  return gameId === undefined ? undefined : reader.get(games, gameId);
}

export function settleGame(services: Services, id: string): Promise<StoredGame | undefined> {
  return changeGame(services, id, async (change) => settle(change, await change.tx.get(games, id)));
}

export function settleOverdueGames(services: Services): Promise<void> {
  const where = { deadline: { lte: services.clock.now() } };
  return sweepEach(services, games, { where }, ({ id }) => settleGame(services, id));
}
