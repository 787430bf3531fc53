import { Kbd } from "@mantine/core";
import type { ReactNode } from "react";
import { t } from "#platform/public/ui.ts";
import classes from "./play.module.css";

/** The controls, for the kind of device that this is. */
export function HowTo({ isAssisted, isRace }: { isAssisted?: boolean; isRace?: boolean }): ReactNode {
  return (
    <>
      <p className={classes.forKeys}>
        {!isAssisted && (
          <span>
            <Kbd>↑</Kbd> {t("pedal|gas")}
          </span>
        )}{" "}
        <span>
          <Kbd>↓</Kbd> {t("pedal|brake")}
        </span>{" "}
        <span>
          <Kbd>←</Kbd> <Kbd>→</Kbd> {t("steer")}
        </span>{" "}
        {!isRace && (
          <span>
            <Kbd>R</Kbd> {t("restart")}
          </span>
        )}{" "}
        <span>
          <Kbd>{t("Esc")}</Kbd> {t("pause")}
        </span>
        <small>
          {isRace
            ? t("WASD works too. On a gamepad: the left stick and the triggers.")
            : t("WASD works too. On a gamepad: the left stick, the triggers, and B to restart.")}
        </small>
      </p>
      <p className={classes.forThumbs}>
        {isAssisted
          ? t("Slide a thumb anywhere on the screen to steer.")
          : t("Slide your left thumb to steer. Your right thumb has the pedals.")}
      </p>
    </>
  );
}
