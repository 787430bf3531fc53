// An attempt stands still only for its picks, and the server refuses one that took much longer than it ran.
import { useInterval, useTimeout } from "@mantine/hooks";
import { type ReactNode, useState } from "react";
import { SECOND } from "#platform/public/shared.ts";
import { useNow } from "#platform/public/ui.ts";
import { useShownProgress } from "#play/public/client.ts";
import { ContestStrip } from "#play/public/ui.ts";
import { SLACK, slackSecondsFor } from "../../../rules/slack.ts";
import { fullHealthOf } from "../../../rules/survival/build.ts";
import { SECOND as TICKS } from "../../../rules/survival/tuning.ts";
import type { Session } from "./session.ts";

const PICK_WITHIN = (SLACK.perPick - 1) * SECOND;

export function Contest({ id, session }: { id: string; session: Session }): ReactNode {
  useInterval(
    () => {
      const { run, game, phase } = session;
      const lost = (Date.now() - game.startedAt) / SECOND - run.tick / TICKS;
      if (phase !== "winding" && lost > slackSecondsFor(run.level - 1) - SLACK.spare.atEnd) session.end();
    },
    SECOND,
    { autoInvoke: true },
  );
  useShownProgress(id, () => {
    const { run, phase } = session;
    const health = Math.round((100 * Math.max(0, run.player.health)) / fullHealthOf(run));
    return phase === "winding" ? undefined : { score: run.score, level: run.level, health };
  });
  return <ContestStrip id={id} onTimeUp={() => session.end()} />;
}

export function PickDeadline({ onEnd }: { onEnd(): void }): ReactNode {
  const [endsAt] = useState(() => Date.now() + PICK_WITHIN);
  useTimeout(onEnd, PICK_WITHIN, { autoInvoke: true });
  return `Pick one, or get the first in ${Math.max(1, Math.ceil((endsAt - useNow(250)) / SECOND))} s`;
}
