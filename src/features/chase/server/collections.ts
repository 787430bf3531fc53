import { collection } from "#platform/public/store.ts";
import type { Setup } from "../rules/classic/replay.ts";

export const LIMITS = {
  openGames: 10,
  bodyBytes: 5 * 1024 * 1024,
  graceSeconds: 2,
  contestSlackSeconds: 60,
  contestGraceMs: 5000,
  savesPerMinute: 30,
};

export interface OpenGame extends Setup {
  id: string;
  userId: string;
  createdAt: number;
  contestId?: string;
  /** While its contest lasts, nobody else sees it. */
  isSecret?: true;
  /** When a contest's run arrived. It waits as the blob `sentId(id)` until it has been checked. */
  sentAt?: number;
}

/** Its inputs are the blob `inputsId(id)`. */
export interface Game extends OpenGame {
  finishedAt: number;
  score: number;
  ticks: number;
  level: number;
  catches: number;
  /** Of its inputs, to recognise them when they are sent again. */
  fingerprint: string;
  imageId?: string;
}

export const openGames = collection<OpenGame>("chaseOpenGames", { fields: ["userId", "createdAt"] });
export const games = collection<Game>(
  "chaseGames",
  { fields: ["userId", "finishedAt"] },
  { fields: ["userId", "score"] },
);

export function inputsId(gameId: string): string {
  return `chase/${gameId}`;
}

export function sentId(gameId: string): string {
  return `chase/${gameId}/sent`;
}
