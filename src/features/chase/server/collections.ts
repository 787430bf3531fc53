import { MINUTE } from "#platform/public/shared.ts";
import { collection, type Reader, type Transaction } from "#platform/public/store.ts";
import type { CastId } from "../contract.ts";
import type { ClassicOutcome, Setup } from "../rules/classic/replay.ts";
import type { FeatId, Progress } from "../rules/survival/feats.ts";
import type { SurvivalSetup } from "../rules/survival/replay.ts";
import type { Summary } from "../rules/survival/summary.ts";

export const LIMITS = {
  /** Of each mode: games that were begun and not played, and those that were played and not finished. */
  unplayedGames: 10,
  playedGames: 20,
  /** Of each mode. Beyond them, the game with the lowest score makes room. */
  finishedGames: 1000,
  bodyBytes: 5 * 1024 * 1024,
  graceSeconds: 2,
  /** So that a daily run that begins just before midnight can be played out. */
  dailyGraceMs: 20 * MINUTE,
  savesPerMinute: 30,
  partsPerMinute: 90,
};

interface Begun {
  id: string;
  userId: string;
  createdAt: number;
  contestId?: string;
  /** While its contest lasts, nobody else sees it. */
  isSecret?: true;
  /** Its inputs so far wait in a browser, so it never makes room unasked. */
  isPlayed?: true;
  /** When a contest's run arrived. It waits as the blob `sentId(id)` until it has been checked. */
  sentAt?: number;
  /** How much of a contest's run has arrived in parts, which are the blob `checkpointId(id)`. */
  ticksSent?: number;
}

/** Its inputs are the blob `inputsId(id)`. */
interface Finished {
  finishedAt: number;
  /** Of its inputs, to recognise them when they are sent again. */
  fingerprint: string;
  imageId?: string;
  /** Its end did not arrive in time, so the server ended it with the parts that had. */
  isCutShort?: true;
}

export interface OpenClassic extends Begun, Setup {
  mode?: undefined;
}

export interface OpenSurvival extends Begun, SurvivalSetup {
  mode: "survival";
  /** For a daily run: its day, and when that ends. */
  day?: string;
  dayEndsAt?: number;
}

export interface ClassicGame extends OpenClassic, Finished, ClassicOutcome {}

/** What its end brought is kept as it was then, so that the same inputs get the same reply. */
export interface SurvivalGame extends OpenSurvival, Finished, Summary {
  place?: number;
  isBest: boolean;
  unlocked: CastId[];
  feats: FeatId[];
}

export type OpenGame = OpenClassic | OpenSurvival;
export type Game = ClassicGame | SurvivalGame;

export const openGames = collection<OpenGame>("chaseOpenGames", { fields: ["userId", "createdAt"] });
export const games = collection<ClassicGame>(
  "chaseGames",
  { fields: ["userId", "finishedAt"] },
  { fields: ["userId", "score"] },
);
export const survivalGames = collection<SurvivalGame>(
  "chaseSurvivalGames",
  { fields: ["userId", "finishedAt"] },
  { fields: ["userId", "score"] },
  { fields: ["userId", "day"] },
);

/** By the account's id. A character or an arena stays unlocked, whatever its feat asks for by now. */
export const unlocks = collection<{ id: string; unlocked: CastId[] }>("chaseUnlocks");

/** By the account's id. Deleting a run takes nothing away. */
export const featProgress = collection<{ id: string; progress: Progress }>("chaseFeats");

/** By the day. The first run of a day draws it. */
export const dailySeeds = collection<{ id: string; seed: number; rulesVersion: number }>("chaseDailySeeds");

export async function getFinished(reader: Reader, id: string): Promise<Game | undefined> {
  return (await reader.get(games, id)) ?? reader.get(survivalGames, id);
}

export function putFinished(tx: Transaction, game: Game): Promise<void> {
  return game.mode === "survival" ? tx.put(survivalGames, game) : tx.put(games, game);
}

export function inputsId(gameId: string): string {
  return `chase/${gameId}`;
}

export function sentId(gameId: string): string {
  return `chase/${gameId}/sent`;
}

export function checkpointId(gameId: string): string {
  return `chase/${gameId}/checkpoint`;
}
