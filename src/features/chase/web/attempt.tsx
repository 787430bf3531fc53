import { type ReactNode, useState } from "react";
import { ticksOfRuns } from "#kernel/input-runs.ts";
import { ownership, withStorage } from "#platform/public/client.ts";
import { SECOND } from "#platform/public/shared.ts";
import { t } from "#platform/public/ui.ts";
import type { Replay } from "../contract.ts";
import { TICKS_PER_SECOND } from "../rules/classic/tuning.ts";
import { AttemptGate } from "./attempt-gate.tsx";
import { GameScreen } from "./play/game-screen.tsx";
import { saveGame } from "./saving.ts";
import { type ClassicRun, classicRuns } from "./unsent-runs.ts";
import { useLoading } from "./use-loading.ts";

function runOf(
  { id, seed, difficulty, rulesVersion, startedMsAgo = 0 }: Replay,
  contestId: string,
): ClassicRun {
  // Format 30's pages left the inputs of a live contest's run in the tab's own storage.
  const older = withStorage("session", (storage) =>
    JSON.parse(storage.getItem("pitstop.chase.interrupted") ?? ""),
  );
  const inputs = older?.id === id ? older.inputs : [];
  const startedAt = Date.now() - startedMsAgo;
  return { id, seed, difficulty, rulesVersion, contestId, startedAt, inputs, ...ownership() };
}

/** A player's own classic game in a contest. */
export function Attempt({ replay, contestId }: { replay: Replay; contestId: string }): ReactNode {
  const [run] = useState(() => classicRuns.adopt(replay.id) ?? runOf(replay, contestId));
  const playedMs = (ticksOfRuns(run.inputs) / TICKS_PER_SECOND) * SECOND;
  function sendSoFar(): boolean {
    const kept = classicRuns.find(run.id);
    if (!kept?.inputs.length) return false;
    classicRuns.remove(run.id);
    saveGame(kept, kept);
    return true;
  }
  return (
    <AttemptGate
      id={run.id}
      contestId={contestId}
      lateMs={(replay.startedMsAgo ?? 0) - playedMs}
      isLoaded={useLoading() === 1}
      onTimeUp={sendSoFar}
      advice={t(
        "Move with the arrows, WASD or a thumb. Catch the rabbit, and dodge the monsters. There is no pause.",
      )}
    >
      {(leave) => <GameScreen run={run} onLeave={leave} />}
    </AttemptGate>
  );
}
