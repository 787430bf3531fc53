// Beginning a game without the server.
import type { UseMutationResult } from "@tanstack/react-query";
import { useNavigate } from "react-router";
import { newKey, type Owned, ownership, useAction } from "#platform/public/client.ts";
import { offlinePathOf } from "#play/public/client.ts";
import { RULES_VERSION } from "../rules/classic/replay.ts";
import type { Difficulty } from "../rules/classic/tuning.ts";
import { OFFLINE_PREFIX, type OfflineStart, offlineRunOf } from "../rules/offline.ts";
import { SURVIVAL_VERSION } from "../rules/survival/replay.ts";
import { type ClassicRun, survivalRuns } from "./unsent-runs.ts";

function begin(
  start: Omit<OfflineStart, "seed">,
): Owned & { id: string; offline: OfflineStart; startedAt: number; inputs: [] } {
  const offline = { ...start, seed: Math.floor(Math.random() * 2 ** 31) };
  return { ...ownership(), id: OFFLINE_PREFIX + newKey(), offline, startedAt: Date.now(), inputs: [] };
}

export function newClassicRun(difficulty: Difficulty): ClassicRun {
  const begun = begin({ mode: "classic", difficulty, rulesVersion: RULES_VERSION });
  return { ...begun, difficulty, seed: begun.offline.seed, rulesVersion: RULES_VERSION };
}

export function offlineAddressOf({ id }: { id: string }): string {
  return `${offlinePathOf("chase")}?run=${id}`;
}

/** As `useBegin`, for a run of survival. */
export function useBeginOffline(replace = false): UseMutationResult<void, Error, void> {
  const navigate = useNavigate();
  return useAction({
    async mutationFn() {
      const begun = begin({ mode: "survival", difficulty: "normal", rulesVersion: SURVIVAL_VERSION });
      survivalRuns.save({ ...begun, ...offlineRunOf(begun.offline), daily: false });
      navigate(offlineAddressOf(begun), { replace });
    },
  });
}
