import type { ReactNode } from "react";
import { Figures, formatNumber, t } from "#platform/public/ui.ts";
import type { Scores } from "../rules/marks.ts";
import classes from "./carcool.module.css";

export interface Series {
  name: string;
  scores: Scores;
}

export function ScoreBadge({ score }: { score: number }): ReactNode {
  return (
    <span className={classes.score} role="img" aria-label={t("{score, number} out of 100", { score })}>
      {formatNumber(score)}
    </span>
  );
}

function outOf(score: number, most: number): ReactNode {
  return (
    <>
      {formatNumber(score)}
      <small className={classes.outOf}>/{most}</small>
    </>
  );
}

export function Totals({ scores: { weekend, daily, totalScore } }: { scores: Scores }): ReactNode {
  return (
    <Figures
      figures={{
        [t("Total")]: outOf(totalScore, 100),
        [t("Weekend")]: outOf(weekend.totalweekend, 50),
        [t("Daily")]: outOf(daily.totaldaily, 50),
      }}
    />
  );
}
