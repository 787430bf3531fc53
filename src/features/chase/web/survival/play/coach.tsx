import { useLocalStorage } from "@mantine/hooks";
import { type ReactNode, useEffect } from "react";
import { msg } from "#kernel/messages.ts";
import { Spoken, t, useNow } from "#platform/public/ui.ts";
import type { Survival } from "../../../rules/survival/state.ts";
import { SECOND } from "../../../rules/survival/tuning.ts";
import type { Controls } from "./controls.ts";
import type { SurvivalGame } from "./game.ts";
import classes from "./play.module.css";

/** Whoever has come this far has understood. */
const COACHED_AT_LEVEL = 4;

const HINTS: Record<Controls["device"], { move: string; dash: string }> = {
  keys: { move: msg("Move with the arrows or WASD"), dash: msg("Space or Shift dashes") },
  touch: { move: msg("Drag anywhere to move"), dash: msg("A tap or a flick dashes") },
  pad: { move: msg("Move with the left stick"), dash: msg("A dashes") },
};

export function controlsHint({ device }: Controls): string {
  return `${t(HINTS[device].move)}. ${t(HINTS[device].dash)}.`;
}

function adviceFor({ level, golden, tick }: Survival, device: Controls["device"]): string {
  if (level === 1 && tick < 9 * SECOND)
    return t("Catch the golden monster to level up. Follow the gold arrow.");
  if (!golden) return t("Gather coins. They lure the golden monster back sooner.");
  if (level === 2)
    return t("{howToDash}, and nothing hurts you meanwhile.", { howToDash: t(HINTS[device].dash) });
  return `${t("Stay on its heels until it tires, or pounce.")} ${t(HINTS[device].dash)}.`;
}

/** Advice for the first levels, until this browser has seen a player get past them. */
export function Coach({ game }: { game: SurvivalGame }): ReactNode {
  const [isCoached, setCoached] = useLocalStorage({
    key: "pitstop.chase.coached",
    defaultValue: false,
    getInitialValueInEffect: false,
  });
  useNow(500);
  const isPast = game.state.level >= COACHED_AT_LEVEL;
  useEffect(() => void (isPast && setCoached(true)), [isPast, setCoached]);
  if (isCoached || isPast) return null;
  const advice = adviceFor(game.state, game.controls.device);
  return (
    <>
      <p className={classes.coach} aria-hidden>
        {advice}
      </p>
      <Spoken isNews>{advice}</Spoken>
    </>
  );
}
