import type { ReactNode } from "react";
import { range } from "#kernel/numbers.ts";
import { t } from "#platform/public/ui.ts";
import { LIGHTS } from "./race.ts";
import classes from "./road.module.css";

/** `lit` is from `lightsOf`. */
export function StartLights({ lit }: { lit: number | undefined }): ReactNode {
  return (
    lit !== undefined && (
      <div className={classes.lights} data-go={lit === 0}>
        <div>
          {range(LIGHTS).map((light) => (
            <i key={light} data-lit={light < lit} />
          ))}
        </div>
        <b>{lit === 0 ? t("Go!") : LIGHTS + 1 - lit}</b>
      </div>
    )
  );
}
