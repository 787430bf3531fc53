import type { ReactNode } from "react";
import { formatNumber, formatSeconds, LazyBoundary } from "#platform/public/ui.ts";
import { useFeature, useWebFormat } from "../../../web/feature.ts";
import type { RoundView } from "../../contract.ts";
import { Frame } from "./frame.tsx";
import classes from "./round.module.css";
import { useJingle } from "./sounds.ts";
import { useSecondsUntil } from "./timing.ts";
import type { Watched } from "./use-feed.ts";

export function Countdown({ party, aheadMs, round }: Watched & { round: RoundView }): ReactNode {
  const [feature, Picture] = [useFeature(round.feature), useWebFormat(round.format)?.Picture];
  const Art = Picture ?? feature?.Art;
  const left = Math.max(1, useSecondsUntil(round.startsAt, aheadMs));
  useJingle("count", left);
  return (
    <Frame
      party={party}
      kicker={`Round ${round.number}`}
      title="Get ready!"
      news={<p>Eyes on your phones</p>}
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
          <h2>{round.title}</h2>
          <p>{round.rules}</p>
          <ul aria-label="At stake">
            <li>
              {round.practice ? "Just for fun: no points" : `${formatNumber(round.worth)} points to win`}
            </li>
            {!round.matchId && !round.liveRoomId && <li>{formatSeconds(round.seconds)} on the clock</li>}
            {round.knockout && <li>Last one standing</li>}
          </ul>
        </div>
      </div>
    </Frame>
  );
}
