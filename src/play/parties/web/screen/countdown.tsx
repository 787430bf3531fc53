import type { ReactNode } from "react";
import { SECOND } from "#platform/public/shared.ts";
import { formatSeconds, LazyBoundary, t, useTimeLeft } from "#platform/public/ui.ts";
import { useFeature, useWebFormat } from "../../../web/feature.ts";
import type { RoundView } from "../../contract.ts";
import { Frame } from "./frame.tsx";
import classes from "./round.module.css";
import { useJingle } from "./sounds.ts";
import type { Watched } from "./use-feed.ts";

export function Countdown({ party, aheadMs, round }: Watched & { round: RoundView }): ReactNode {
  const [feature, Picture] = [useFeature(round.feature), useWebFormat(round.format)?.Picture];
  const Art = Picture ?? feature?.Art;
  const left = Math.max(1, useTimeLeft(Date.parse(round.startsAt) - aheadMs, SECOND));
  useJingle("count", left);
  return (
    <Frame
      party={party}
      kicker={t("Round {number}", { number: round.number })}
      title={t("Get ready!")}
      news={<p>{t("Eyes on your phones")}</p>}
    >
      <div className={classes.countdown}>
        {Art && (
          <div className={classes.art} data-card={Picture !== undefined}>
            <LazyBoundary>
              <Art />
            </LazyBoundary>
          </div>
        )}
        <div role="timer" className={classes.count}>
          <b key={left}>{left}</b>
        </div>
        <div className={classes.billing}>
          <h2>{t(round.title)}</h2>
          <p>{t(round.rulesText)}</p>
          <ul aria-label={t("At stake")}>
            <li>
              {round.practice
                ? t("Just for fun: no points")
                : t("{points, plural, one {# point} other {# points}} to win", { points: round.worth })}
            </li>
            {!round.matchId && !round.liveRoomId && (
              <li>{t("{time} on the clock", { time: formatSeconds(round.seconds) })}</li>
            )}
            {round.knockout && <li>{t("Last one standing")}</li>}
          </ul>
        </div>
      </div>
    </Frame>
  );
}
