import { randomInt } from "node:crypto";
import { must } from "#kernel/must.ts";
import { range } from "#kernel/numbers.ts";
import { pick, type Random } from "#kernel/random.ts";
import type { Services } from "#platform/public/server.ts";
import { findOne, newId } from "#platform/public/store.ts";
import { contestCloseOf, noteDailyPlay } from "#play/public/server.ts";
import type { About } from "../contract.ts";
import { answer, checkAnswer, nextRound, quit, roundOf, TUNING, timeOut } from "../rules/game.ts";
import { QUICK } from "../rules/quick.ts";
import { readAnswer } from "../rules/symbols.ts";
import { awaitsPlayer, gameQuota, games, playedId, type StoredGame } from "./collections.ts";
import { daily as dailyRule, scriptOfDay } from "./daily.ts";
import { orThrow, refusal, unknownSymbol } from "./refusals.ts";
import { changeGame, type GameChange, isOverdue, latestGame, settle } from "./saving.ts";
import { seatOf, sitDown } from "./seating.ts";

/** None that can be taken for another when read out or written down. */
const CODE_LETTERS = [..."ACDEFHJKMNPRTUVWXY34679"];
const CODE_LENGTH = 5;

type Choice = Pick<About, "set" | "goal" | "mode">;

export async function openGame(
  change: GameChange,
  userId: string,
  { set, goal, mode, contestId, id = newId() }: Choice & { contestId?: string; id?: string },
): Promise<StoredGame> {
  await sitDown(change, userId, { id });
  return {
    id,
    set,
    goal,
    contestId,
    ...(mode === "quick" && { mode, rulesVersion: QUICK.rulesVersion }),
    createdAt: change.now,
    players: [{ userId, times: [] }],
    sequence: [],
    shownAt: change.now,
    isOver: false,
  };
}

export function startGame(services: Services, userId: string, choice: Choice): Promise<StoredGame> {
  return changeGame(services, userId, async (change) => {
    await gameQuota.require(change.tx, services, userId);
    return change.save(nextRound(await openGame(change, userId, choice), change.now, randomInt));
  });
}

/** Picks the symbol of the game's next round. */
function symbolsOf({ script, sequence }: StoredGame): Random {
  return script ? () => Number(script[sequence.length]) : randomInt;
}

/** Its id names the day and the player, so there can be no second. */
export function startDaily(services: Services, userId: string): Promise<StoredGame> {
  return changeGame(services, userId, async (change) => {
    const { tx, now } = change;
    const daily = { day: services.calendar.day(now), endsAt: services.calendar.dayEnd(now) };
    const id = playedId(daily.day, userId);
    if (await tx.get(games, id)) throw refusal("socket-says/daily-played");
    await gameQuota.require(tx, services, userId);
    const opened = await openGame(change, userId, { set: "classic", goal: "endless", id });
    const game = { ...opened, daily, script: await scriptOfDay(tx, daily.day) };
    await noteDailyPlay(tx, { userId, day: daily.day, key: dailyRule.key });
    return change.save(nextRound(game, now + TUNING.countdownMs, symbolsOf(game)));
  });
}

/** Begins a contest's game, now that its player is there. */
export function beginAttempt(services: Services, userId: string, id: string): Promise<StoredGame> {
  return changeGame(services, userId, async (change) => {
    const game = await change.tx.get(games, id);
    if (!game || seatOf(game, userId) === -1) throw refusal("socket-says/no-game");
    if (!awaitsPlayer(game)) return game;
    await sitDown(change, userId, game);
    return change.save(nextRound(game, change.now + TUNING.countdownMs, symbolsOf(game)));
  });
}

export function createDuel(services: Services, userId: string, choice: Choice): Promise<StoredGame> {
  return changeGame(services, userId, async (change) => {
    await gameQuota.require(change.tx, services, userId);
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
    await gameQuota.require(change.tx, services, userId);
    await sitDown(change, userId, game);
    const joined = { ...game, code: undefined, players: [...game.players, { userId, times: [] }] };
    return change.save(nextRound(joined, change.now + TUNING.countdownMs, randomInt));
  });
}

function isMeant({ id }: StoredGame, gameId = id): boolean {
  return id === gameId;
}

export function giveAnswer(
  services: Services,
  userId: string,
  { round, text, gameId }: { round: number; text: string; gameId?: string },
): Promise<{ correct: boolean; score: number }> {
  return changeGame(services, userId, async (change) => {
    const found = await latestGame(change.tx, userId);
    if (!found || found.code || !isMeant(found, gameId)) throw refusal("socket-says/no-game");
    const seat = seatOf(found, userId);
    const settled = must(await settle(change, found));
    const isTimeUp =
      !settled.isOver &&
      settled.contestId &&
      change.now >= (await contestCloseOf(change.tx, settled.contestId));
    const game = isTimeUp ? await change.save(timeOut(settled)) : settled;
    const player = must(game.players[seat]);
    // Whether the answer or the timer finds out first that the time is up makes no difference.
    if (player.failure === "late" && round === roundOf(game))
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
export function quitGame(
  services: Services,
  userId: string,
  { forGood, gameId }: { forGood?: true; gameId?: string } = {},
): Promise<void> {
  return changeGame(services, userId, async (change) => {
    const game = await settle(change, await latestGame(change.tx, userId));
    if (!game || game.isOver || !isMeant(game, gameId)) return;
    const seat = seatOf(game, userId);
    if (game.code) await change.discard(game);
    else if (forGood || !game.players[seat]?.failure) await change.save(quit(game, seat));
  });
}
