import { collection } from "#platform/public/store.ts";
import type { Setup } from "../rules/replay.ts";

export const LIMITS = { openGames: 10, bodyBytes: 5 * 1024 * 1024, graceSeconds: 2, savesPerMinute: 30 };

export interface OpenGame extends Setup {
  id: string;
  userId: string;
  createdAt: number;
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
