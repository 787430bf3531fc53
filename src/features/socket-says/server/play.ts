import { randomInt } from "node:crypto";
import { must } from "#kernel/must.ts";
import { range } from "#kernel/numbers.ts";
import { pick, type Random } from "#kernel/random.ts";
import { contestCloseOf, requireAccount, type Services } from "#platform/public/server.ts";
import { findOne, newId } from "#platform/public/store.ts";
import type { About } from "../contract.ts";
import { answer, checkAnswer, nextRound, quit, TUNING, timeOut } from "../rules/game.ts";
import { readAnswer } from "../rules/symbols.ts";
import { awaitsPlayer, games, latest, played, type StoredGame } from "./collections.ts";
import { orThrow, refusal, unknownSymbol } from "./refusals.ts";
import { changeGame, type GameChange, isOverdue, latestGame, settle } from "./saving.ts";

/** None that can be taken for another when read out or written down. */
const CODE_LETTERS = [..."ACDEFHJKMNPRTUVWXY34679"];
const CODE_LENGTH = 5;

type Choice = Omit<About, "gameId">;

export function seatOf({ players }: StoredGame, userId: string): number {
  return players.findIndex((player) => player.userId === userId);
}

/** A player has one game at a time. A duel of theirs that is still waiting gives way. */
async function sitDown(change: GameChange, userId: string, gameId: string): Promise<void> {
  await requireAccount(change.tx, userId);
  const before = await settle(change, await latestGame(change.tx, userId));
  if (before?.code) await change.discard(before);
  else if (before && !before.isOver) throw refusal("socket-says/already-playing");
  await change.tx.put(latest, { id: userId, gameId });
}

export async function openGame(
  change: GameChange,
  userId: string,
  { set, goal }: Choice,
): Promise<StoredGame> {
  const id = newId();
  await sitDown(change, userId, id);
  return {
    id,
    set,
    goal,
    createdAt: change.now,
    players: [{ userId, times: [] }],
    sequence: [],
    shownAt: change.now,
    isOver: false,
  };
}

export function startGame(services: Services, userId: string, choice: Choice): Promise<StoredGame> {
  return changeGame(services, userId, async (change) =>
    change.save(nextRound(await openGame(change, userId, choice), change.now, randomInt)),
  );
}

/** Picks the symbol of the game's next round. */
function symbolsOf({ script, sequence }: StoredGame): Random {
  return script ? () => Number(script[sequence.length]) : randomInt;
}

/** Begins a contest's game, now that its player is there. */
export function beginAttempt(services: Services, id: string): Promise<StoredGame | undefined> {
  return changeGame(services, id, async ({ tx, now, save }) => {
    const game = await tx.get(games, id);
    return game && awaitsPlayer(game)
      ? save(nextRound(game, now + TUNING.countdownMs, symbolsOf(game)))
      : game;
  });
}

export function createDuel(services: Services, userId: string, choice: Choice): Promise<StoredGame> {
  return changeGame(services, userId, async (change) => {
    const game = await openGame(change, userId, choice);
    for (;;) {
      const code = range(CODE_LENGTH)
        .map(() => pick(CODE_LETTERS, randomInt))
        .join("");
      if (!(await findOne(change.tx, games, { where: { code } })))
        return change.save({ ...game, code, deadline: change.now + TUNING.codeLifeMs });
    }
  });
}

export function joinDuel(services: Services, userId: string, code: string): Promise<StoredGame> {
  return changeGame(services, code, async (change) => {
    const game = await findOne(change.tx, games, { where: { code } });
    if (!game || isOverdue(game, change.now)) throw refusal("socket-says/no-such-code");
    if (seatOf(game, userId) !== -1) throw refusal("socket-says/own-duel");
    await sitDown(change, userId, game.id);
    const joined = { ...game, code: undefined, players: [...game.players, { userId, times: [] }] };
    return change.save(nextRound(joined, change.now + TUNING.countdownMs, randomInt));
  });
}

export function giveAnswer(
  services: Services,
  userId: string,
  { round, text }: { round: number; text: string },
): Promise<{ correct: boolean; score: number }> {
  return changeGame(services, userId, async (change) => {
    const found = await latestGame(change.tx, userId);
    if (!found || found.code) throw refusal("socket-says/no-game");
    const seat = seatOf(found, userId);
    const settled = must(await settle(change, found));
    const isTimeUp =
      !settled.isOver &&
      settled.contestId &&
      change.now >= (await contestCloseOf(change.tx, settled.contestId));
    const game = isTimeUp ? await change.save(timeOut(settled)) : settled;
    const player = must(game.players[seat]);
    // Whether the answer or the timer finds out first that the time is up makes no difference.
    if (player.failure === "late" && round === game.sequence.length)
      return { correct: false, score: player.times.length };
    if (game.isOver) throw refusal("socket-says/no-game");

    orThrow(checkAnswer(game, player, round, change.now));
    const symbols = readAnswer(game.set, text);
    if (!symbols.ok) throw unknownSymbol(symbols.reason);
    const after = await change.save(answer(game, seat, symbols.value, change.now, symbolsOf(game)));
    const { failure, times } = must(after.players[seat]);
    return { correct: failure === undefined, score: times.length };
  });
}

/** A player who has failed the round cannot end it while the rival still answers, unless the account is being deleted (`forGood`). */
export function quitGame(services: Services, userId: string, { forGood = false } = {}): Promise<void> {
  return changeGame(services, userId, async (change) => {
    const game = await settle(change, await latestGame(change.tx, userId));
    if (!game || game.isOver) return;
    const seat = seatOf(game, userId);
    if (game.code) await change.discard(game);
    else if (forGood || !game.players[seat]?.failure) await change.save(quit(game, seat));
  });
}

/** A duel is deleted only when both of its players' accounts are. */
export async function deleteAccount(services: Services, userId: string): Promise<void> {
  await quitGame(services, userId, { forGood: true });
  async function forgetOneGame({ tx }: GameChange): Promise<boolean> {
    await tx.delete(latest, { id: userId });
    const entry = await findOne(tx, played, { where: { userId } });
    if (!entry) return false;
    const game = must(await tx.get(games, entry.gameId));
    const players = game.players.map((player) =>
      player.userId === userId ? { ...player, userId: undefined } : player,
    );
    await tx.delete(played, { id: entry.id });
    if (players.some((player) => player.userId)) await tx.put(games, { ...game, players });
    else await tx.delete(games, { id: game.id });
    return true;
  }
  while (await changeGame(services, userId, forgetOneGame));
}
