import type { ReactNode } from "react";
import { msg } from "#kernel/messages.ts";
import { t, useNow } from "#platform/public/ui.ts";
import { Stick } from "#play/public/ui.ts";
import { dashChargesOf } from "../../../rules/survival/build.ts";
import { HUD_EVERY_MS } from "../hud.tsx";
import type { SurvivalGame } from "./game.ts";
import classes from "./play.module.css";

const DASH_WITH = { keys: msg("key|Space"), pad: "A", touch: "" };

/** The whole screen is a stick, and a tap or a flick on it dashes. */
export function Thumb({ game: { controls } }: { game: Pick<SurvivalGame, "controls"> }): ReactNode {
  return (
    <div
      onPointerDown={({ pointerType, pointerId, timeStamp }) =>
        pointerType !== "mouse" && controls.touch(pointerId, timeStamp)
      }
      onPointerUp={({ pointerId, timeStamp }) => controls.lift(pointerId, timeStamp)}
    >
      <Stick name="move" side="both" onPush={(push) => controls.push(push)} />
    </div>
  );
}

/** It fills as the dash comes back. */
export function DashButton({ game }: { game: Pick<SurvivalGame, "controls" | "state"> }): ReactNode {
  useNow(HUD_EVERY_MS);
  const { state, controls } = game;
  const charges = dashChargesOf(state);
  const share = Math.min(1, charges);
  return (
    <button
      type="button"
      className={classes.dash}
      tabIndex={-1}
      aria-label={t("Dash")}
      data-ready={share === 1}
      onPointerDown={() => controls.dash()}
    >
      <i style={{ transform: `scaleY(${share.toFixed(2)})` }} />
      <span>{charges >= 2 ? t("Dash ×2") : t("Dash")}</span>
      <small>{t(DASH_WITH[controls.device])}</small>
    </button>
  );
}
