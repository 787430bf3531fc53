import { type ReactNode, useState } from "react";
import { ticksOfRuns } from "#kernel/input-runs.ts";
import { SECOND } from "#platform/public/shared.ts";
import type { Replay } from "../contract.ts";
import { TICKS_PER_SECOND } from "../rules/classic/tuning.ts";
import { AttemptGate } from "./attempt-gate.tsx";
import { GameScreen } from "./play/game-screen.tsx";
import { keptRun } from "./play/interrupted.ts";
import { useLoading } from "./use-loading.ts";

/** A player's own classic game in a contest. */
export function Attempt({ replay, contestId }: { replay: Replay; contestId: string }): ReactNode {
  const [game] = useState({ ...replay, contestId });
  const playedMs = (ticksOfRuns(keptRun(game.id)) / TICKS_PER_SECOND) * SECOND;
  return (
    <AttemptGate
      id={game.id}
      contestId={contestId}
      lateMs={(game.startedMsAgo ?? 0) - playedMs}
      isLoaded={useLoading() === 1}
      advice="Move with the arrows, WASD or a thumb. Catch the rabbit, and dodge the monsters. There is no pause."
    >
      {(leave) => <GameScreen game={game} onLeave={leave} />}
    </AttemptGate>
  );
}
