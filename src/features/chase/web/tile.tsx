import type { ReactNode } from "react";
import { clamp, range } from "#kernel/numbers.ts";
import { formatNumber, t } from "#platform/public/ui.ts";
import type { TileProps } from "#play/public/client.ts";
import classes from "./tile.module.css";

/** A player's own browser reports these figures, so they may be anything. */
const MOST = { hearts: 5, level: 99 };

export default function ChaseTile({ row: { progress, result, score, state } }: TileProps): ReactNode {
  const figures = (state === "playing" && progress) || { ...result, score };
  const level = clamp(Math.round(figures.level ?? 1), 1, MOST.level);
  const lives = clamp(Math.round(figures.lives ?? 0), 0, MOST.hearts);
  return (
    <span className={classes.tile}>
      <b>{formatNumber(Math.round(figures.score ?? score))}</b>
      <span>
        {t("Level {level}", { level })}
        {lives > 0 && (
          <svg
            role="img"
            aria-label={t("Lives: {lives}", { lives })}
            viewBox={`0 0 ${MOST.hearts * 22} 22`}
            fill="#ff7f96"
          >
            {range(lives).map((at) => (
              <path key={at} d={`M${at * 22 + 10} 21c-20-13-6-26 0-15 6-11 20 2 0 15z`} />
            ))}
          </svg>
        )}
      </span>
    </span>
  );
}
