// A stored run is its inputs, so rules that were ever played under stay as they are. Every version runs the same code,
// which asks this table wherever they differ.
import { must } from "#kernel/must.ts";

export interface Version {
  /** How many a run begins with. */
  rerolls: number;
  hasChests: boolean;
  /** Each character has a dash of its own. */
  hasOwnDashes: boolean;
  /** Mites fill the first minutes. */
  hasMites: boolean;
  /** A boss arrives in sight, while the horde stands still. */
  hasEntrances: boolean;
}

const VERSIONS: Record<number, Version> = {
  1: { rerolls: 0, hasChests: false, hasOwnDashes: false, hasMites: false, hasEntrances: false },
  2: { rerolls: 3, hasChests: true, hasOwnDashes: true, hasMites: true, hasEntrances: true },
};
export const SURVIVAL_VERSION = Math.max(...Object.keys(VERSIONS).map(Number));

export function versionOf({ rulesVersion }: { rulesVersion: number }): Version {
  return must(VERSIONS[rulesVersion]);
}
