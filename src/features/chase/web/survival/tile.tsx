import type { ReactNode } from "react";
import { clamp } from "#kernel/numbers.ts";
import { formatNumber, t } from "#platform/public/ui.ts";
import type { TileProps } from "#play/public/client.ts";
import classes from "../tile.module.css";

export default function SurvivalTile({ row: { progress, result, score, state } }: TileProps): ReactNode {
  const figures = (state === "playing" && progress) || { ...result, score };
  // A player's own browser reports these figures, so they may be anything.
  const health = clamp(Math.round(figures.health ?? 0), 0, 100);
  return (
    <span className={classes.tile}>
      <b>{formatNumber(Math.round(figures.score ?? score))}</b>
      <span>
        {t("Level {level}", { level: clamp(Math.round(figures.level ?? 1), 1, 99) })}
        {health > 0 && (
          <svg role="img" aria-label={t("Health: {health}%", { health })} viewBox="0 0 100 16">
            <rect width={100} height={16} rx={8} fill="#ffffff33" />
            <rect width={health} height={16} rx={8} fill="#7fe0ae" />
          </svg>
        )}
      </span>
    </span>
  );
}
