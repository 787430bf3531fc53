import { sum } from "#kernel/numbers.ts";
import { holdAccount } from "#platform/accounts/server/users.ts";
import type { Challenge } from "#platform/challenges/contract.ts";
import { noteProgress } from "#platform/challenges/server/progress.ts";
import { SECOND } from "#platform/clock.ts";
import { postScore } from "#platform/leaderboards/server/scores.ts";
import type { Services } from "#platform/services.ts";
import type { Reader, Transaction } from "#platform/store/store.ts";
import { dueAt, timeOut } from "../rules/game.ts";
import { boardOf, games, latest, played, type StoredGame } from "./collections.ts";

/** One change of a game. What it saves is announced after the commit. */
export interface Turn {
  tx: Transaction;
  now: number;
  save(game: StoredGame): Promise<StoredGame>;
  /** For a duel that never began. */
  discard(game: StoredGame): Promise<void>;
}

/** Has the sockets of the users that it names look at their game again. */
export const CHANGED = "socket-says:changed";

export const challenge: Challenge = {
  key: "socket-says",
  game: "Socket Says",
  title: "Repeat eight symbols",
  link: "/socket-says",
  goal: 8,
  reward: 300,
};

async function record({ calendar }: Services, tx: Transaction, game: StoredGame, now: number): Promise<void> {
  for (const { userId, times } of game.players) {
    if (!userId) continue;
    const reference = `${game.id}-${userId}`;
    await tx.put(played, { id: reference, userId, gameId: game.id, endedAt: now });
    if (!(await holdAccount(tx, userId))) continue;
    const columns = {
      mode: game.players.length === 2 ? "Duel" : "Solo",
      seconds: Math.round(sum(times) / SECOND),
    };
    const score = {
      score: times.length,
      tieBreak: sum(times),
      postedAt: now,
      link: `/socket-says/games/${game.id}`,
    };
    await postScore(tx, calendar, { board: boardOf(game.set), reference, userId, ...score, columns });
    await noteProgress(tx, calendar, challenge, { userId, at: now, reached: times.length });
  }
}

export async function inTurn<Result>(
  services: Services,
  key: string,
  act: (turn: Turn) => Promise<Result>,
): Promise<Result> {
  const { result, changed } = await services.store.transaction(key, async (tx) => {
    const now = services.clock.now();
    const changed: StoredGame[] = [];
    async function save(game: StoredGame): Promise<StoredGame> {
      const deadline = game.code ? game.deadline : dueAt(game);
      await tx.put(games, { ...game, deadline: game.isOver ? undefined : deadline });
      if (game.isOver) await record(services, tx, game, Math.min(now, dueAt(game)));
      changed.push(game);
      return game;
    }
    async function discard(game: StoredGame): Promise<void> {
      await tx.delete(games, { id: game.id });
      changed.push(game);
    }
    return { result: await act({ tx, now, save, discard }), changed };
  });
  for (const { id, players, isOver } of changed) {
    services.realtime.signal(
      CHANGED,
      players.flatMap(({ userId }) => userId ?? []),
    );
    const results = players.map(({ userId, times, failure }) => ({ userId, score: times.length, failure }));
    if (isOver) services.log.info({ gameId: id, results }, "Socket Says: game over");
  }
  return result;
}

export function isOverdue({ deadline = Number.POSITIVE_INFINITY }: StoredGame, now: number): boolean {
  return deadline <= now;
}

/** Ends a game whose time is up, and discards a duel that nobody joined. */
export async function settle(turn: Turn, game: StoredGame | undefined): Promise<StoredGame | undefined> {
  if (!game || !isOverdue(game, turn.now)) return game;
  if (!game.code) return turn.save(timeOut(game));
  await turn.discard(game);
  return undefined;
}

export async function latestGame(reader: Reader, userId: string): Promise<StoredGame | undefined> {
  const gameId = (await reader.get(latest, userId))?.gameId;
  return gameId === undefined ? undefined : reader.get(games, gameId);
}

export function settleGame(services: Services, id: string): Promise<StoredGame | undefined> {
  return inTurn(services, id, async (turn) => settle(turn, await turn.tx.get(games, id)));
}

export async function settleOverdueGames(services: Services): Promise<void> {
  for (const { id } of await services.store.find(games, {
    where: { deadline: { lte: services.clock.now() } },
  }))
    await settleGame(services, id);
}
