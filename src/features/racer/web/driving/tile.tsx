import type { ReactNode } from "react";
import { t } from "#platform/public/ui.ts";
import type { TileProps } from "#play/public/client.ts";
import classes from "./driving.module.css";
import { formatLap } from "./times.ts";

export default function TimeTrialTile({ row: { result } }: TileProps): ReactNode {
  return (
    <span className={classes.tile}>
      <b>{result.timeMs ? formatLap(result.timeMs) : "–"}</b>
      <small>
        {result.laps
          ? t("Best of {count, plural, one {# lap} other {# laps}}", { count: result.laps })
          : t("No lap yet")}
      </small>
    </span>
  );
}
