// How a survival run begins, and what its end brings.
import { randomInt } from "node:crypto";
import type { Services } from "#platform/public/server.ts";
import { newId, type Transaction } from "#platform/public/store.ts";
import { readBest, readRank } from "#play/public/server.ts";
import type { NewGameForm } from "../../contract.ts";
import { RELIC_IDS } from "../../rules/survival/relics.ts";
import { SURVIVAL_VERSION } from "../../rules/survival/replay.ts";
import { FULL_MINUTES } from "../../rules/survival/tuning.ts";
import type { OpenSurvival, SurvivalGame } from "../collections.ts";
import { drawDaily } from "./daily.ts";
import { boardOf } from "./results.ts";
import { creditRun, lockOf, readCareer, requireUnlocked } from "./unlocks.ts";

export type RunForm = Partial<Pick<NewGameForm, "character" | "arena" | "danger" | "daily">>;

export async function setUpRun(
  tx: Transaction,
  { clock, calendar }: Services,
  userId: string,
  { character = "scout", arena = "meadow", danger = 0, daily }: RunForm,
): Promise<OpenSurvival> {
  const createdAt = clock.now();
  const begun = { id: newId(), userId, createdAt, mode: "survival", minutes: FULL_MINUTES } as const;
  if (daily) {
    const day = calendar.day(createdAt);
    return { ...begun, ...(await drawDaily(tx, day)), day, dayEndsAt: calendar.dayEnd(createdAt) };
  }
  const game = {
    ...begun,
    character,
    arena,
    danger,
    seed: randomInt(2 ** 31),
    rulesVersion: SURVIVAL_VERSION,
  };
  const career = await readCareer(tx, userId);
  requireUnlocked(career, game);
  return { ...game, lockedRelics: RELIC_IDS.filter((id) => !lockOf(id, career).isOpen) };
}

/** Unlocks what the run earned, and gives the run with that and its place. It is still to be saved and announced. */
export async function rewardRun(
  tx: Transaction,
  run: Omit<SurvivalGame, "isBest" | "unlocked" | "feats">,
): Promise<SurvivalGame> {
  const game = { ...run, isBest: false, ...(await creditRun(tx, run.userId, run)) };
  const board = boardOf(game);
  return { ...game, isBest: !!board && game.score > (await readBest(tx, board, game.userId, game.day)) };
}

/** Its player's place, once its end has been announced. */
export async function placeOf(tx: Transaction, game: SurvivalGame): Promise<number | undefined> {
  const board = boardOf(game);
  return (board && (await readRank(tx, board, game.userId, game.day))) || undefined;
}
