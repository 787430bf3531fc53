import type { ReactNode } from "react";
import { Stick, useNow } from "#platform/public/ui.ts";
import { dashEveryOf } from "../../../rules/survival/build.ts";
import { HUD_EVERY_MS } from "../hud.tsx";
import classes from "./play.module.css";
import type { Session } from "./session.ts";

const DASH_WITH = { keys: "Space", pad: "A", touch: "" };

/** The whole screen is a stick, and a tap or a flick on it dashes. */
export function Thumb({ session: { controls } }: { session: Session }): ReactNode {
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
export function DashButton({ session }: { session: Session }): ReactNode {
  useNow(HUD_EVERY_MS);
  const { run, controls } = session;
  const share = Math.max(0, 1 - run.player.dashIn / dashEveryOf(run));
  return (
    <button
      type="button"
      className={classes.dash}
      tabIndex={-1}
      aria-label="Dash"
      data-ready={share === 1}
      onPointerDown={() => controls.dash()}
    >
      <i style={{ transform: `scaleY(${share.toFixed(2)})` }} />
      <span>Dash</span>
      <small>{DASH_WITH[controls.device]}</small>
    </button>
  );
}
