import { randomInt } from "node:crypto";
import { must } from "#kernel/must.ts";
import { range } from "#kernel/numbers.ts";
import { pick } from "#kernel/random.ts";
import { requireAccount } from "#platform/accounts/server/users.ts";
import { newId } from "#platform/ids.ts";
import type { Services } from "#platform/services.ts";
import { findOne } from "#platform/store/store.ts";
import type { About } from "../contract.ts";
import { answer, checkAnswer, nextRound, quit, TUNING } from "../rules/game.ts";
import { readAnswer } from "../rules/symbols.ts";
import { games, latest, played, type StoredGame } from "./collections.ts";
import { orThrow, refusal, unknownSymbol } from "./refusals.ts";
import { inTurn, isOverdue, latestGame, settle, type Turn } from "./saving.ts";

/** None that can be taken for another when read out or written down. */
const CODE_LETTERS = [..."ACDEFHJKMNPRTUVWXY34679"];
const CODE_LENGTH = 5;

type Choice = Omit<About, "gameId">;

export function seatOf({ players }: StoredGame, userId: string): number {
  return players.findIndex((player) => player.userId === userId);
}

/** A player has one game at a time. A duel of theirs that is still waiting gives way. */
async function sitDown(turn: Turn, userId: string, gameId: string): Promise<void> {
  await requireAccount(turn.tx, userId);
  const before = await settle(turn, await latestGame(turn.tx, userId));
  if (before?.code) await turn.discard(before);
  else if (before && !before.isOver) throw refusal("socket-says/already-playing");
  await turn.tx.put(latest, { id: userId, gameId });
}

async function openGame(turn: Turn, userId: string, { set, goal }: Choice): Promise<StoredGame> {
  const id = newId();
  await sitDown(turn, userId, id);
  return {
    id,
    set,
    goal,
    createdAt: turn.now,
    players: [{ userId, times: [] }],
    sequence: [],
    shownAt: turn.now,
    isOver: false,
  };
}

export function startGame(services: Services, userId: string, choice: Choice): Promise<StoredGame> {
  return inTurn(services, userId, async (turn) =>
    turn.save(nextRound(await openGame(turn, userId, choice), turn.now, randomInt)),
  );
}

export function createDuel(services: Services, userId: string, choice: Choice): Promise<StoredGame> {
  return inTurn(services, userId, async (turn) => {
    const game = await openGame(turn, userId, choice);
    for (;;) {
      const code = range(CODE_LENGTH)
        .map(() => pick(CODE_LETTERS, randomInt))
        .join("");
      if (!(await findOne(turn.tx, games, { where: { code } })))
        return turn.save({ ...game, code, deadline: turn.now + TUNING.codeLifeMs });
    }
  });
}

export function joinDuel(services: Services, userId: string, code: string): Promise<StoredGame> {
  return inTurn(services, code, async (turn) => {
    const game = await findOne(turn.tx, games, { where: { code } });
    if (!game || isOverdue(game, turn.now)) throw refusal("socket-says/no-such-code");
    if (seatOf(game, userId) !== -1) throw refusal("socket-says/own-duel");
    await sitDown(turn, userId, game.id);
    const joined = { ...game, code: undefined, players: [...game.players, { userId, times: [] }] };
    return turn.save(nextRound(joined, turn.now + TUNING.countdownMs, randomInt));
  });
}

export function giveAnswer(
  services: Services,
  userId: string,
  { round, text }: { round: number; text: string },
): Promise<{ correct: boolean; score: number }> {
  return inTurn(services, userId, async (turn) => {
    const found = await latestGame(turn.tx, userId);
    if (!found || found.code) throw refusal("socket-says/no-game");
    const seat = seatOf(found, userId);
    const game = must(await settle(turn, found));
    const player = must(game.players[seat]);
    // Whether the answer or the timer finds out first that the time is up makes no difference.
    if (player.failure === "late" && round === game.sequence.length)
      return { correct: false, score: player.times.length };
    if (game.isOver) throw refusal("socket-says/no-game");

    orThrow(checkAnswer(game, player, round, turn.now));
    const symbols = readAnswer(game.set, text);
    if (!symbols.ok) throw unknownSymbol(symbols.reason);
    const after = await turn.save(answer(game, seat, symbols.value, turn.now, randomInt));
    const { failure, times } = must(after.players[seat]);
    return { correct: failure === undefined, score: times.length };
  });
}

/** One who has failed already cannot cut the rival's answer short, except by leaving the site `forGood`. */
export function quitGame(services: Services, userId: string, { forGood = false } = {}): Promise<void> {
  return inTurn(services, userId, async (turn) => {
    const game = await settle(turn, await latestGame(turn.tx, userId));
    if (!game || game.isOver) return;
    const seat = seatOf(game, userId);
    if (game.code) await turn.discard(game);
    else if (forGood || !game.players[seat]?.failure) await turn.save(quit(game, seat));
  });
}

/** A duel stays for as long as one of its players does. */
export async function deleteAccount(services: Services, userId: string): Promise<void> {
  await quitGame(services, userId, { forGood: true });
  async function forgetOneGame({ tx }: Turn): Promise<boolean> {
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
  while (await inTurn(services, userId, forgetOneGame));
}
