// A game that a browser begins with no network. It chooses the seed, so the game is never ranked.
import type { Setup } from "./classic/replay.ts";
import type { SurvivalSetup } from "./survival/replay.ts";
import { FULL_MINUTES } from "./survival/tuning.ts";

/** Begins its id, which the browser chooses too. No id that the server makes has a hyphen. */
export const OFFLINE_PREFIX = "offline-";

export interface OfflineStart extends Setup {
  mode: "classic" | "survival";
}

export function isOffline({ id }: { id: string }): boolean {
  return id.startsWith(OFFLINE_PREFIX);
}

/** With what everyone has unlocked. */
export function offlineRunOf({ seed, rulesVersion }: OfflineStart): SurvivalSetup {
  return { seed, rulesVersion, character: "scout", arena: "meadow", minutes: FULL_MINUTES };
}
