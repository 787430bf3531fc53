import { Kbd } from "@mantine/core";
import type { ReactNode } from "react";
import classes from "./play.module.css";

/** The controls, for the kind of device that this is. */
export function HowTo(): ReactNode {
  return (
    <>
      <p className={classes.forKeys}>
        <span>
          <Kbd>↑</Kbd> gas
        </span>{" "}
        <span>
          <Kbd>↓</Kbd> brake
        </span>{" "}
        <span>
          <Kbd>←</Kbd> <Kbd>→</Kbd> steer
        </span>{" "}
        <span>
          <Kbd>R</Kbd> restart
        </span>{" "}
        <span>
          <Kbd>Esc</Kbd> pause
        </span>
        <small>WASD works too. On a gamepad: the left stick, the triggers, and B to restart.</small>
      </p>
      <p className={classes.forThumbs}>Slide your left thumb to steer. Your right thumb has the pedals.</p>
    </>
  );
}
