// An attempt stands still only for its picks, and the server refuses one that took much longer than it ran.
import { useInterval, useTimeout } from "@mantine/hooks";
import { type ReactNode, useState } from "react";
import { SECOND } from "#platform/public/shared.ts";
import { t, useNow } from "#platform/public/ui.ts";
import { useShownProgress } from "#play/public/client.ts";
import { ContestStrip } from "#play/public/ui.ts";
import { SLACK, slackSecondsFor } from "../../../rules/slack.ts";
import { fullHealthOf } from "../../../rules/survival/build.ts";
import { SECOND as TICKS } from "../../../rules/survival/tuning.ts";
import type { SurvivalGame } from "./game.ts";

const PICK_WITHIN = (SLACK.perPick - 1) * SECOND;

export function Contest({ id, game }: { id: string; game: SurvivalGame }): ReactNode {
  useInterval(
    () => {
      const { state, run, phase } = game;
      const lost = (Date.now() - run.startedAt) / SECOND - state.tick / TICKS;
      if (phase !== "seeking" && lost > slackSecondsFor(state.offers) - SLACK.spare.atEnd) game.end();
    },
    SECOND,
    { autoInvoke: true },
  );
  useShownProgress(id, () => {
    const { state, phase } = game;
    const health = Math.round((100 * Math.max(0, state.player.health)) / fullHealthOf(state));
    return phase === "seeking" ? undefined : { score: state.score, level: state.level, health };
  });
  return <ContestStrip id={id} onTimeUp={() => game.end()} />;
}

export function PickDeadline({ onEnd }: { onEnd(): void }): ReactNode {
  const [endsAt] = useState(() => Date.now() + PICK_WITHIN);
  useTimeout(onEnd, PICK_WITHIN, { autoInvoke: true });
  return t("Pick one, or get the first in {seconds} s", {
    seconds: Math.max(1, Math.ceil((endsAt - useNow(250)) / SECOND)),
  });
}
