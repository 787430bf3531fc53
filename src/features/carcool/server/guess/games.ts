import { defineRefusals } from "#platform/public/http.ts";
import { commitChange, type Services } from "#platform/public/server.ts";
import { collection, type Reader, type Transaction } from "#platform/public/store.ts";
import { contestCloseOf } from "#play/public/server.ts";
import { holdAccount, requireAccount } from "#site/public/server.ts";
import type { Guess, GuessGameView, ShownCar } from "../../guess-contract.ts";
import { PAGES } from "../../pages.ts";
import { pointsFor, pointsOf } from "../../rules/guess.ts";

/** `answer` is the club's total when the round started. */
export type Question = ShownCar & { answer: number };

export interface GuessGame {
  id: string;
  userId: string;
  contestId: string;
  cars: Question[];
  guesses: number[];
  isOver: boolean;
  createdAt: number;
}

export const guessGames = collection<GuessGame>(
  "guessGames",
  { fields: ["userId", "createdAt"] },
  { fields: ["contestId"] },
);

const { refusal } = defineRefusals({
  "carcool/not-your-game": [403, "This is another player's game."],
  "carcool/no-such-game": [404, "There is no such game."],
  "carcool/game-over": [409, "This round is over for you."],
  "carcool/already-guessed": [409, "You have guessed that car already."],
  "carcool/not-that-car": [409, "That is not the car whose turn it is."],
});

export const linkTo = (id: string): string => PAGES.guess.replace(":id", id);

export function withoutAnswer({ name, photo, drawing }: Question): ShownCar {
  return { name, photo, drawing };
}

export function toGameView({ id, contestId, cars, guesses, isOver }: GuessGame): GuessGameView {
  const results = cars.flatMap(({ answer }, at) => {
    const guess = guesses[at];
    return guess === undefined ? [] : { guess, answer, points: pointsFor(guess, answer) };
  });
  return {
    id,
    contestId,
    cars: cars.map(withoutAnswer),
    results,
    points: pointsOf(cars, guesses),
    over: isOver,
  };
}

export async function loadOwnGame(reader: Reader, userId: string, id: string): Promise<GuessGame> {
  const game = await reader.get(guessGames, id);
  if (!game) throw refusal("carcool/no-such-game");
  if (game.userId !== userId) throw refusal("carcool/not-your-game");
  return game;
}

async function end(tx: Transaction, { endings }: Services, game: GuessGame, at: number): Promise<GuessGame> {
  if (game.isOver) return game;
  const { id, userId, contestId, cars, guesses } = game;
  const ended = { ...game, isOver: true };
  await tx.put(guessGames, ended);
  const result = { mode: "guess", won: false, score: pointsOf(cars, guesses), tieBreak: 0, figures: {} };
  await endings.announce(tx, {
    game: "carcool",
    id,
    userId,
    at,
    link: linkTo(id),
    assisted: false,
    contestId,
    result,
  });
  return ended;
}

export function guess(
  services: Services,
  userId: string,
  id: string,
  { car, total, linger }: Guess,
): Promise<GuessGameView> {
  const { store, clock, endings } = services;
  return commitChange(store, userId, async (tx) => {
    await requireAccount(tx, userId);
    const before = await loadOwnGame(tx, userId, id);
    const { contestId, cars, guesses } = before;
    if (guesses[car] === total) return toGameView(before);
    if (car < guesses.length) throw refusal("carcool/already-guessed");
    if (before.isOver || clock.now() >= (await contestCloseOf(tx, contestId)))
      throw refusal("carcool/game-over");
    if (car > guesses.length || car >= cars.length) throw refusal("carcool/not-that-car");
    const game = { ...before, guesses: [...guesses, total] };
    if (car === cars.length - 1 && !linger) return toGameView(await end(tx, services, game, clock.now()));
    await tx.put(guessGames, game);
    await endings.progress(tx, { contestId, userId, gameId: id });
    return toGameView(game);
  });
}

export function finish(services: Services, userId: string, id: string): Promise<GuessGameView> {
  return commitChange(services.store, userId, async (tx) => {
    await requireAccount(tx, userId);
    return toGameView(await end(tx, services, await loadOwnGame(tx, userId, id), services.clock.now()));
  });
}

export function close(services: Services, id: string, closedAt: number): Promise<void> {
  return services.store.transaction(id, async (tx) => {
    const game = await tx.get(guessGames, id);
    if (game && !game.isOver && (await holdAccount(tx, game.userId))) await end(tx, services, game, closedAt);
  });
}
