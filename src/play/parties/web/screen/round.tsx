import { type ReactNode, useCallback, useMemo, useState } from "react";
import { SECOND } from "#platform/public/shared.ts";
import { formatSeconds, Icon, LazyBoundary, t, useTimeLeft } from "#platform/public/ui.ts";
import type { LiveRow, Positions } from "../../../spectators.ts";
import { useWebFormat } from "../../../web/feature.ts";
import type { Live, PartyPositions, RoundView } from "../../contract.ts";
import { Commentary } from "./commentary.tsx";
import { Fitted } from "./fitted.tsx";
import { Frame, Stakes } from "./frame.tsx";
import { shownRacersOf } from "./order.ts";
import { Race } from "./race.tsx";
import classes from "./round.module.css";
import { useJingle, useTune } from "./sounds.ts";
import type { Watched } from "./use-feed.ts";

const URGENT_SECONDS = 10;
const GO_MS = 1000;
const NO_ROWS: LiveRow[] = [];

function Clock({ endsAt, aheadMs }: { endsAt: string; aheadMs: number }): ReactNode {
  const left = useTimeLeft(Date.parse(endsAt) - aheadMs, SECOND);
  const isUrgent = left <= URGENT_SECONDS;
  useTune(isUrgent ? "hurry" : "race");
  useJingle(isUrgent && "tick", left);
  return (
    <div role="timer" aria-label={t("Time left")} className={classes.clock} data-urgent={isUrgent}>
      <b key={isUrgent ? left : "calm"}>{isUrgent ? left : formatSeconds(left)}</b>
    </div>
  );
}

/** It stands in for a clock that the host has stopped. */
export function StoppedClock({ children }: { children: string | number }): ReactNode {
  return (
    <div role="timer" aria-label={t("Time left")} className={classes.clock} data-paused>
      <b>
        <Icon name="pause" size="0.7em" />
        {children}
      </b>
    </div>
  );
}

export function PauseNews(): ReactNode {
  return (
    <p className={classes.callout} data-kind="pause">
      <Fitted>{t("Paused. The clock stands still until the host goes on.")}</Fitted>
    </p>
  );
}

interface RoundProps extends Watched {
  round: RoundView;
  live: Live | undefined;
  /** Time is up, and the points are still to come. */
  isOver: boolean;
}

export function Round({ party, aheadMs, socket, round, live, isOver }: RoundProps): ReactNode {
  const Stage = useWebFormat(round.format)?.Stage;
  const racers = useMemo(() => shownRacersOf(party, round, live), [party, round, live]);
  const isTop = party.ranking === "top";
  const players = useMemo(
    () => (isTop ? racers.map(({ player }) => player) : party.players),
    [isTop, racers, party],
  );
  const isPaused = round.paused && !isOver;
  const [isFromStart] = useState(
    () => !round.paused && Date.now() + aheadMs - Date.parse(round.startsAt) < GO_MS,
  );
  useJingle(isOver ? "time" : isFromStart && "go");
  const onPositions = useCallback(
    (hear: (positions: Positions) => void) => {
      const listener = ({ players }: PartyPositions): void => hear(players);
      socket.on("party:positions", listener);
      return () => void socket.off("party:positions", listener);
    },
    [socket],
  );
  const finished = live?.finishedCount ?? 0;

  return (
    <Frame
      party={party}
      kicker={t("Round {number}", { number: round.number })}
      title={t(round.title)}
      clock={
        isPaused ? (
          <StoppedClock>{formatSeconds(Math.ceil((round.leftMs ?? 0) / SECOND))}</StoppedClock>
        ) : (
          !isOver && <Clock endsAt={round.endsAt} aheadMs={aheadMs} />
        )
      }
      news={
        isOver ? (
          <p>{round.practice || round.skipped ? t("One moment…") : t("Counting the points…")}</p>
        ) : isPaused ? (
          <PauseNews />
        ) : (
          <Commentary racers={racers}>
            <Stakes round={round} />
            {finished > 0 && (
              <p>
                {t("{done, number} of {players, number} done", {
                  done: finished,
                  players: party.playerCount,
                })}
              </p>
            )}
          </Commentary>
        )
      }
    >
      {Stage && (
        <div className={classes.stage}>
          <LazyBoundary>
            <Stage
              contestId={round.id}
              options={round.options}
              players={players}
              rows={live?.players ?? NO_ROWS}
              onPositions={onPositions}
            />
          </LazyBoundary>
        </div>
      )}
      <Race round={round} racers={racers} isBesideStage={Stage !== undefined} />
      {isOver && !round.skipped && (
        <h2 className={classes.time}>
          <Fitted least={0.2}>{t("Time!")}</Fitted>
        </h2>
      )}
      {isPaused && (
        <h2 className={classes.paused}>
          <Fitted least={0.2}>{t("Paused")}</Fitted>
        </h2>
      )}
      {isFromStart && !isOver && (
        <div aria-hidden="true" className={classes.go}>
          <Fitted least={0.2}>{t("Go!")}</Fitted>
        </div>
      )}
    </Frame>
  );
}
