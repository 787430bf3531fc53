import { must } from "#kernel/must.ts";
import type { List, ListQuery } from "#platform/public/contract.ts";
import { readList } from "#platform/public/http.ts";
import { isoDate } from "#platform/public/shared.ts";
import { getInOrder, type Reader } from "#platform/public/store.ts";
import { readBest } from "#play/public/server.ts";
import { publicUsers } from "#site/public/server.ts";
import type { About, GameOver, GameView } from "../contract.ts";
import { expectedIn, outcomeOf } from "../rules/game.ts";
import { boardOf, games, kindOf, played, type StoredGame } from "./collections.ts";
import { seatOf } from "./seating.ts";

export function aboutGame({ id, set, goal, mode }: StoredGame): About {
  return { gameId: id, set, goal, mode };
}

/** It holds the sequence, so it is only for a game that is over. */
export async function toGameView(reader: Reader, game: StoredGame): Promise<GameView> {
  const people = await publicUsers(
    reader,
    game.players.flatMap(({ userId }) => userId ?? []),
  );
  const players = game.players.map(({ userId = "", ...player }, seat) => ({
    ...player,
    userId: people.get(userId)?.id ?? null,
    username: people.get(userId)?.username ?? "deleted player",
    score: player.times.length,
    outcome: outcomeOf(game, seat),
  }));
  return {
    id: game.id,
    date: isoDate(game.createdAt),
    set: game.set,
    goal: game.goal,
    mode: game.mode ?? "standard",
    rulesVersion: game.rulesVersion,
    sequence: game.sequence,
    players,
    contestId: game.contestId ?? null,
  };
}

export async function toGameOver(reader: Reader, game: StoredGame, userId: string): Promise<GameOver> {
  const { players } = await toGameView(reader, game);
  const seat = seatOf(game, userId);
  const { score, outcome, failure, gave } = must(players[seat]);
  const rival = players[1 - seat];
  return {
    ...aboutGame(game),
    score,
    outcome,
    best: await readBest(reader, boardOf(kindOf(game)), userId),
    expected: expectedIn(game),
    failure,
    gave,
    opponent: rival && { username: rival.username, score: rival.score, failure: rival.failure },
  };
}

export async function listGames(
  reader: Reader,
  userId: string,
  query: ListQuery<string>,
): Promise<List<GameView>> {
  const list = await readList(reader, played, { userId }, { ...query, by: "endedAt" });
  const ordered = await getInOrder(
    reader,
    games,
    list.items.map(({ gameId }) => gameId),
  );
  return { ...list, items: await Promise.all(ordered.map((each) => toGameView(reader, each))) };
}

export async function scoreBehind(
  reader: Reader,
  reference: string,
  { userId }: { userId: string },
): Promise<number | undefined> {
  const seat = await reader.get(played, reference);
  const game = seat && (await reader.get(games, seat.gameId));
  return game?.players.find((player) => player.userId === userId)?.times.length;
}
